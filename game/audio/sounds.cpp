#include "game/audio/sounds.hpp"

#include <array>

namespace ledge {
namespace {

using enum Timbre;

constexpr std::array jump{Note{reed, 62, 11, 0.13F, 0.2F}};
constexpr std::array land{Note{pure, 47, -9, 0.09F, 0.34F}, Note{noise, 74, -12, 0.07F, 0.22F}};
constexpr std::array dash{Note{noise, 104, -22, 0.22F, 0.42F}, Note{pure, 72, -14, 0.14F, 0.12F}};
constexpr std::array spring{Note{reed, 48, 27, 0.3F, 0.22F}, Note{pure, 60, 24, 0.34F, 0.16F, 0.03F}};
constexpr std::array coin{Note{bell, 79, 0, 0.1F, 0.17F}, Note{bell, 84, 0, 0.34F, 0.19F, 0.055F}};
constexpr std::array flag{Note{bell, 67, 0, 0.3F, 0.2F}, Note{bell, 72, 0, 0.3F, 0.2F, 0.09F},
                          Note{bell, 76, 0, 0.3F, 0.2F, 0.18F}, Note{bell, 79, 0, 0.8F, 0.22F, 0.27F}};
constexpr std::array fall{Note{reed, 64, -22, 0.38F, 0.22F}, Note{noise, 84, -24, 0.25F, 0.3F}};
constexpr std::array goal{Note{reed, 67, 0, 0.2F, 0.18F},        Note{reed, 72, 0, 0.2F, 0.18F, 0.12F},
                          Note{reed, 76, 0, 0.2F, 0.18F, 0.24F}, Note{reed, 79, 0, 0.35F, 0.18F, 0.36F},
                          Note{reed, 76, 0, 0.16F, 0.16F, 0.6F}, Note{bell, 84, 0, 1.5F, 0.2F, 0.74F},
                          Note{bell, 79, 0, 1.5F, 0.13F, 0.74F}, Note{pure, 60, 0, 1.5F, 0.2F, 0.74F}};
constexpr std::array menu_move{Note{pure, 79, 0, 0.05F, 0.14F}};
constexpr std::array menu_choose{Note{bell, 72, 0, 0.08F, 0.16F}, Note{bell, 79, 0, 0.16F, 0.16F, 0.05F}};

} // namespace

std::span<const Note> notes_of(Sound sound) {
    constexpr std::array<std::span<const Note>, 10> table{jump, land, dash, spring,    coin,
                                                          flag, fall, goal, menu_move, menu_choose};
    return table[static_cast<std::size_t>(sound)];
}

} // namespace ledge
