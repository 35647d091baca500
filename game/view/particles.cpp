#include "game/view/particles.hpp"

#include <ledge/fixed_step.hpp>
#include <ledge/motion.hpp>

namespace ledge {
namespace {

struct Behaviour {
    double seconds, gravity, drag;
};
constexpr std::array<Behaviour, 4> behaviours{{{0.42, -60, 6}, {0.5, 120, 5}, {0.22, 0, 8}, {2.6, 420, 2.4}}};

} // namespace

void Particles::emit(Kind kind, int count, Vec2 place, Vec2 velocity, Vec2 spread, Color color) {
    for (int i = 0; i < count; ++i) {
        const Vec2 way = heading(random_.next());
        const double push = random_.range(0.4, 1);
        pool_[next_] = {
            place, velocity + Vec2{way.x * spread.x, way.y * spread.y} * push, 1, random_.range(0.6, 1.2), color, kind};
        next_ = (next_ + 1) % pool_.size();
    }
}

void Particles::tick() {
    for (Particle& particle : pool_) {
        if (particle.life <= 0) continue;
        const Behaviour& behaviour = behaviours[static_cast<std::size_t>(particle.kind)];
        integrate(particle.position, particle.velocity, Vec2{0, behaviour.gravity} - particle.velocity * behaviour.drag,
                  tick_seconds);
        particle.life -= tick_seconds / behaviour.seconds;
    }
}

void Particles::paint(const Painter& painter, double alpha) const {
    for (const auto& [position, velocity, life, size, color, kind] : pool_) {
        if (life <= 0) continue;
        const Vec2 at = position - velocity * ((1 - alpha) * tick_seconds);
        switch (kind) {
        case Kind::dust: painter.circle(at, size * 5.5 * std::sqrt(life), color.faded(0.4 + 0.5 * life)); break;
        case Kind::spark: painter.star(at, size * 8 * life, 4, color); break;
        case Kind::streak: painter.round_rect(Rect::around(at, {34 * size * life, 3}), 1.5, color.faded(life)); break;
        case Kind::confetti:
            painter.local(at, {wave(life * 5 + size * 9), 1}, life * 2 + size * 5)
                .rect({-4.5, -3, 9, 6}, color.faded(life * 5));
            break;
        }
    }
}

} // namespace ledge
