#include "hosts/page/desk.hpp"

#include "hosts/page/views.hpp"

#include <ledge/maps/file_search.hpp>

namespace ledge {
namespace {

Vec2 place_in(const Json& point, const LoadedLevel& loaded) {
    return Vec2{point.at(0).get<double>(), point.at(1).get<double>()} * loaded.scale;
}

/// A project checks a `.ledge` level only if it is named. Whoever drops nothing else means those.
MapOptions options_for(const std::string& text) {
    MapOptions options{.mapping = std::string(project_file_name)};
    if (parse_project(text, project_file_name).maps().empty())
        for (const auto& file : files_like("**/*.ledge")) options.files.push_back(file.string());
    return options;
}

} // namespace

Desk::Desk(std::string text) : text_(std::move(text)) {
    maps_ = std::make_unique<const MapSources>(options_for(text_), [this](const std::filesystem::path& file) {
        return file == project_file_name ? text_ : read_file(file);
    });
}

std::size_t Desk::index_of(const std::string& level_name) const {
    for (std::size_t level = 0; level < maps_->size(); ++level)
        if (maps_->name(level) == level_name) return level;
    throw std::runtime_error("there is no level " + quote(level_name));
}

Json Desk::list() const {
    Json list{{"levels", Json::array()}, {"skipped", Json::array()}};
    for (std::size_t level = 0; level < maps_->size(); ++level)
        list["levels"].push_back({{"name", maps_->name(level)}, {"file", maps_->entries()[level].file.string()}});
    for (const auto& [name, reason] : maps_->skipped()) list["skipped"].push_back({{"name", name}, {"reason", reason}});
    return list;
}

Json Desk::scene(std::size_t level) const {
    const Report report = opened(level);
    const Mapping& mapping = maps_->entries()[level].mapping;
    Json view = scene_view(report, art_of(*maps_, level, report.loaded), mapping);
    view["hero"]["isLevelsOwn"] = has_own_hero(mapping, parse_project(text_, project_file_name));
    return view;
}

Json Desk::check(std::size_t level, std::uint64_t effort, const std::function<bool(std::uint64_t)>& on_progress) const {
    const Mapping& mapping = maps_->entries()[level].mapping;
    Report report = examine(*maps_, level, maps_->load(level), standards_of(mapping),
                            {.budget = effort * default_budget, .on_progress = on_progress, .maps_reach = true});
    Json view = result_view(report, mapping);
    make_answers_pastable(report, text_);
    view["json"] = json_of(report);
    return view;
}

Json Desk::film(std::size_t level, const Json& run) const {
    const Report report = opened(level);
    if (run.contains("inputs")) return film_view(report, inputs_in(run["inputs"]));
    return film_view(report, run_to(report.course, place_in(run.at("to"), report.loaded)));
}

Json Desk::playable(std::size_t level, const Json& from) const {
    const Report report = opened(level);
    Level changed = report.course.level();
    if (!from.is_null()) changed.start = free_place(report.course, place_in(from, report.loaded));
    // A level must have an end to be played. This one lies where nobody can get.
    if (!has_end(changed)) changed.goals.push_back({changed.bounds.left, changed.bounds.top - 10 * headroom, 1, 1});
    const Course course(std::move(changed), report.course.base_tuning());
    if (const auto& fault = course.fault()) throw std::runtime_error(fault->message);
    return replay_text(course, record(course, {}));
}

Edit Desk::edit_for(std::size_t level, const Json& wish) const {
    if (wish.contains("answer")) return {{wish["answer"]}};
    if (wish.contains("reply")) return {{line_for_reply(wish["reply"], wish.at("guess"))}};
    if (wish.contains("leaveOut")) {
        const LevelSet::Entry& entry = maps_->entries()[level];
        const MapName name{entry.file, wish["leaveOut"] == "level" ? entry.level : ""};
        return {{parse_project(text_, project_file_name).mapping_for(name).own_key + "skip = true"}};
    }
    if (wish.contains("hero"))
        return giving_hero(wish["hero"], parse_project(text_, project_file_name), maps_->entries()[level].mapping);
    const Report report = opened(level);
    if (!report.loaded.is_map)
        throw std::runtime_error("a .ledge file has its own start and goal; change them in the file");
    const Vec2 place = place_in(wish.at("at"), report.loaded);
    const Mapping& mapping = maps_->entries()[level].mapping;
    if (wish.at("marker") == "goal") return placing(Role::goal, place, report.loaded, mapping);
    return placing(Role::start, free_place(report.course, place), report.loaded, mapping);
}

bool Desk::loads(std::size_t level) const {
    try {
        maps_->load(level);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

Json Desk::edit(std::size_t level, const Json& wish) const {
    const Edit edit = edit_for(level, wish);
    const Desk changed(edited(text_, edit, project_file_name));
    // Figures that are out of range show only when a level is made with them.
    for (std::size_t index = 0; index < changed.maps_->size(); ++index)
        if (changed.maps_->name(index) == maps_->name(level) && loads(level)) changed.maps_->load(index);
    return {{"answers", edit.answers}, {"dropped", edit.dropped}};
}

Json apply_edits(std::string text, const Json& edits) {
    Json misfits = Json::array();
    for (std::size_t index = 0; index < edits.size(); ++index) try {
            text = edited(text, {edits[index].at("answers"), edits[index].at("dropped")}, project_file_name);
        } catch (const InputError&) {
            misfits.push_back(index);
        }
    return {{"text", text}, {"misfitIndices", misfits}};
}

} // namespace ledge
