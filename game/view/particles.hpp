// Dust, sparks and confetti, in a pool of fixed size.
#pragma once

#include "game/view/painter.hpp"

#include <ledge/random.hpp>

#include <array>

namespace ledge {

class Particles {
public:
    enum class Kind : std::uint8_t { dust, spark, streak, confetti };

    /// `count` of them from `place`, at `velocity` give or take `spread`.
    void emit(Kind kind, int count, Vec2 place, Vec2 velocity, Vec2 spread, Color color = white);
    void tick();
    void clear() { pool_ = {}; }
    void paint(const Painter& painter, double alpha) const;

private:
    struct Particle {
        Vec2 position{};
        Vec2 velocity{};
        double life = 0; ///< From 1 down to 0.
        double size = 0;
        Color color{0, 0, 0, 0};
        Kind kind = Kind::dust;
    };

    std::array<Particle, 160> pool_{};
    std::size_t next_ = 0;
    SeededRandom random_{1};
};

} // namespace ledge
