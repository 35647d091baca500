#include <ledge/maps/disk.hpp>

#include <array>
#include <cerrno>
#include <fstream>

namespace ledge::disk {

namespace fs = std::filesystem;

Status status(const fs::path& path) {
    std::error_code absent;
    const fs::file_status own = fs::symlink_status(path, absent);
    const bool is_link = fs::is_symlink(own);
    const fs::file_status target = is_link ? fs::status(path, absent) : own;
    if (fs::is_regular_file(target)) return {Kind::file, is_link, fs::file_size(path, absent)};
    if (fs::is_directory(target)) return {Kind::folder, is_link};
    return {fs::exists(target) ? Kind::other : Kind::absent, is_link};
}

std::string read(const fs::path& path, std::size_t most_bytes) {
    std::string text;
    text.reserve(static_cast<std::size_t>(std::min<std::uint64_t>(disk::status(path).size, most_bytes)));
    std::ifstream file(path, std::ios::binary);
    // In pieces, because a pipe has no size and may never end.
    for (std::array<char, 65536> piece{}; file && text.size() < most_bytes;) {
        file.read(piece.data(), static_cast<std::streamsize>(std::min(piece.size(), most_bytes - text.size())));
        text.append(piece.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (!file && !file.eof()) throw std::system_error(errno, std::generic_category());
    return text;
}

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, unreadable))
        names.push_back(entry.path().filename().string());
    return names;
}

fs::path true_path(const fs::path& path) {
    std::error_code fault;
    const fs::path found =
        path.empty() ? fs::current_path(fault) : fs::weakly_canonical(fs::absolute(path, fault), fault);
    return fault ? path.lexically_normal() : found;
}

} // namespace ledge::disk
