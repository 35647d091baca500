#include "hosts/cli/commands.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/cli/outputs.hpp"
#include "hosts/output.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/maps/tiled_export.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

/// Why `text` would not give `level` again, if it would not.
std::optional<std::string> loss_in(const std::string& text, const Level& level, const std::string& name) {
    try {
        if (text.size() > most_file_bytes) return "the file would be over the limit of 64 MB";
        if (level.is_won_by_coins && text.starts_with('{')) return "the format cannot hold a goal of all the coins";
        const std::string meant = level_text(level);
        const std::string got =
            level_text(load_level(name, {}, [&](const std::filesystem::path&) { return text; }).level);
        if (got == meant) return std::nullopt;
        if (std::ranges::count(level.colliders, false, &Collider::wall_jump) +
                std::ranges::count(level.things, false, &Thing::wall_jump) >
            0)
            return "the format cannot hold ground with no wall jump, such as the rock between rooms";
        const auto differs = static_cast<std::size_t>(std::ranges::mismatch(meant, got).in1 - meant.begin());
        const std::string_view line =
            std::string_view(meant).substr(meant.rfind('\n', std::max<std::size_t>(differs, 1) - 1) + 1);
        return "the format cannot hold " + quote(line.substr(0, line.find('\n')));
    } catch (const InputError& error) {
        return error.what();
    }
}

} // namespace

int export_command(const SourceOptions& sources, const std::string& output, bool force) {
    const std::string extension = std::filesystem::path(output).extension().string();
    const bool is_tiled = same_word(extension, ".tmj");
    if (!is_tiled && !same_word(extension, ".ledge")) throw InputError(output, "the name must end in .tmj or .ledge");
    Outputs outputs;
    outputs.claim(output, OutputKind::level);
    const auto loaded = sources.read_level(sources.read_feel(outputs.reader()).movement, outputs.reader());
    if (!loaded) throw std::runtime_error("export needs a level file or --seed N");
    if (!sources.files.empty()) loaded->require_playable(sources.files.front());

    const std::string text = is_tiled ? tiled_json(loaded->level) : level_text(loaded->level);
    const std::uint64_t old_size = disk::status(output).size;
    if (old_size > 0 && !force && (old_size != text.size() || read_file(output) != text))
        throw InputError(output, "exists, and would be changed; pass --force to replace it");
    if (const auto loss = loss_in(text, loaded->level, output))
        throw InputError(output, join({"not written, as it would not load back the same: ", *loss,
                                       is_tiled ? "; try a .ledge file" : ""}));
    write_atomically(output, text);
    print(fmt::format("wrote {}\n{}", one_line(output), roles_text(*loaded)));
    for (const std::string& note : loaded->notes) print(fmt::format("  note: {}\n", one_line(note)));
    if (loaded->hero && sources.tuning.empty())
        print("  note: the file holds no hero, so it is played with Ledge's own\n");
    return exit_fine;
}

} // namespace ledge
