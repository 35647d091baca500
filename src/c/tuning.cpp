// The values of a tuning and of a camera, by their keys.
#include "src/c/checks.hpp"
#include "src/c/conversions.hpp"

using namespace ledge;
using namespace ledge::c;

namespace {

constexpr std::string_view unit_key = "unit";
constexpr std::string_view art_pixel_key = "art_pixel";

bool is_of_camera(const Field& field) { return field.group == FieldGroup::camera; }

/// Null, with a message, if the tuning or the camera has no such key.
const Field* field_for(const char* key, bool of_camera) {
    const Field* field = find_field(key);
    if (field != nullptr && is_of_camera(*field) == of_camera) return field;
    const Field nearest = std::ranges::min(fields(), {}, [&](const Field& other) {
        return is_of_camera(other) == of_camera ? edit_distance(other.key, key) : SIZE_MAX;
    });
    const std::string_view owner = of_camera ? "a camera" : "a tuning";
    refuse({owner, " has no '", ShortText(key), "'; the nearest key is ", nearest.key});
    return nullptr;
}

/// A file's ranges for lengths suit Ledge's own units. A game may have any, so only the sign of a length is held to
/// them.
bool is_allowed(const Field& field, double value) {
    const char* key = field.key.data();
    if (field.kind == Field::Kind::length)
        return is_within(value, field.low < 0 ? -largest : std::min(field.low, smallest), largest, key);
    // A smoothing of 1, which holds a camera still, is of no use in the lab.
    const double high = is_of_camera(field) ? std::max(field.high, 1.0) : field.high;
    if (!is_within(value, field.low, high, key)) return false;
    if (field.is_switch()) return value == 0 || value == 1 || refuse({key, " must be 0 or 1, not ", decimal(value)});
    if (field.kind != Field::Kind::whole || field.allows(value)) return true;
    return field.step == 1
               ? refuse({key, " must be a whole number, not ", decimal(value)})
               : refuse({key, " must be ", decimal(field.low), " or ", decimal(field.high), ", not ", decimal(value)});
}

/// Unlike a file, it keeps every digit, so that the run is the one that C++ would play with these values.
bool set_exactly(const char* key, bool of_camera, double value, Feel& feel) {
    const Field* field = field_for(key, of_camera);
    if (field == nullptr || !is_allowed(*field, value)) return false;
    if (field->is_switch() || field->kind == Field::Kind::whole) field->set(feel, value);
    else *static_cast<double*>(field->member(feel)) = value;
    return true;
}

ledge_status get_value(const char* key, bool of_camera, const Feel& feel, double* value) {
    const Field* field = field_for(key, of_camera);
    if (field != nullptr) *value = field->get(feel);
    return field != nullptr ? ledge_ok : ledge_bad_argument;
}

/// Takes `wanted` if every one of its values is allowed.
ledge_status replace(ledge_tuning& tuning, const Tuning& wanted) {
    if (!is_within(wanted.unit, smallest, largest, "unit")) return ledge_bad_argument;
    for (const Field& field : fields())
        if (!is_of_camera(field) && !is_allowed(field, field.get({wanted}))) return ledge_bad_argument;
    tuning.value = wanted;
    return ledge_ok;
}

} // namespace

ledge_status ledge_tuning_new(ledge_tuning** tuning) {
    return create(tuning, "tuning", [](ledge_tuning&) {});
}

ledge_status ledge_tuning_set(ledge_tuning* tuning, const char* key, double value) {
    if (!is_handle(tuning, "tuning") || !is_given(key, "key")) return ledge_bad_argument;
    Feel feel{tuning->value};
    if (key == unit_key) feel.movement.unit = value;
    if (key == unit_key ? !is_within(value, smallest, largest, key) : !set_exactly(key, false, value, feel))
        return ledge_bad_argument;
    tuning->value = feel.movement;
    return ledge_ok;
}

ledge_status ledge_tuning_get(const ledge_tuning* tuning, const char* key, double* value) {
    if (!is_handle(tuning, "tuning") || !is_given(key, "key") || !is_given(value, "value")) return ledge_bad_argument;
    if (key != unit_key) return get_value(key, false, {tuning->value}, value);
    *value = tuning->value.unit;
    return ledge_ok;
}

ledge_status ledge_tuning_scale(ledge_tuning* tuning, double factor) {
    if (!is_handle(tuning, "tuning") || !is_within(factor, smallest, largest, "factor")) return ledge_bad_argument;
    return replace(*tuning, tuning->value.scaled(factor));
}

ledge_status ledge_tuning_set_physics(ledge_tuning* tuning, const ledge_physics* physics) {
    if (!is_handle(tuning, "tuning") || !is_given(physics, "physics")) return ledge_bad_argument;
    const auto& [gravity, jump_speed, run_speed, width, height] = *physics;
    if (!is_within(gravity, smallest, largest, "gravity") || !is_within(jump_speed, smallest, largest, "jump_speed") ||
        !is_within(run_speed, smallest, largest, "run_speed") ||
        !is_within(width, width == 0 ? 0 : smallest, largest, "width") ||
        !is_within(height, height == 0 ? 0 : smallest, largest, "height"))
        return ledge_bad_argument;
    return replace(*tuning, Tuning::from({gravity, jump_speed, run_speed, width, height}));
}

ledge_status ledge_tuning_physics(const ledge_tuning* tuning, ledge_physics* physics) {
    if (!is_handle(tuning, "tuning") || !is_given(physics, "physics")) return ledge_bad_argument;
    const Tuning& own = tuning->value;
    *physics = {own.gravity(), own.jump_speed(), own.top_speed, own.width, own.height};
    return ledge_ok;
}

ledge_status ledge_tuning_read(ledge_tuning* tuning, ledge_camera* camera, const char* text, size_t size) {
    if (!is_handle(tuning, "tuning") || (camera != nullptr && !is_handle(camera, "camera")) ||
        !is_list(text, size, SIZE_MAX, "text"))
        return ledge_bad_argument;
    return guarded([&]() -> ledge_status {
        const Result<Feel> read = parse_plain_tuning({text, size});
        if (!read) return refuse_data(read.error(), "tuning");
        Feel feel = read->in_own_units();
        tuning->value = feel.movement;
        if (camera == nullptr) return ledge_ok;
        const CameraConfig& kept = camera->value.config();
        feel.camera.viewport = kept.viewport;
        feel.camera.bounds = kept.bounds;
        feel.camera.art_pixel = kept.art_pixel;
        camera->value.configure(feel.camera);
        return ledge_ok;
    });
}

ledge_status ledge_settings(size_t room, ledge_setting* settings, size_t* count) {
    if (!has_room(room, settings, count)) return ledge_bad_argument;
    const auto setting = [](std::size_t index) {
        const Field& field = fields()[index];
        // A key is a whole literal, so it ends with a zero. NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage)
        return ledge_setting{field.key.data(), is_of_camera(field), field.is_switch()};
    };
    return give_list(fields().size(), setting, room, settings, count);
}

ledge_status ledge_camera_set(ledge_camera* camera, const char* key, double value) {
    if (!is_handle(camera, "camera") || !is_given(key, "key")) return ledge_bad_argument;
    Feel feel{.camera = camera->value.config()};
    if (key == art_pixel_key) feel.camera.art_pixel = value;
    if (key == art_pixel_key ? !is_within(value, value == 0 ? 0 : smallest, largest, key)
                             : !set_exactly(key, true, value, feel))
        return ledge_bad_argument;
    camera->value.configure(feel.camera);
    return ledge_ok;
}

ledge_status ledge_camera_get(const ledge_camera* camera, const char* key, double* value) {
    if (!is_handle(camera, "camera") || !is_given(key, "key") || !is_given(value, "value")) return ledge_bad_argument;
    if (key != art_pixel_key) return get_value(key, true, {.camera = camera->value.config()}, value);
    *value = camera->value.config().art_pixel;
    return ledge_ok;
}
