#include "hosts/page/views.hpp"

#include <ledge/maps/disk.hpp>

namespace ledge {
namespace {

/// Turns world units into the map's pixels, to a hundredth.
struct Pixels {
    double scale;

    double operator()(double units) const { return std::round(units / scale * 100) / 100; }
    Json operator()(Vec2 point) const { return {(*this)(point.x), (*this)(point.y)}; }
    Json operator()(const Rect& box) const {
        return {(*this)(box.left), (*this)(box.top), (*this)(box.width), (*this)(box.height)};
    }
    template <typename Item> Json operator()(const std::optional<Item>& item) const {
        return item ? (*this)(*item) : Json();
    }
    template <typename Item> Json operator()(const std::vector<Item>& items) const {
        Json list = Json::array();
        for (const Item& item : items) list.push_back((*this)(item));
        return list;
    }
};

template <typename Items, typename View> Json list_of(const Items& items, View view) {
    Json list = Json::array();
    for (const auto& item : items) list.push_back(view(item));
    return list;
}

Json figures_view(const std::vector<InkedPath>& figures, Pixels pixels) {
    return list_of(figures, [&](const InkedPath& figure) {
        return Json{{"ink", figure.ink}, {"box", pixels(figure.box)}, {"path", figure.path}, {"scale", pixels.scale}};
    });
}

Json marks_view(const Report& report) {
    return list_of(marks_of(report), [&](const Mark& mark) {
        return Json{{"kind", name_in(mark_names, mark.kind)},
                    {"at", Pixels{report.loaded.scale}(mark.at)},
                    {"label", mark.label}};
    });
}

Json art_view(const Art& art, Pixels pixels) {
    Json sprites = Json::array();
    for (const Art::Sprite& sprite : art.sprites) {
        for (const Vec2 vector : {sprite.across, sprite.down, sprite.corner})
            for (const double units : {vector.x, vector.y}) sprites.push_back(pixels(units));
        sprites.push_back(sprite.tile);
        sprites.push_back(sprite.opacity);
    }
    const auto tile_view = [](const Art::Tile& tile) {
        return Json{{"image", tile.image}, {"source", Pixels{1}(tile.source)}};
    };
    const auto path_of = [](const std::filesystem::path& file) { return disk::true_path(file).string(); };
    return {{"images", list_of(art.images, [&](const Art::Image& image) { return path_of(image.file); })},
            {"tiles", list_of(art.tiles, tile_view)},
            {"sprites", std::move(sprites)},
            {"leftOut", list_of(art.left_out, path_of)},
            {"isWhole", art.is_whole()}};
}

Json hero_view(const Report& report, const Mapping& mapping) {
    // A jump is drawn to a little below its take-off, since most land lower.
    const Tuning& hero = report.course.tuning();
    const Pixels pixels{report.loaded.scale};
    // A tuning holds these two only by way of others, so they would come back a little off.
    const auto figure = [&](const char* key, double units) {
        return mapping.hero.contains(key) ? mapping.hero.at(key) : std::round(pixels(units));
    };
    return {{"isGiven", report.loaded.hero.has_value()},
            {"isLedges", mapping.has_ledges_hero},
            {"width", pixels(hero.width)},
            {"height", pixels(hero.height)},
            {"run_speed", pixels(hero.top_speed)},
            {"gravity", figure("gravity", hero.gravity())},
            {"jump_speed", figure("jump_speed", hero.jump_speed())},
            {"isBySpeed", mapping.hero.contains("jump_speed")},
            {"jump_height", pixels(hero.jump_height)},
            {"air_jumps", hero.air_jumps},
            {"wall_jump", hero.wall_jump},
            {"dash", hero.dash},
            {"other_moves", mapping.has_other_moves},
            {"arc", pixels(jump_arc(hero, hero.jump_height))}};
}

Json inquiry_view(const Inquiry& inquiry, Pixels pixels) {
    constexpr std::size_t most_boxes = 5000;
    const auto choice_view = [&](const Choice& choice) {
        return Json{{"text", choice.text}, {"answer", choice.answer}, {"at", pixels(choice.at)}};
    };
    std::vector<Rect> area = inquiry.area;
    area.resize(std::min(area.size(), most_boxes));
    return {{"topic", name_in(topic_names, inquiry.topic)},
            {"text", inquiry.text},
            {"choices", list_of(inquiry.choices, choice_view)},
            {"at", pixels(inquiry.at)},
            {"area", pixels(area)},
            {"guessesFigures", inquiry.guesses_figures}};
}

/// A run that the page keeps, and gives back when it is to be watched.
Json run_of(const Recording& recording) {
    std::string text;
    write_recording(text, recording);
    return recording.inputs.empty() ? Json() : Json{{"inputs", text}};
}

/// The run that shows what a remark is about, if there can be one.
Json run_for(const Remark& remark, const Report& report) {
    if (remark.trap != nullptr) return run_of(remark.trap->walk);
    if (!remark.at || remark.is_out_of_reach) return {};
    const Vec2 place = *remark.at;
    const auto passes_there = [&](const std::vector<Vec2>& line) {
        return std::ranges::any_of(line, [&](Vec2 point) { return length(point - place) < 2 * world_tile; });
    };
    // A run that only leads to a tight press would end before it.
    if (remark.kind == Remark::Kind::window && std::ranges::any_of(report.route_lines(), passes_there))
        return run_of(report.solution.route);
    return {{"to", Pixels{report.loaded.scale}(place)}};
}

Json findings_view(const Report& report) {
    const Pixels pixels{report.loaded.scale};
    Json findings = Json::array();
    for (const Remark& remark : remarks_on(report, Wording::plain))
        if (remark.kind != Remark::Kind::question)
            findings.push_back({{"kind", name_in(remark_names, remark.kind)},
                                {"text", remark.text},
                                {"fails", remark.fails},
                                {"at", pixels(remark.at)},
                                {"run", run_for(remark, report)}});
    return findings;
}

bool ran_out_of_steps(const Solution& solution) {
    const auto is_short_of_steps = [](Doubt doubt) { return doubt == Doubt::budget; };
    return is_short_of_steps(solution.doubt) || is_short_of_steps(solution.doubt_of_survey) ||
           std::ranges::any_of(solution.doubtful_traps, is_short_of_steps, &Trap::doubt);
}

} // namespace

Json legend_view() {
    const auto ink_view = [](const InkStyle& style) {
        return Json{{"name", style.name},       {"fill", style.fill},
                    {"opacity", style.opacity}, {"opacityOverArt", style.opacity_over_art},
                    {"line", style.line},       {"lineWidth", style.line_width},
                    {"dash", style.dash}};
    };
    const auto role_view = [](const Meaning& meaning) {
        return Json{{"name", meaning.name()}, {"caption", role_caption(meaning.name())}};
    };
    return {{"inks", list_of(ink_styles(), ink_view)},
            {"paper", paper_color},
            {"veil", art_veil},
            {"roles", list_of(meanings(), role_view)},
            {"newProject", new_project_text}};
}

Json scene_view(const Report& report, const Art& art, const Mapping& mapping) {
    const Pixels pixels{report.loaded.scale};
    const auto room_view = [](const MapRoom& room) { return Json{{"name", room.name}, {"box", Pixels{1}(room.box)}}; };
    return {{"bounds", pixels(report.course.level().bounds)},
            {"rooms", list_of(report.loaded.rooms, room_view)},
            {"figures", figures_view(figures_of_level(report), pixels)},
            {"marks", marks_view(report)},
            {"art", art_view(art, pixels)},
            {"hero", hero_view(report, mapping)},
            {"isMap", report.loaded.is_map},
            {"hasStart", !report.loaded.lacks_start()}};
}

Json result_view(const Report& report, const Mapping& mapping) {
    const Pixels pixels{report.loaded.scale};
    const Solution& solution = report.solution;
    const bool has_tight_press = solution.verdict == Verdict::beatable && !solution.windows.empty() &&
                                 solution.windows.front().ticks < tight_window;
    return {{"verdict", word_for(solution.verdict, Wording::plain)},
            {"passes", report.passes()},
            {"brief", brief_text(report, Wording::plain)},
            {"summary", verdict_text(report, Wording::plain)},
            {"traps", solution.traps.size()},
            {"tightPress", has_tight_press ? Json(solution.windows.front().milliseconds()) : Json()},
            {"ranOutOfSteps", ran_out_of_steps(solution)},
            {"figures", figures_view(figures_of_findings(report), pixels)},
            {"marks", marks_view(report)},
            {"questions",
             list_of(inquiries_of(report, mapping), [&](const Inquiry& one) { return inquiry_view(one, pixels); })},
            {"findings", findings_view(report)},
            {"route", run_of(solution.route)},
            {"roles", roles_text(report.loaded, Wording::plain)}};
}

Json film_view(const Report& report, std::span<const Input> inputs) {
    const Pixels pixels{report.loaded.scale};
    const auto frame_view = [&](const FilmFrame& frame) {
        return Json{{"hero", pixels(frame.hero)}, {"lifts", pixels(frame.lifts)}, {"movers", pixels(frame.movers)}};
    };
    return {{"framesPerSecond", film_frames_per_second},
            {"frames", inputs.empty() ? Json::array() : list_of(film_of(report.course, inputs), frame_view)}};
}

Inputs inputs_in(const Json& text) {
    LineReader reader(text.get_ref<const std::string&>());
    return read_recording(reader, recording_version).inputs;
}

} // namespace ledge
