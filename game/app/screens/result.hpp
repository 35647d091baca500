// What the result screen says about a finished run.
#pragma once

#include "game/app/game.hpp"

namespace ledge {

void paint_result(const Painter& ui, const Rect& area, const Shell& shell, const Game& game);
/// The same as a sentence, for a screen reader.
std::string result_sentence(const Shell& shell, const Game& game);

} // namespace ledge
