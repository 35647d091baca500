// Prints what must be the same on every compiler and machine: tests/data/pinned.txt.
#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"

#include <ledge/level/replay.hpp>

#include <fstream>
#include <iostream>
#include <sstream>

int main(int count, char** arguments) {
    for (const char* file : std::span(arguments + 1, arguments + count)) {
        std::ostringstream text;
        text << std::ifstream(file).rdbuf();
        const auto replay = ledge::parse_replay(text.str());
        std::cout << (replay ? verification_json(*verify(*replay), replay->level, replay->tuning)
                             : replay.error().in(file))
                  << '\n';
    }
    for (const auto variant : {ledge::Variant::classic, ledge::Variant::adventure, ledge::Variant::sprint})
        for (const std::uint32_t seed : {0U, 4711U, 4294967295U})
            for (const auto difficulty :
                 {ledge::Difficulty::easy, ledge::Difficulty::normal, ledge::Difficulty::hard}) {
                const ledge::Level level = ledge::generate_level({seed, difficulty, variant}, {});
                std::cout << name_of(variant) << " " << seed << ' ' << name_of(difficulty) << ": "
                          << level.colliders.size() << " shapes, " << level.coins.size() << " coins, course "
                          << ledge::hexadecimal(course_id(level, {})) << '\n';
            }
}
