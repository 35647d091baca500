#include "formats/maps/tiled_export.hpp"
#include "hosts/cli/commands.hpp"
#include "hosts/cli/report.hpp"
#include "hosts/desktop/files.hpp"

#include <fmt/format.h>

namespace ledge {

int export_command(const SourceOptions& sources, const std::string& output) {
    const std::string extension = std::filesystem::path(output).extension().string();
    const bool is_tiled = same_word(extension, ".tmj");
    if (!is_tiled && !same_word(extension, ".ledge")) throw InputError(output, "the name must end in .tmj or .ledge");
    sources.protect_inputs(output);
    const auto loaded = sources.read_level(sources.read_feel().movement);
    if (!loaded) throw std::runtime_error("export needs a level file or --seed N");
    write_atomically(output, is_tiled ? tiled_json(loaded->level) : level_text(loaded->level));
    fmt::print("wrote {}\n{}", one_line(output), roles_text(*loaded));
    return exit_fine;
}

} // namespace ledge
