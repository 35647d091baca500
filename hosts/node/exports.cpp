// The command line under Node. worker.ts is the other side.
#include "hosts/checker/imports.hpp"
#include "hosts/cli/commands.hpp"

LEDGE_IMPORT("arguments") int host_arguments();

LEDGE_EXPORT("run") int run_command() { return ledge::run_command_line(ledge::take_list(host_arguments())); }

namespace ledge {
namespace {

[[noreturn]] void refuse(std::string_view what) {
    throw std::runtime_error(
        join({what, " needs the desktop program. This one has check, init, export, replay and page"}));
}

} // namespace

bool has_window() { return false; }
int tiled_install_command(const std::filesystem::path& /*folder*/) { refuse("tiled"); }
int tiled_new_command(const std::filesystem::path& /*folder*/) { refuse("tiled"); }
void watch_replay(const Replay& /*replay*/, const WindowOptions& /*options*/) { refuse("--watch"); }
int play_command(Launch::Purpose /*purpose*/, const SourceOptions& /*sources*/, const WindowOptions& /*options*/) {
    refuse("playing");
}

} // namespace ledge
