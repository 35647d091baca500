// hosts/output.hpp under Node. output.ts is the other side.
#include "hosts/output.hpp"

#include "hosts/checker/imports.hpp"

#include <system_error>

LEDGE_IMPORT("errorsGoToTerminal") bool host_errors_go_to_terminal();
LEDGE_IMPORT("canWrite") bool host_can_write(const char* path);
LEDGE_IMPORT("isMarkedReadOnly") bool host_is_marked_read_only(const char* path);
LEDGE_IMPORT("isSameFile") bool host_is_same_file(const char* a, const char* b);
LEDGE_IMPORT("isStream") bool host_is_stream(const char* path);
LEDGE_IMPORT("makeFolder") void host_make_folder(const char* path);
/// Returns an `errno`, or 0.
LEDGE_IMPORT("writeAtomically") int host_write_atomically(const char* path, const char* bytes, std::size_t size);

namespace ledge {

bool errors_go_to_terminal() { return host_errors_go_to_terminal(); }
void show_if_unseen(const std::string& /*error*/) {}

bool can_write(const std::filesystem::path& path) { return host_can_write(path.c_str()); }
bool is_marked_read_only(const std::filesystem::path& path) { return host_is_marked_read_only(path.c_str()); }
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    return host_is_same_file(a.c_str(), b.c_str());
}
bool is_stream(const std::filesystem::path& path) { return host_is_stream(path.c_str()); }
void make_folder(const std::filesystem::path& folder) { host_make_folder(folder.c_str()); }

void write_atomically(const std::filesystem::path& path, std::string_view text) {
    if (const int cause = host_write_atomically(path.c_str(), text.data(), text.size()); cause != 0)
        throw std::system_error(cause, std::generic_category(), path.string() + ": cannot be written");
}

} // namespace ledge
