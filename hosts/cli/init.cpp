#include "hosts/cli/commands.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/cli/outputs.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/maps/project.hpp>

namespace ledge {

int init_command(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / project_file_name;
    if (!folder.empty() && !disk::is_folder(folder)) throw InputError(folder, "is no folder");
    refuse_to_replace(file);
    write_new(file, starter_project(folder));
    print("Read it through, give your hero's figures, and run: ledge check --ask\n");
    return exit_fine;
}

} // namespace ledge
