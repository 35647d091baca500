// Checks the arguments of the C interface. Each check returns whether its argument is good, and otherwise leaves a
// message that names it for `ledge_last_error`.
#pragma once

#include "src/c/handles.hpp"

#include <new>

namespace ledge::c {

/// A body may fall for days, so what moves is allowed much further out than what is built.
inline constexpr double farthest = 1e12;
inline constexpr double fastest = 1e9;
inline constexpr double longest_seconds = 1e9;
/// For sizes and factors that are divided by.
inline constexpr double smallest = 1e-6;
inline constexpr double largest = 1e6;

/// Sets the message, and returns false.
[[gnu::cold]] bool refuse(std::initializer_list<std::string_view> parts);
/// Puts something such as "colliders[3]." before the message, and returns false.
[[gnu::cold]] bool refuse_within(const char* list, std::size_t index, const char* joint = ".");
[[gnu::cold]] bool refuse_number(const char* name, const char* member, double value, double low, double high);
[[gnu::cold]] bool refuse_handle(const Handle* handle, const char* name);
/// For a text or a snapshot, which the message calls `name`.
[[gnu::cold]] ledge_status refuse_data(const Error& error, const char* name);

inline bool is_within(double value, double from, double to, const char* name, const char* member = "") {
    return (value >= from && value <= to) || refuse_number(name, member, value, from, to);
}
bool is_point(const ledge_vec2& point, const char* name, double limit = farthest);
bool is_size(const ledge_vec2& size, const char* name);
bool is_box(const ledge_rect& box, const char* name, double limit = farthest);
bool are_boxes(const ledge_rect* boxes, std::size_t count, const char* name);
bool are_points(const ledge_vec2* points, std::size_t count, const char* name, double limit = farthest);
bool is_given(const void* pointer, const char* name);
/// An empty one may be null.
bool is_list(const void* list, std::size_t count, std::size_t most, const char* name);
/// For the last three arguments of a call that gives a list.
bool has_room(std::size_t room, const void* list, const std::size_t* count);
bool is_input(std::uint32_t input);
bool is_filter(const ledge_filter* filter);

/// Bodies go by their world's clock. If that stood still, the lifts would carry them and yet not move.
inline bool has_begun(const ledge_world& world) {
    return world.get().tick() > 0 || world.get().lifts().empty() ||
           refuse({"this world has lifts, so call its advance at the start of each tick"});
}

template <typename Typed> bool is_handle(const Typed* handle, const char* name) {
    return (handle != nullptr && handle->type == Typed::own_type) || refuse_handle(handle, name);
}

/// Runs the part of a call that may allocate, so that no exception reaches C. It may return a status.
template <typename Work> ledge_status guarded(const Work& work) {
    const auto with_status = [&]() -> ledge_status {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return ledge_ok;
        } else {
            return work();
        }
    };
#ifdef __cpp_exceptions
    try {
        return with_status();
    } catch (const std::bad_alloc&) {
        refuse({"out of memory"});
        return ledge_out_of_memory;
    }
#else
    return with_status();
#endif
}

/// Makes a handle, and has `fill` set it up.
template <typename Typed, typename Fill> ledge_status create(Typed** place, const char* name, const Fill& fill) {
    if (!is_given(static_cast<const void*>(place), name)) return ledge_bad_argument;
    return guarded([&] {
        auto handle = std::make_unique<Typed>();
        fill(*handle);
        *place = handle.release();
    });
}

} // namespace ledge::c
