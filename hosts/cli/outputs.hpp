// What a command may write. Ledge never replaces a file that it read, nor any but an earlier output of the same kind.
#pragma once

#include <ledge/maps/file.hpp>

#include <vector>

namespace ledge {

enum class OutputKind : std::uint8_t { picture, route, level, junit, index };

/// Every refusal is an InputError.
class Outputs {
public:
    /// Refuses a name that cannot be written, that was given already, or whose file is of another kind. An empty one
    /// is passed over. A level's kind is not checked: `export` has `--force`.
    void claim(const std::filesystem::path& path, OutputKind kind);
    /// Reads like `read_file`, but refuses a file that is claimed. Load everything through this before any work.
    FileReader reader() const;

private:
    std::vector<std::filesystem::path> claimed_;
};

/// For a file that the user goes on to edit. Throws InputError if there is one of that name.
void refuse_to_replace(const std::filesystem::path& path);
/// Writes it, and says so.
void write_new(const std::filesystem::path& path, std::string_view text);

} // namespace ledge
