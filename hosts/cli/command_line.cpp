// Reads the command line, and calls the command that it names.
#include "hosts/cli/commands.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/output.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/maps/file_search.hpp>

#include <CLI/CLI.hpp>

namespace ledge {
namespace {

std::uint32_t to_seed(std::string_view option, std::string_view text) {
    const auto seed = parse_whole(text);
    if (!seed)
        throw std::runtime_error(join({option, ": a seed is a whole number from 0 to 4294967295, not ", quote(text)}));
    return *seed;
}

SeedRange to_range(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos)
        throw std::runtime_error("--seeds: expected A..B, such as 1..100, not " + quote(text));
    const SeedRange range{to_seed("--seeds", text.substr(0, dots)), to_seed("--seeds", text.substr(dots + 2))};
    if (range.first > range.last) throw std::runtime_error("--seeds: the first seed is above the last");
    return range;
}

CLI::Option* add_parsed(CLI::App& command, const char* name, const char* shown, const char* help,
                        const std::function<void(const std::string&)>& take) {
    return command.add_option_function<std::string>(name, take, help)->type_name(shown);
}

void add_sources(CLI::App& command, SourceOptions& sources, bool takes_many) {
    auto* files = command.add_option("SOURCE", sources.files, "A Tiled map or world, an LDtk project or a .ledge file")
                      ->type_name("");
    auto* seed = add_parsed(command, "--seed", "N",
                            "Generate the level from this seed: 0 to 4294967295, or as shared, such as 4711-hard",
                            [&](const std::string& text) {
                                sources.seed = text.empty() ? " " : text;
                                sources.seed_or(0);
                            });
    if (!takes_many) files->expected(1)->allow_extra_args(false)->excludes(seed);
    add_parsed(command, "--difficulty", "easy|normal|hard", "Of a generated level (default: normal)",
               [&](const std::string& text) {
                   const auto difficulty = parse_difficulty(text);
                   if (!difficulty)
                       throw std::runtime_error("--difficulty: expected easy, normal or hard, not " + quote(text));
                   sources.difficulty = difficulty;
               });
    add_parsed(command, "--variant", "classic|adventure|sprint",
               "Of a generated level (default: classic; in play with no seed, the last one chosen)",
               [&](const std::string& text) {
                   sources.variant = parse_variant(text);
                   if (!sources.variant)
                       throw std::runtime_error("--variant: expected classic, adventure or sprint, not " + quote(text));
               });
    command.add_option("--tuning", sources.tuning, "Movement and camera values, as TOML")->type_name("FILE");
    command.add_option("--mapping", sources.mapping, "Instead of the ledge.toml at or above the map")
        ->type_name("FILE");
    command.add_option("--level", sources.level, "One level or world of an LDtk project, or one map of a Tiled world")
        ->type_name("NAME");
    command.add_option("--start", sources.start, "A map's start: the editor's pixels, or an object")
        ->type_name("X,Y|NAME");
    command
        .add_option("--goal", sources.goal,
                    "A map's goal: likewise, or all-coins, right-edge, left-edge, top-edge or bottom-edge")
        ->type_name("X,Y|NAME");
    for (const char* name : {"--mapping", "--level", "--start", "--goal"})
        if (!takes_many) command.get_option(name)->needs(files);
}

void add_language(CLI::App& command, WindowOptions& window) {
    add_parsed(command, "--lang", "en|de", "The language (default: the system's)", [&](const std::string& text) {
        if (!same_word(text, "en") && !same_word(text, "de"))
            throw std::runtime_error("--lang: expected en or de, not " + quote(text));
        window.language = language_of(text);
    });
}

void add_check_options(CLI::App& command, CheckOptions& options) {
    add_parsed(command, "--seeds", "A..B", "Check a range of seeds",
               [&](const std::string& text) { options.seeds = to_range(text); });
    command.add_option("--jobs", options.jobs, "Levels at a time (default: one per core)")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    command.add_option("--budget", options.budget, "Steps for all the work on one level (default: 150000000)")
        ->type_name("N")
        ->check(CLI::Range(1LL, 1'000'000'000'000LL).description(""));
    command.add_flag("--quick", options.quick, "Do not look for traps");
    command.add_flag("--allow-traps", options.allows_traps, "Report traps, but let the level pass");
    command.add_option("--min-window", options.min_window, "Fail a level whose easiest way has a tighter press")
        ->type_name("MS")
        ->check(CLI::Range(0, 1000).description(""));
    command.add_flag("--all-coins", options.all_coins, "Fail a level with a coin that is not reached");
    command.add_option("--route", options.route, "Write the route as a replay")->type_name("FILE");
    command
        .add_option("--trap-replays", options.trap_replays,
                    "Write a walk into each trap there, as trap-1.replay and so on")
        ->type_name("FOLDER");
    command
        .add_option("--picture", options.picture,
                    "Draw the level and what was found; many go into a folder, with an index page")
        ->type_name("FILE.svg|FOLDER");
    command.add_option("--junit", options.junit, "Write a JUnit report")->type_name("FILE");
    command.add_flag("--json", options.json, "Print one JSON object per level");
    command.add_flag("--ask", options.asks, "Ask the open questions one by one, and write the answers to ledge.toml")
        ->excludes("--json", "--seed", "--seeds");
}

/// Windows leaves that to the program.
std::vector<std::string> with_wildcards_expanded(const std::vector<std::string>& names) {
    std::vector<std::string> all;
    for (const std::string& name : names) {
        const auto files = name.find_first_of("*?") == std::string::npos || disk::exists(name)
                               ? std::vector<std::filesystem::path>{}
                               : files_like(name);
        if (files.empty()) all.push_back(name);
        for (const auto& file : files) all.push_back(file.string());
    }
    return all;
}

int run(std::vector<std::string> arguments) {
    SourceOptions sources;
    WindowOptions window;
    CheckOptions check_options;
    std::string file;
    bool json = false;
    bool watch = false;
    bool force = false;

    CLI::App app(
        has_window()
            ? "Ledge: a platformer, and the tools to tune it and to check its levels. With no command, it plays."
            : "Ledge: checks that a platformer's levels can be finished, and that they trap nobody.",
        "ledge");
    app.allow_windows_style_options(false); // A path may begin with a slash there too.
    app.set_version_flag("--version", "ledge " LEDGE_VERSION);
    app.require_subcommand(1);
    app.footer("Exit status: 0 fine; 1 a level does not pass or a replay does not match; 2 wrong call or input.");
    auto& play = *app.add_subcommand("play", "Play a level; a random seed if none is given");
    add_sources(play, sources, false);
    add_language(play, window);
    play.add_flag("--no-intro", window.no_intro, "Skip the logo");
    play.add_option("--ghost", window.ghost, "Race a replay, on its level")->type_name("FILE");
    play.add_option("--challenge", window.challenge, "Race a friend's challenge, on its level")
        ->type_name("LINK|CODE")
        ->excludes("--ghost", "--seed", "--difficulty", "--variant");
    auto& lab = *app.add_subcommand("lab", "Tune movement and camera while playing");
    add_sources(lab, sources, false);
    add_language(lab, window);
    auto& check = *app.add_subcommand("check", "Find out whether levels can be finished, and whether they can trap a "
                                               "player. With no SOURCE, the maps of the nearest ledge.toml");
    add_sources(check, sources, true);
    add_check_options(check, check_options);
    auto& replay = *app.add_subcommand("replay", "Run a replay again, and compare it with the result that it claims");
    replay.add_option("FILE", file, "The replay, or - for standard input")->type_name("")->required();
    replay.add_flag("--json", json, "Print the result as JSON");
    replay.add_flag("--watch", watch, "Show it in a window");
    add_language(replay, window);
    auto& exporter = *app.add_subcommand("export", "Write a level as a Tiled map or a .ledge file");
    add_sources(exporter, sources, false);
    exporter.add_option("-o,--output", file, "A name that ends in .tmj or .ledge")->type_name("FILE")->required();
    exporter.add_flag("--force", force, "Replace an existing file, though never the source");

    auto& init = *app.add_subcommand("init", "Write a ledge.toml for the maps in a folder");
    init.add_option("FOLDER", file, "Default: the current one")->type_name("");
    std::string roles = "Roles:";
    for (const Meaning& meaning : meanings()) roles += join({" ", meaning.name()});
    init.footer(roles + " note");
    auto& tiled = *app.add_subcommand("tiled", "Work with the Tiled editor")->require_subcommand(1);
    auto& install = *tiled.add_subcommand("install", "Add Check and Play to Tiled's Map menu");
    install.add_option("FOLDER", file, "Default: Tiled's folder for extensions")->type_name("");
    auto& starter = *tiled.add_subcommand("new", "Write a Tiled project with Ledge's classes, and a first map");
    starter.add_option("FOLDER", file, "Made if it is not there")->type_name("")->required();

    // An empty group hides them from the help. Whoever calls one all the same is told why it cannot work.
    if (!has_window()) {
        for (CLI::App* command : {&play, &lab, &tiled}) command->group("");
        for (const char* option : {"--watch", "--lang"}) replay.get_option(option)->group("");
        // The npm package's script does this one itself.
        app.add_subcommand("page", "Serve the checker's web page to this machine; a port may follow");
        if (arguments.empty()) arguments.emplace_back("--help");
    }

    std::vector<std::string> own_words{"-h", "--help", "--version"};
    for (const CLI::App* command : app.get_subcommands({})) own_words.push_back(command->get_name());
    if (arguments.empty() || std::ranges::find(own_words, arguments.front()) == own_words.end())
        arguments.insert(arguments.begin(), "play");
    std::ranges::reverse(arguments); // As CLI11 wants them.
    try {
        app.parse(arguments);
    } catch (const CLI::Success& help) {
        return app.exit(help);
    } catch (const CLI::ParseError& error) {
        throw std::runtime_error(std::string(error.what()) + " (see ledge --help)");
    }
    sources.files = with_wildcards_expanded(sources.files);
    if (init.parsed()) return init_command(file);
    if (install.parsed()) return tiled_install_command(file);
    if (starter.parsed()) return tiled_new_command(file);
    if (check.parsed()) return check_command(sources, check_options);
    if (replay.parsed()) return replay_command(file, json, watch, window);
    if (exporter.parsed()) return export_command(sources, file, force);
    return play_command(lab.parsed() ? Launch::Purpose::lab : Launch::Purpose::play, sources, window);
}

} // namespace

int run_command_line(std::vector<std::string> arguments) {
    try {
        const int status = run(std::move(arguments));
        finish_output();
        return status;
    } catch (const std::exception& error) {
        print_error(error.what());
        show_if_unseen(error.what());
        return exit_bad_input;
    }
}

} // namespace ledge
