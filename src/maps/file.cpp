#include <ledge/maps/disk.hpp>
#include <ledge/maps/file.hpp>

#include <system_error>

namespace ledge {

std::string read_file(const std::filesystem::path& path) {
    try {
        if (disk::status(path).size <= most_file_bytes)
            if (std::string text = disk::read(path, most_file_bytes + 1); text.size() <= most_file_bytes) return text;
    } catch (const std::system_error& error) {
        throw InputError(path, "cannot be read: " + error.code().message());
    }
    throw InputError(path, "the file is over the limit of 64 MB");
}

} // namespace ledge
