// The hero's recent path, coloured by what the controller was doing.
#pragma once

#include "game/app/words.hpp"
#include "game/view/painter.hpp"

#include <ledge/character.hpp>

#include <array>

namespace ledge {

class Trail {
public:
    enum class Doing : std::uint8_t { accelerating, braking, top_speed, held_rise, fall, dash, coasting };
    enum class Rescue : std::uint8_t { none, coyote, buffer };

    struct Mark {
        Vec2 from{}, to{};
        Doing doing = Doing::coasting;
        Rescue rescue = Rescue::none;
    };

    static constexpr std::size_t capacity = 600;

    /// Adds a mark for one tick, unless the hero stood still.
    void record(const Character& before, const Character& after, const Events& events, const Tuning& tuning);
    void clear() { added_ = 0; }
    std::size_t size() const { return std::min(added_, capacity); }
    /// 0 is the newest.
    const Mark& operator[](std::size_t age) const { return marks_[(added_ - 1 - age) % capacity]; }

    void paint(const Painter& world) const;
    /// In two rows.
    static void paint_legend(const Painter& ui, const Rect& area, Language language);

private:
    std::array<Mark, capacity> marks_{};
    std::size_t added_ = 0;
};

} // namespace ledge
