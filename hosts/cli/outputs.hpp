// What a command may write. Ledge never replaces a file that it read, nor any but an earlier output of the same kind.
#pragma once

#include <ledge/maps/file.hpp>

#include <vector>

namespace ledge {

enum class OutputKind : std::uint8_t { picture, route, level };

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

/// Writes to standard output. A failure shows in `finish_output`.
void print(std::string_view text);
/// Throws std::runtime_error if any of it was lost.
void finish_output();

} // namespace ledge
