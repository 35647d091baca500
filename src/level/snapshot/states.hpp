// What a snapshot holds of each kind of part. A change here is a new version of the format.
#pragma once

#include "src/level/snapshot/archive.hpp"

#include <ledge/camera.hpp>
#include <ledge/level/run.hpp>
#include <ledge/mover.hpp>

namespace ledge {

struct WorldState {
    std::uint32_t tick = 0;
    Solids::State solids{};
};

void transfer(Archive& archive, WorldState& world);
void transfer(Archive& archive, Character& character);
void transfer(Archive& archive, Mover& mover);
void transfer(Archive& archive, Run& run);
void transfer(Archive& archive, Camera2D::State& camera);
void transfer(Archive& archive, Timer& timer);
void transfer(Archive& archive, SolidHandle& solid);
void transfer(Archive& archive, std::string& text);
inline void transfer(Archive& archive, std::uint32_t& whole) { archive.whole(whole); }
inline void transfer(Archive& archive, std::uint64_t& whole) { archive.whole(whole); }

} // namespace ledge
