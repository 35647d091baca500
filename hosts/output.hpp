// What the commands need of a system in order to write. `hosts/desktop` has it natively, and `hosts/node` under Node.
#pragma once

#include <filesystem>
#include <string_view>

namespace ledge {

bool errors_go_to_terminal();
/// Says it in a box, if the game was started by a click and has no terminal.
void show_if_unseen(const std::string& error);

/// Whether the system would let this process write to the file or into the folder.
bool can_write(const std::filesystem::path& path);
/// Whether the file's permissions say that it is not to be changed. An administrator could do so all the same.
bool is_marked_read_only(const std::filesystem::path& path);
/// Whether both name one file, which need not exist yet.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);
/// With those above it. A failure shows when a file is written there.
void make_folder(const std::filesystem::path& folder);
/// Writes beside the file, flushes, and renames: a kill or a full disk leaves the old file or the new one. A stream is
/// added to instead. Throws std::system_error.
void write_atomically(const std::filesystem::path& path, std::string_view text);
/// Whether it is a device, a pipe, or something that this process has open, as /dev/stdout is.
bool is_stream(const std::filesystem::path& path);

} // namespace ledge
