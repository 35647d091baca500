// The commands. Each returns the exit status, or throws for a wrong call or unreadable input.
#pragma once

#include "game/app/launch.hpp"
#include "hosts/cli/sources.hpp"

namespace ledge {

struct SeedRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

struct CheckOptions {
    std::optional<SeedRange> seeds;
    unsigned jobs = 0;        ///< 0: one per core.
    std::uint64_t budget = 0; ///< 0: the solver's default.
    bool quick = false;
    bool allows_traps = false;
    bool all_coins = false;
    std::optional<int> min_window;
    std::string route;
    std::string picture;
    std::string trap_replays;
    std::string junit;
    bool json = false;
    bool asks = false;
};

struct WindowOptions {
    std::optional<Language> language;
    bool no_intro = false;
    std::string ghost;
    std::optional<std::string> challenge; ///< A link or a code, perhaps among other text.
};

/// Runs the command that these arguments name. It reports every error itself.
int run_command_line(std::vector<std::string> arguments);

int check_command(const SourceOptions& sources, const CheckOptions& options);
/// Puts the open questions to the user, and writes the answers to `ledge.toml`.
void ask_questions(const SourceOptions& sources, const CheckOptions& options);
int init_command(const std::filesystem::path& folder);
int export_command(const SourceOptions& sources, const std::string& output, bool force);
int replay_command(const std::string& file, bool json, bool watch, const WindowOptions& options);

// Only the native program can do these. Under Node they throw, and say so.
bool has_window();
/// Installs the extension for this user, or into the folder that is given.
int tiled_install_command(const std::filesystem::path& given_folder);
int tiled_new_command(const std::filesystem::path& folder);
void watch_replay(const Replay& replay, const WindowOptions& options);
int play_command(Launch::Purpose purpose, const SourceOptions& sources, const WindowOptions& options);

} // namespace ledge
