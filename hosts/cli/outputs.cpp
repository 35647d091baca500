#include "hosts/cli/outputs.hpp"

#include "hosts/cli/console.hpp"
#include "hosts/output.hpp"

#include <ledge/level/text.hpp>
#include <ledge/maps/disk.hpp>
#include <ledge/report/picture.hpp>
#include <ledge/report/tables.hpp>

namespace ledge {
namespace {

namespace fs = std::filesystem;

/// By how it begins, since the name may be anything. An empty file holds nothing to lose.
bool is_of_kind(const fs::path& path, OutputKind kind) {
    constexpr std::size_t telling_bytes = 16'384;
    std::string start;
    try {
        start = disk::read(path, telling_bytes);
    } catch (const std::system_error&) {
        return false;
    }
    if (start.empty()) return true;
    if (kind == OutputKind::route) return LineReader(start).header("ledge-replay", UINT32_MAX) > 0;
    if (kind != OutputKind::picture)
        return start.starts_with(kind == OutputKind::junit ? junit_opening : index_opening);
    return begins_like_a_picture(start);
}

} // namespace

void Outputs::claim(const fs::path& path, OutputKind kind) {
    if (path.empty() || is_stream(path)) return;
    for (const fs::path& other : claimed_)
        if (is_same_file(path, other)) throw InputError(path, "is named for two outputs, and one would be lost");
    claimed_.push_back(path);

    const fs::path folder = disk::true_path(path).parent_path();
    if (disk::is_folder(path)) throw InputError(path, "is a folder");
    if (!disk::is_folder(folder)) throw InputError(path, "cannot be written: there is no such folder");
    if (!can_write(folder)) throw InputError(path, "cannot be written: its folder is read-only");
    if (!disk::exists(path)) return;
    if (is_marked_read_only(path) || !can_write(path)) throw InputError(path, "is read-only, and is left as it is");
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
    if (disk::exists(path) || disk::status(path).is_link) throw InputError(path, "exists, and is left as it is");
}

void write_new(const fs::path& path, std::string_view text) {
    write_atomically(path, text);
    print(join({"wrote ", path.string(), "\n"}));
}

} // namespace ledge
