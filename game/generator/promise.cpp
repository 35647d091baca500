#include "game/generator/promise.hpp"

#include <ledge/level/feel.hpp>

namespace ledge {
namespace {

constexpr auto ranges = std::to_array<TuningFault>({
    {"top_speed", 240, 360},
    {"acceleration", 3000, 9000},
    {"braking", 3600, 14'000},
    {"air_control", 0.6, 1},
    {"jump_height", 96, 140},
    {"time_to_apex", 0.34, 0.46},
    {"coyote_time", 0.05, 0.14},
    {"jump_buffer", 0.05, 0.2},
    {"fall_gravity", 1, 1.5},
    {"fall_speed", 520, 800},
    {"wall_slide", 0, 1},
    {"wall_jump", 0, 1},
    {"dash", 0, 1},
    {"fast_fall", 0, 1},
});

} // namespace

std::span<const TuningFault> promised_ranges() { return ranges; }

std::optional<TuningFault> find_unpromised(Variant variant, const Tuning& tuning) {
    for (std::size_t index = 0; variant == Variant::classic && index < preset_names.size(); ++index)
        if (preset(index).movement == tuning) return std::nullopt;
    for (const Field& field : fields()) {
        const auto listed = std::ranges::find(ranges, field.key, &TuningFault::key);
        // A sprint's rooms are measured for the default hero. Another one gets them as far as they can be built.
        const bool may_differ = listed != ranges.end() && variant != Variant::sprint;
        const TuningFault range = may_differ ? *listed : TuningFault{field.key, field.get({}), field.get({})};
        if (const double value = field.get({tuning}); value < range.low || value > range.high) return range;
    }
    return std::nullopt;
}

} // namespace ledge
