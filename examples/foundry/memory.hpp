// Rewinding a game, and saving it. Both are only snapshots.
#pragma once

#include "game.hpp"

#include <deque>

namespace foundry {

class Rewinder {
public:
    /// Call before each tick.
    void remember(const Game& game);
    /// Takes one tick back, up to half a minute in all.
    void rewind(Game& game);

private:
    std::deque<ledge::Snapshot> past_;
};

// These throw if they fail. The game, and a file that was there, are then as they were.
void save_game(const Game& game, const std::filesystem::path& file);
void load_game(Game& game, const std::filesystem::path& file);

} // namespace foundry
