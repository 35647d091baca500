// Device state that a host fills from events and a game reads on ticks, with no press lost in between.
#pragma once

#include <ledge/geometry.hpp>

#include <array>
#include <cstdint>
#include <span>

namespace ledge {

/// A key, a pad button or an action.
class Button {
public:
    /// Returns whether this was a press; auto-repeat is not.
    bool set(bool down);
    /// Counts a press even if the button is down already, as when a second key for one action is struck.
    void press();
    bool held() const { return held_; }

    /// Call once per tick. A tap between two ticks reads as down for one tick, and a new press always comes after
    /// a tick that reads as up.
    bool sample();
    /// Whether the last `sample` began a press.
    bool pressed() const { return pressed_; }

private:
    std::uint8_t waiting_ = 0;
    bool held_ = false;
    bool sampled_ = false;
    bool pressed_ = false;
};

/// A key by its place on the keyboard, whatever the layout. The values are USB usage IDs, as are SDL's scancodes,
/// so any other key is a cast away.
enum class Key : std::uint8_t {
    none = 0,
    a = 4,
    d = 7,
    h = 11,
    m = 16,
    p = 19,
    r = 21,
    s = 22,
    v = 25,
    w = 26,
    x = 27,
    y = 28,
    z = 29,
    digit_1 = 30,
    digit_0 = 39,
    enter = 40,
    escape = 41,
    backspace = 42,
    tab = 43,
    space = 44,
    minus = 45,
    comma = 54,
    period = 55,
    slash = 56,
    f11 = 68,
    right = 79,
    left = 80,
    down = 81,
    up = 82,
    keypad_minus = 86,
    keypad_enter = 88,
    keypad_1 = 89,
    keypad_0 = 98,
    keypad_period = 99,
    left_shift = 225,
    right_shift = 229,
};

class Keyboard {
public:
    Button& operator[](Key key) { return keys_[static_cast<std::size_t>(key)]; }
    const Button& operator[](Key key) const { return keys_[static_cast<std::size_t>(key)]; }
    /// Call when the focus is lost: the releases will go to another window.
    void clear() { keys_ = {}; }

private:
    std::array<Button, 256> keys_{};
};

struct Pointer {
    std::int64_t id = 0;
    Vec2 position{};
    Vec2 origin{}; ///< Where it went down.
};

/// The fingers and mouse buttons that are down, up to ten.
class Pointers {
public:
    /// Returns whether this was a new press.
    bool press(std::int64_t id, Vec2 position);
    /// Ignores a pointer that is not down.
    void move(std::int64_t id, Vec2 position);
    void release(std::int64_t id);
    void clear() { count_ = 0; }

    const Pointer* find(std::int64_t id) const;
    std::span<const Pointer> held() const { return {pointers_.data(), count_}; }

private:
    std::size_t index_of(std::int64_t id) const;

    std::array<Pointer, 10> pointers_{};
    std::size_t count_ = 0;
};

/// A raw 16-bit stick axis as -1 to 1: exactly 0 within `dead_zone`, and exactly -1 and 1 at the ends.
double stick_axis(int raw, double dead_zone = 0.25);

} // namespace ledge
