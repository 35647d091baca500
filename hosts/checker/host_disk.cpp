// <ledge/maps/disk.hpp> for WebAssembly: each function is the host's.
#include "hosts/checker/imports.hpp"

#include <ledge/maps/disk.hpp>

#include <system_error>

LEDGE_IMPORT("copyReply") void host_copy_reply(char* to);
LEDGE_IMPORT("status") int host_status(const char* path, double* size, bool* is_link);
LEDGE_IMPORT("read") int host_read(const char* path, std::size_t most_bytes);
LEDGE_IMPORT("namesIn") int host_names_in(const char* folder);
LEDGE_IMPORT("truePath") int host_true_path(const char* path);

namespace ledge {

std::string take_reply(int size) {
    if (size < 0) throw std::system_error(-size, std::generic_category());
    std::string bytes(static_cast<std::size_t>(size), '\0');
    host_copy_reply(bytes.data());
    return bytes;
}

std::vector<std::string> take_list(int size) {
    const std::string bytes = take_reply(size);
    std::vector<std::string> items;
    for (std::size_t at = 0; at < bytes.size(); at += items.back().size() + 1) items.emplace_back(&bytes[at]);
    return items;
}

namespace disk {

Status status(const std::filesystem::path& path) {
    double size = 0;
    bool is_link = false;
    const auto kind = static_cast<Kind>(host_status(path.c_str(), &size, &is_link));
    return {kind, is_link, static_cast<std::uint64_t>(size)};
}

std::string read(const std::filesystem::path& path, std::size_t most_bytes) {
    return take_reply(host_read(path.c_str(), most_bytes));
}

std::vector<std::string> names_in(const std::filesystem::path& folder) {
    return take_list(host_names_in(folder.c_str()));
}

std::filesystem::path true_path(const std::filesystem::path& path) { return take_reply(host_true_path(path.c_str())); }

} // namespace disk
} // namespace ledge
