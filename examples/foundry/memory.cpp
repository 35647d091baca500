#include "memory.hpp"

#include <fstream>

namespace foundry {

void Rewinder::remember(const Game& game) {
    constexpr std::size_t most_ticks = ledge::to_ticks(30);
    if (game.run().finished) return;
    past_.push_back(game.snapshot());
    if (past_.size() > most_ticks) past_.pop_front();
}

void Rewinder::rewind(Game& game) {
    if (past_.empty()) return;
    game.restore(past_.back());
    past_.pop_back();
}

void save_game(const Game& game, const std::filesystem::path& file) {
    const std::filesystem::path draft = file.string() + ".new";
    std::ofstream out(draft, std::ios::binary);
    if (!(out << game.snapshot().bytes()).flush()) throw std::runtime_error("cannot write " + draft.string());
    out.close();
    std::filesystem::rename(draft, file);
}

void load_game(Game& game, const std::filesystem::path& file) {
    game.restore(or_throw(ledge::Snapshot::from_bytes(ledge::read_file(file)), file));
}

} // namespace foundry
