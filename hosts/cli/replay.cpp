#include "game/generator/identity.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/console.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

std::string describe(const Outcome& outcome) {
    return fmt::format("{} after {:.2f} s with {} coins and {} falls, hash {}",
                       outcome.finished ? "finished" : "stopped", outcome.ticks * tick_seconds, outcome.coins,
                       outcome.falls, hexadecimal(outcome.hash));
}

std::string read_standard_input() {
    std::string text;
    for (std::array<char, 65536> piece{}; std::feof(stdin) == 0 && std::ferror(stdin) == 0;) {
        text.append(piece.data(), std::fread(piece.data(), 1, piece.size(), stdin));
        if (text.size() > most_file_bytes) throw InputError("-", "the input is over the limit of 64 MB");
    }
    return text;
}

} // namespace

int replay_command(const std::string& file, bool json, bool watch, const WindowOptions& options) {
    const Replay replay = or_throw(parse_replay(file == "-" ? read_standard_input() : read_file(file)), file);
    const Verification verification = or_throw(verify(replay), file);
    if (json) print(fmt::format("{}\n", verification_json(verification, replay.level, replay.tuning)));
    else if (verification.matches)
        print(fmt::format("{}: matches: {}{}\n", one_line(file), describe(verification.outcome),
                          verification.assisted ? ", assisted" : ""));
    else
        print(fmt::format("{}: does not match\n  claimed: {}\n  really:  {}\n", one_line(file),
                          describe(replay.recording.claim), describe(verification.outcome)));
    if (watch) watch_replay(replay, options);
    return verification.matches ? exit_fine : exit_failed;
}

} // namespace ledge
