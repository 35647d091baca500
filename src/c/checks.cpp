#include "src/c/checks.hpp"

namespace ledge::c {
namespace {

using Message = std::array<char, 400>;

// It has a fixed size, so that running out of memory can be reported too.
thread_local Message last_message{};

ShortText number_text(double number) {
    constexpr double largest_exact = 1e13;
    if (std::isnan(number)) return {"NaN"};
    if (std::isinf(number)) return {number < 0 ? "-Infinity" : "Infinity"};
    if (std::abs(number) > largest_exact) return {number < 0 ? "below -1e13" : "above 1e13"};
    return decimal(number);
}

} // namespace

bool refuse(std::initializer_list<std::string_view> parts) {
    Message message{};
    std::size_t size = 0;
    for (const std::string_view part : parts) size += part.copy(&message[size], message.size() - 1 - size);
    last_message = message;
    return false;
}

bool refuse_within(const char* list, std::size_t index, const char* joint) {
    return refuse({list, "[", decimal(static_cast<double>(index)), "]", joint, last_message.data()});
}

bool refuse_number(const char* name, const char* member, double value, double low, double high) {
    return refuse({name, member, " must be a number from ", number_text(low), " to ", number_text(high), ", not ",
                   number_text(value)});
}

bool refuse_handle(const Handle* handle, const char* name) {
    return refuse({name, handle == nullptr ? " is null" : " is no handle of the right type"});
}

ledge_status refuse_data(const Error& error, const char* name) {
    refuse({error.in(name)});
    return error.is_newer ? ledge_needs_newer : ledge_bad_data;
}

bool is_point(const ledge_vec2& point, const char* name, double limit) {
    return is_within(point.x, -limit, limit, name, ".x") && is_within(point.y, -limit, limit, name, ".y");
}

bool is_size(const ledge_vec2& size, const char* name) {
    return is_within(size.x, smallest, largest, name, ".width") &&
           is_within(size.y, smallest, largest, name, ".height");
}

bool is_box(const ledge_rect& box, const char* name, double limit) {
    // Long lists of boxes come through here, so the good case is decided with no further call.
    const bool is_good = std::abs(box.left) <= limit && std::abs(box.top) <= limit && box.width >= 0 &&
                         box.width <= limit && box.height >= 0 && box.height <= limit;
    return is_good ||
           (is_within(box.left, -limit, limit, name, ".left") && is_within(box.top, -limit, limit, name, ".top") &&
            is_within(box.width, 0, 2 * limit, name, ".width") && is_within(box.height, 0, 2 * limit, name, ".height"));
}

bool are_boxes(const ledge_rect* boxes, std::size_t count, const char* name) {
    if (!is_list(boxes, count, Level::most_shapes, name)) return false;
    for (std::size_t index = 0; index < count; ++index)
        if (!is_box(boxes[index], "")) return refuse_within(name, index, "");
    return true;
}

bool are_points(const ledge_vec2* points, std::size_t count, const char* name, double limit) {
    if (!is_list(points, count, Level::most_shapes, name)) return false;
    for (std::size_t index = 0; index < count; ++index)
        if (!is_point(points[index], "", limit)) return refuse_within(name, index, "");
    return true;
}

bool is_given(const void* pointer, const char* name) { return pointer != nullptr || refuse({name, " is null"}); }

bool is_list(const void* list, std::size_t count, std::size_t most, const char* name) {
    if (count > most) return refuse({name, " is longer than the limit of ", decimal(static_cast<double>(most))});
    return count == 0 || is_given(list, name);
}

bool has_room(std::size_t room, const void* list, const std::size_t* count) {
    return (room == 0 || is_given(list, "the list")) && is_given(count, "count");
}

bool is_input(std::uint32_t input) { return is_within(input, 0, (1U << Input::button_count) - 1, "input"); }

bool is_filter(const ledge_filter* filter) {
    return filter == nullptr || is_list(filter->ignored, filter->ignored_count, Level::most_shapes, "ignored");
}

} // namespace ledge::c

const char* ledge_last_error() { return ledge::c::last_message.data(); }
