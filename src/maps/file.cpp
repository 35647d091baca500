#include <ledge/maps/file.hpp>

#include <array>
#include <cerrno>
#include <fstream>

namespace ledge {

std::string read_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::string text;
    std::error_code unsized;
    if (const auto size = std::filesystem::file_size(path, unsized); !unsized)
        text.reserve(std::min<std::size_t>(size, most_file_bytes));
    // In pieces, because a pipe has no size and may never end.
    for (std::array<char, 65536> piece{}; file;) {
        const auto count = static_cast<std::size_t>(file.read(piece.data(), piece.size()).gcount());
        if (text.size() + count > most_file_bytes) throw InputError(path, "the file is over the limit of 64 MB");
        text.append(piece.data(), count);
    }
    if (!file.eof()) throw InputError(path, "cannot be read: " + std::generic_category().message(errno));
    return text;
}

} // namespace ledge
