// The rules of a run. A course and one input per tick give the same run, bit for bit, on any machine.
#pragma once

#include <ledge/character.hpp>
#include <ledge/level/data.hpp>

#include <bitset>

namespace ledge {

inline constexpr double coin_radius = 11;

struct Assists {
    std::uint32_t speed_percent = 100; ///< Slows the clock, so it changes no tick.
    bool long_coyote = false;
    bool unlimited_dashes = false;

    friend bool operator==(const Assists&, const Assists&) = default;
    bool any() const { return *this != Assists{}; }
};

enum class Fate : std::uint8_t { alive, finished, fell, hurt, crushed };

/// A level and a tuning, made ready to run. It never changes, so threads can share it.
class Course {
public:
    Course(Level level, const Tuning& tuning, const Assists& assists = {});

    const Level& level() const { return level_; }
    const World& world() const { return world_; }
    /// As given, without the assists.
    const Tuning& base_tuning() const { return base_tuning_; }
    const Tuning& tuning() const { return tuning_; }
    const Assists& assists() const { return assists_; }

    /// Moves the hero by one tick, within the level's edges. The game and the solver both go through here.
    Fate move(Character& hero, Input input, Events& events) const;

    Rect coin_box(std::size_t coin) const { return Rect::around(level_.coins[coin], Vec2{2, 2} * coin_radius); }
    /// Calls `on_coin(index)` and `on_flag(index)` for those that touch `area`.
    template <typename OnCoin, typename OnFlag>
    void visit_items(const Rect& area, OnCoin on_coin, OnFlag on_flag) const {
        const auto coins = static_cast<std::uint32_t>(level_.coins.size());
        items_.visit(area, [&](std::uint32_t index) {
            if (index < coins) on_coin(index);
            else on_flag(index - coins);
        });
    }

private:
    Level level_;
    Tuning base_tuning_;
    Tuning tuning_;
    Assists assists_;
    World world_;
    Grid items_;
    Rect goal_area_;
};

/// All that changes during a run.
struct Run {
    static constexpr std::int32_t no_flag = -1;

    Character hero{};
    std::uint32_t coins = 0;
    std::uint32_t falls = 0;
    std::int32_t flag = no_flag; ///< The last one touched.
    bool finished = false;
    std::bitset<Level::most_coins> taken{};

    std::uint32_t ticks() const { return hero.tick; }
};

struct RunEvents {
    Events hero{};
    Fate fate = Fate::alive;
    Vec2 place{}; ///< Where the move ended, before any return to a flag.
    std::uint32_t coins = 0;
    std::array<std::uint32_t, 4> first_coins{}; ///< Indices of the coins taken, as far as they fit.
    bool flag = false;

    bool respawned() const { return fate > Fate::finished; }
};

Run start_run(const Course& course);
/// Advances by one tick. A finished run stays as it is.
RunEvents step(Run& run, Input input, const Course& course);

} // namespace ledge
