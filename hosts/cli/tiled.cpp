// The commands for Tiled: its extension, and a project to begin with.
#include "hosts/cli/commands.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/cli/outputs.hpp"
#include "hosts/desktop/system.hpp"

#include <ledge/maps/tiled_export.hpp>

#include <nlohmann/json.hpp>

namespace ledge {
namespace {

constexpr std::string_view extension_script =
#include "tiled_extension.inc"
    ;
constexpr std::string_view starter_map =
#include "tiled_starter.inc"
    ;

} // namespace

int tiled_install_command(const std::filesystem::path& given_folder) {
    const std::filesystem::path folder = given_folder.empty() ? tiled_extensions_folder() : given_folder;
    const std::filesystem::path file = folder / "ledge.js";
    const std::string_view first_line = extension_script.substr(0, extension_script.find('\n'));
    if (std::filesystem::is_regular_file(file) && !read_file(file).starts_with(first_line)) refuse_to_replace(file);

    constexpr std::string_view on_the_path = R"(const program = "ledge")";
    std::string script(extension_script);
    script.replace(script.find(on_the_path), on_the_path.size(),
                   "const program = " + nlohmann::json(own_program().string()).dump(-1, ' ', true));
    std::filesystem::create_directories(folder);
    write_new(file, script);
    print("Tiled's Map menu now has Ledge's commands: F5 checks, and F6 plays. Run this again if you move Ledge.\n");
    return exit_fine;
}

int tiled_new_command(const std::filesystem::path& folder) {
    const std::array<std::pair<std::string_view, std::string>, 3> files{
        {{"ledge.tiled-project", tiled_project("objecttypes.xml")},
         {"objecttypes.xml", tiled_object_types()},
         {"first.tmx", std::string(starter_map)}}};
    for (const auto& [name, text] : files) refuse_to_replace(folder / name);
    std::filesystem::create_directories(folder);
    for (const auto& [name, text] : files) write_new(folder / name, text);
    return exit_fine;
}

} // namespace ledge
