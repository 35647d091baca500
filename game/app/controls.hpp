// Turns keys, pad and fingers into the hero's input for each tick.
#pragma once

#include "game/app/settings.hpp"

namespace ledge {

struct PadState {
    std::uint32_t buttons = 0; ///< By `bit_of`.
    int stick_x = 0;           ///< Raw, from -32768 to 32767.
    int stick_y = 0;
    PadMake make = PadMake::xbox; ///< Of the pad that was used last.

    /// The buttons, with the stick's directions among them.
    std::uint32_t with_stick() const;
};

enum class TouchZone : std::uint8_t { none, left, right, jump, down, dash };

/// The lower half runs and the top jumps, apart from the corner round the pause button. Between them, at the sides, are
/// two buttons.
struct TouchLayout {
    static constexpr double button_radius = 30;

    Vec2 size{960, 640}; ///< Of the stage, in interface units.

    /// A finger that misses the corner's buttons by a little, or the jump by a lot, does nothing.
    Rect corner() const { return {size.x - 116, 0, 116, 66}; }
    double jump_bottom() const { return size.y * 5 / 12; }
    Vec2 button(TouchZone zone) const;
    TouchZone zone_at(Vec2 point) const;
};

class Controls {
public:
    /// The right mouse button's pointer. It jumps, wherever it is.
    static constexpr std::int64_t jump_pointer = -2;

    void set_bindings(const Settings& settings);
    void set_size(Vec2 size) { touch_.size = size; }
    /// Up climbs at a ladder and jumps elsewhere. Which it does is settled when it goes down.
    void set_at_ladder(bool at_ladder) { at_ladder_ = at_ladder; }
    /// With a dash in eight directions, the Up keys aim it and do not jump.
    void set_up_aims(bool aims) { up_aims_ = aims; }

    void key(Key key, bool down);
    void pad(std::uint32_t buttons);
    void press_pointer(std::int64_t id, Vec2 point);
    void move_pointer(std::int64_t id, Vec2 point);
    /// Returns whether it was down, and has stayed where it began.
    bool release_pointer(std::int64_t id);
    /// For when the releases will not arrive.
    void release_all();
    /// For when play starts or resumes: the press that did that must not jump as well.
    void forget_presses();

    Input sample();
    bool is_touched(TouchZone zone) const;
    const TouchLayout& touch() const { return touch_; }

private:
    static constexpr std::size_t hero_controls = 6;

    void update();

    Bindings key_bindings_ = Bindings::defaults(Source::keys);
    Bindings pad_bindings_ = Bindings::defaults(Source::pad);
    TouchLayout touch_;
    Keyboard keyboard_;
    Pointers pointers_;
    std::uint32_t pad_ = 0;
    std::array<Button, hero_controls> buttons_{};
    std::array<int, hero_controls> holders_{}; ///< How many keys, buttons and fingers hold each.
    std::array<bool, hero_controls> stale_{};  ///< Held since before play began.
    bool at_ladder_ = false;
    bool up_aims_ = false;
    bool up_held_ = false;
    bool up_climbs_ = false;
};

} // namespace ledge
