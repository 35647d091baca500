#include "hosts/cli/map_sources.hpp"

namespace ledge {
namespace {

namespace fs = std::filesystem;

struct CheckedProject {
    Project project;
    std::vector<fs::path> given{}; ///< Its maps among the command's files.
    std::string note{};
};

// A mapping of version 1 was shared by maps that it knew nothing of, so a label that matches nothing is no error there.
void check_labels(CheckedProject& checked, const FileReader& reader) {
    const Project& project = checked.project;
    const bool is_own_file = same_word(project.mapping.file.filename().string(), project_file_name);
    auto unmatched = find_unmatched(project, checked.given, reader);
    if (unmatched && (is_own_file || !project.patterns.empty())) {
        std::vector<fs::path> all = project.maps();
        all.insert(all.end(), checked.given.begin(), checked.given.end());
        unmatched = find_unmatched(project, all, reader);
    }
    if (unmatched && (is_own_file || project.version > 1)) throw InputError(project.mapping.file, *unmatched);
    if (unmatched) checked.note = unmatched->in(project.mapping.file.string());
}

} // namespace

MapSources::MapSources(const SourceOptions& options, FileReader reader) : reader_(std::move(reader)) {
    std::map<fs::path, CheckedProject> projects;
    const auto project_over = [&](const fs::path& folder) -> CheckedProject* {
        const auto file = options.mapping.empty() ? find_project(folder) : fs::path(options.mapping);
        if (!file) return nullptr;
        if (!projects.contains(*file)) projects.emplace(*file, CheckedProject{parse_project(reader_(*file), *file)});
        return &projects.at(*file);
    };

    CheckedProject* whole = options.files.empty() ? project_over("") : nullptr;
    std::vector<fs::path> files(options.files.begin(), options.files.end());
    if (whole != nullptr) files = whole->project.maps();
    std::vector<const CheckedProject*> owners;
    for (const fs::path& file : files) {
        CheckedProject* owner = whole != nullptr ? whole : project_over(file.parent_path());
        Mapping mapping = owner != nullptr ? owner->project.mapping_for(file) : Mapping{};
        if (owner != nullptr) owner->given.push_back(file);
        if (same_word(file.extension().string(), ".ledge"))
            mapping = {.min_window = mapping.min_window, .all_coins = mapping.all_coins};
        if (!options.level.empty()) mapping.level = options.level;
        if (options.start) mapping.start = parse_marker(*options.start);
        if (options.goal) mapping.goal = parse_marker(*options.goal);
        entries_.push_back({file.string(), std::move(mapping), ""});
        owners.push_back(owner);
    }
    for (auto& [file, project] : projects) check_labels(project, reader_);
    for (std::size_t index = 0; index < owners.size(); ++index)
        if (owners[index] != nullptr) entries_[index].note = owners[index]->note;
}

LoadedLevel MapSources::load(std::size_t index) const {
    const Entry& entry = entries_[index];
    LoadedLevel loaded = load_draft(entry.file, entry.mapping, reader_);
    if (!entry.note.empty()) loaded.notes.push_back(entry.note);
    return loaded;
}

} // namespace ledge
