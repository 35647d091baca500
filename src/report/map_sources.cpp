#include <ledge/maps/tuning_file.hpp>
#include <ledge/report/map_sources.hpp>

#include <fmt/format.h>

namespace ledge {

namespace fs = std::filesystem;

MapSources::MapSources(const MapOptions& options, FileReader reader)
    : options_(options), reader_(std::move(reader)), whole_(options.files.empty() ? project_over("") : nullptr),
      levels_(read_levels()) {
    for (auto& [file, read] : projects_) check_lines(read);
    if (options.tuning.empty()) return;
    tuning_text_ = reader_(options.tuning);
    is_tuned_ = gives_a_hero(tuning_text_, options.tuning);
}

const Project* MapSources::project_over(const fs::path& folder) {
    const auto [entry, is_new] = by_folder_.try_emplace(folder);
    if (!is_new) return entry->second;
    const auto file = options_.mapping.empty() ? find_project(folder) : fs::path(options_.mapping);
    if (!file) return nullptr;
    if (!projects_.contains(*file)) {
        const std::string text = reader_(*file);
        projects_.emplace(*file, ReadProject{text, parse_project(text, *file)});
    }
    return entry->second = &projects_.at(*file).project;
}

Mapping MapSources::mapping_for(const MapName& name) {
    const Project* project =
        whole_ != nullptr ? whole_ : project_over((name.world.empty() ? name.file : name.world).parent_path());
    Mapping mapping = project != nullptr ? project->mapping_for(name) : Mapping{};
    if (!options_.level.empty()) mapping.level = options_.level;
    if (options_.start) std::tie(mapping.start, mapping.start_line) = std::pair(parse_marker(*options_.start), 0);
    if (options_.goal) std::tie(mapping.goal, mapping.goal_line) = std::pair(parse_marker(*options_.goal), 0);
    // Whoever names just that level wants it.
    const bool is_the_one_file = options_.files.size() == 1 && name.file == options_.files.front();
    if (is_the_one_file && (name.level.empty() || same_word(name.level, options_.level))) mapping.is_skipped = false;
    return mapping;
}

LevelSet MapSources::read_levels() {
    const std::vector<fs::path> files =
        whole_ != nullptr ? whole_->maps() : std::vector<fs::path>(options_.files.begin(), options_.files.end());
    // A fault in a project is one of the whole call, and so must not wait for a map to be read.
    for (const fs::path& file : files) mapping_for({file});
    const auto settings = [&](const MapName& name) { return mapping_for(name); };
    return {files, settings, reader_, whole_ != nullptr || projects_.empty()};
}

// A mapping of version 1 was shared by maps that it knew nothing of, so a line with no effect is no error there.
void MapSources::check_lines(ReadProject& read) const {
    const Project& project = read.project;
    const bool is_own_file = same_word(project.mapping.file.filename().string(), project_file_name);
    const auto others = [&] {
        return is_own_file || !project.patterns.empty() ? project.maps() : std::vector<fs::path>{};
    };
    const auto unmatched = find_unmatched(project, levels_, others, reader_);
    if (unmatched && (is_own_file || project.version > 1)) throw InputError(project.mapping.file, *unmatched);
    if (unmatched) read.note = unmatched->in(project.mapping.file.string());
}

std::string MapSources::name(std::size_t index) const {
    const LevelSet::Entry& entry = entries()[index];
    const auto is_of_the_file = [&](std::size_t other) {
        return other < size() && entries()[other].file == entry.file;
    };
    const bool is_one_of_several = !entry.level.empty() && (is_of_the_file(index - 1) || is_of_the_file(index + 1));
    return entry.file.string() + (is_one_of_several ? "#" + entry.level : "");
}

std::string_view MapSources::project_text(std::size_t index) const {
    const auto found = projects_.find(entries()[index].mapping.file);
    return found != projects_.end() ? std::string_view(found->second.text) : "";
}

LoadedLevel MapSources::load(std::size_t index) const {
    LoadedLevel loaded = levels_.load(index);
    if (const auto found = projects_.find(entries()[index].mapping.file);
        found != projects_.end() && !found->second.note.empty())
        loaded.notes.push_back(found->second.note);
    if (!is_tuned_) return loaded;
    loaded.hero = parse_tuning(tuning_text_, options_.tuning, {loaded.hero.value_or(Tuning{})}).movement;
    loaded.hero_question.reset();
    return loaded;
}

LoadedLevel MapSources::load_first() const {
    if (size() == 0)
        throw InputError(options_.files.front(),
                         "has no level" + (skipped().empty() ? "" : ": " + skipped().front().reason));
    LoadedLevel loaded = load(0);
    if (size() > 1)
        loaded.notes.push_back(fmt::format("this is {}, the first of {} levels; --level names another",
                                           quote(entries().front().level), size()));
    return loaded;
}

} // namespace ledge
