#include "hosts/cli/outputs.hpp"

#include "hosts/cli/console.hpp"
#include "hosts/desktop/files.hpp"
#include "hosts/desktop/system.hpp"

#include <ledge/level/text.hpp>

#include <fstream>

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// By how it begins, since the name may be anything. An empty file holds nothing to lose.
bool is_of_kind(const fs::path& path, OutputKind kind) {
    std::ifstream file(path, std::ios::binary);
    std::string start(16'384, '\0');
    start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
    if (start.empty()) return file.eof();
    if (kind == OutputKind::route) return LineReader(start).header("ledge-replay", UINT32_MAX) > 0;
    if (kind != OutputKind::picture)
        return start.starts_with(kind == OutputKind::junit ? junit_opening : index_opening);
    return start.starts_with("<?xml version=\"1.0\"?>\n<svg ") &&
           start.find("<defs>\n<g id=\"level\">") != std::string::npos;
}

} // namespace

void Outputs::claim(const fs::path& path, OutputKind kind) {
    if (path.empty() || is_stream(path)) return;
    for (const fs::path& other : claimed_)
        if (is_same_file(path, other)) throw InputError(path, "is named for two outputs, and one would be lost");
    claimed_.push_back(path);

    std::error_code absent;
    const fs::file_status status = fs::status(path, absent);
    const fs::path folder = fs::weakly_canonical(fs::absolute(path), absent).parent_path();
    if (fs::is_directory(status)) throw InputError(path, "is a folder");
    if (!fs::is_directory(folder, absent)) throw InputError(path, "cannot be written: there is no such folder");
    if (!can_write(folder)) throw InputError(path, "cannot be written: its folder is read-only");
    if (!fs::exists(status)) return;
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none || !can_write(path))
        throw InputError(path, "is read-only, and is left as it is");
    if (kind != OutputKind::level && !is_of_kind(path, kind))
        throw InputError(path, join({"is not a ",
                                     kind == OutputKind::route     ? "replay"
                                     : kind == OutputKind::picture ? "picture that Ledge drew"
                                                                   : "report that Ledge wrote",
                                     ", and would be lost; name another file"}));
}

FileReader Outputs::reader() const {
    return [this](const fs::path& path) {
        for (const fs::path& output : claimed_)
            if (is_same_file(path, output))
                throw InputError(path, "is an input of this call, and would be lost; name another output");
        return read_file(path);
    };
}

void refuse_to_replace(const fs::path& path) {
    if (std::error_code absent; fs::exists(fs::symlink_status(path, absent)))
        throw InputError(path, "exists, and is left as it is");
}

void write_new(const fs::path& path, std::string_view text) {
    write_atomically(path, text);
    print(join({"wrote ", path.string(), "\n"}));
}

} // namespace ledge
