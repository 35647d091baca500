#include "hosts/cli/picture.hpp"

#include "hosts/cli/console.hpp"
#include "hosts/cli/report_text.hpp"
#include "hosts/cli/svg.hpp"

#include <fmt/format.h>

namespace ledge {
namespace {

using namespace svg;

constexpr double page_width = 1600;
constexpr double margin = 48;
constexpr double header_height = 96;
constexpr double ruler_height = 26;
constexpr const char* route_color = "#1d6fe0";
constexpr const char* alarm_color = "#d62246";
constexpr const char* tight_color = "#b45309";
constexpr const char* reached_color = "#c4ecc4";
constexpr const char* trap_color = "#f7b2c0";
constexpr const char* guess_color = "#e879f9";
constexpr const char* question_color = "#a21caf";
constexpr const char* lift_color = "#8b5cf6";
constexpr const char* between_rooms_color = "#d5dae4";
constexpr const char* thing_color = "#0e8fa3";
constexpr std::array<const char*, surface_names.size()> surface_colors{"#55657f", "#a9713c", "#e0b878", "#19a974",
                                                                       alarm_color};

class Picture {
public:
    explicit Picture(const Report& report)
        : report_(report), course_(report.course), level_(course_.level()), solution_(report.solution),
          to_editor_{1 / report.loaded.scale} {
        // Whole regions of a generated level come out as two strips each; small maps are enlarged.
        constexpr double most_strips = 200;
        constexpr double widest_world = 6; // A world is easier to read in one piece, unless it is a long row.
        const double aspect = level_.bounds.width / level_.bounds.height;
        strips_ =
            static_cast<int>(std::clamp(std::ceil(std::min(level_.bounds.width / 4800, aspect)), 1.0, most_strips));
        if (report.loaded.rooms.size() > 1 && aspect < widest_world) strips_ = 1;
        strip_width_ = level_.bounds.width / strips_;
        scale_ = std::min({page_width / strip_width_, 2400 / level_.bounds.height, 1.0});
    }

    std::string draw(const std::string& source, std::string_view verdict) {
        std::vector<double> tops{header_height};
        for (int strip = 0; strip < strips_; ++strip)
            tops.push_back(tops.back() + part_of(strip).height * scale_ + ruler_height);
        const Rect page{0, 0, page_width + 2 * margin, tops.back() + margin};
        Node root = add(document_, "svg",
                        {{"xmlns", "http://www.w3.org/2000/svg"},
                         {"width", n(page.width)},
                         {"height", n(page.height)},
                         {"font-family", "sans-serif"}});
        add_rect(root, page, "#fff");
        add_header(root, source, verdict);
        add_level(add(root.append_child("defs"), "g", {{"id", "level"}}));
        for (int strip = 0; strip < strips_; ++strip) add_strip(root, strip, tops[static_cast<std::size_t>(strip)]);
        return text_of_document(document_);
    }

private:
    static void add_header(Node root, const std::string& source, std::string_view verdict) {
        // A verdict's reasons go on a second line.
        const std::size_t reasons = std::min(verdict.find("; "), verdict.size());
        const std::string title = join({source, ": ", verdict.substr(0, reasons)});
        add_text(root, {margin, 26}, title, text_color, title.size() > 150 ? 12 : 17);
        add_text(root, {margin, 46}, std::string(verdict.substr(std::min(reasons + 2, verdict.size()))), text_color,
                 14);
        const std::initializer_list<std::pair<const char*, const char*>> legend{
            {"solid", surface_colors[0]},  {"one-way", surface_colors[1]},
            {"ladder", surface_colors[2]}, {"spring", surface_colors[3]},
            {"hazard", surface_colors[4]}, {"lift", lift_color},
            {"thing", thing_color},        {"coin", "#f5b301"},
            {"route", route_color},        {"tight press", tight_color},
            {"guess", guess_color},        {"may reach", reached_color},
            {"trap", trap_color}};
        double x = margin;
        for (const auto& [name, color] : legend) {
            add_rect(root, {x, 56, 12, 12}, color);
            add_text(root, {x + 17, 67}, name);
            x += 96;
        }
    }

    void add_level(Node group) const {
        add_rect(group, level_.bounds, "#f1f5fa");
        add_area(group, solution_.reached, reached_color);
        for (const auto* traps : {&solution_.doubtful_traps, &solution_.traps})
            for (const Trap& trap : *traps) add_area(group, trap.area, trap_color);
        for (const Collider& c : level_.colliders) {
            const Rect& r = c.box;
            const char* color =
                lies_between_rooms(c) ? between_rooms_color : surface_colors[static_cast<std::size_t>(c.surface)];
            add(group, "polygon",
                {{"points", fmt::format("{0},{2} {1},{3} {1},{4} {0},{5}", n(r.left), n(r.right()), n(c.top_at(r.left)),
                                        n(c.top_at(r.right())), n(c.bottom_at(r.right())), n(c.bottom_at(r.left)))},
                 {"fill", color},
                 {"stroke", color},
                 {"stroke-width", n(1 / scale_)}});
        }
        for (const Lift& lift : level_.lifts) {
            add_rect(group, lift.path(), lift_color).append_attribute("opacity") = "0.18";
            add_rect(group, lift.box, lift_color);
        }
        for (const Thing& thing : course_.things()) add_thing(group, thing);
        for (const Assumption& assumption : report_.loaded.guesswork.assumptions) {
            std::vector<Rect> boxes;
            boxes.reserve(assumption.area.size());
            for (const Collider& shape : assumption.area) boxes.push_back(shape.box);
            if (assumption.stake != Assumption::Stake::help)
                add_area(group, boxes, guess_color).append_attribute("opacity") = "0.35";
        }
        add_route(group);
        for (const Vec2 coin : level_.coins)
            add(group, "circle", {{"cx", n(coin.x)}, {"cy", n(coin.y)}, {"r", n(coin_radius)}, {"fill", "#f5b301"}});
    }

    bool lies_between_rooms(const Collider& c) const {
        const Vec2 middle = c.box.center();
        return !c.wall_jump && report_.loaded.rooms.size() > 1 &&
               !report_.loaded.room_at(middle)->box.contains(to_editor_.apply(middle));
    }

    void outline_rooms(Node root, const Rect& part, const Transform& to_page) const {
        for (const Landmark& room : report_.landmarks) {
            if (room.kind != Landmark::Kind::room || !room.box.touches(part)) continue;
            const Rect box = to_page.apply(
                Rect::between(part.nearest(room.box.position()), part.nearest(room.box.position() + room.box.size())));
            const char* color = room.is_unreachable ? alarm_color : text_color;
            add_rect(root, box, "none").append_attribute("stroke") = color;
            const std::string name = room.name + (room.is_unreachable ? ": cannot be reached" : "");
            add_halo(add_text(root, box.position() + Vec2{4, 13}, name, color, 11));
        }
    }

    static Node add_area(Node group, std::span<const Rect> boxes, const char* color) {
        std::string path;
        for (const Rect& r : boxes)
            path += fmt::format("M{:.0f} {:.0f}h{:.0f}v{:.0f}h-{:.0f}z", r.left, r.top, r.width, r.height, r.width);
        return add(group, "path", {{"d", path}, {"fill", color}});
    }

    void add_thing(Node group, const Thing& thing) const {
        const char* color = thing.kind->influence == Influence::hurts ? alarm_color : thing_color;
        const bool is_solid = thing.kind->collider != nullptr && thing.kind->collider(thing).surface == Surface::solid;
        if (thing.way) add_rect(group, thing.area(), color).append_attribute("opacity") = "0.15";
        add_rect(group, thing.box_at(0), color).append_attribute("opacity") = is_solid ? "1" : "0.5";
        if (thing.kind->has_target)
            add(group, "path",
                {{"d", fmt::format("M{} {}L{} {}", n(thing.box.center().x), n(thing.box.center().y), n(thing.target.x),
                                   n(thing.target.y))},
                 {"stroke", color},
                 {"stroke-width", n(1 / scale_)},
                 {"stroke-dasharray", n(4 / scale_)}});
    }

    void add_route(Node group) const {
        for (const auto& line : report_.route_lines()) {
            std::string points;
            for (const Vec2 point : line) points += fmt::format("{:.0f},{:.0f} ", point.x, point.y);
            add(group, "polyline",
                {{"points", points}, {"fill", "none"}, {"stroke", route_color}, {"stroke-width", n(1.2 / scale_)}});
        }
    }

    /// In the editor's pixels, at a whole number of tiles.
    void add_grid(Node root, const Rect& part, const Transform& to_page) const {
        double step = world_tile;
        while (step * scale_ < 64) step *= 2;
        const double pixels = std::exp2(std::round(std::log2(to_editor_.scale * step)));
        step = pixels / to_editor_.scale;
        const Rect frame = to_page.apply(part);
        std::string lines;
        for (double index = std::ceil(part.left / step); index * step < part.right(); ++index) {
            const double x = to_page.apply(Vec2{index * step, 0}).x;
            lines += fmt::format("M{} {}v{}", n(x), n(frame.top), n(frame.height + 4));
            add_text(root, {x + 2, frame.bottom() + 13}, fmt::format("{:.0f}", index * pixels + 0.0), "#667", 11);
        }
        for (double index = std::ceil(part.top / step); index * step < part.bottom(); ++index) {
            const double y = to_page.apply(Vec2{0, index * step}).y;
            lines += fmt::format("M{} {}h{}", n(frame.left - 4), n(y), n(frame.width + 4));
            add_text(root, {frame.left - 6, y + 4}, fmt::format("{:.0f}", index * pixels + 0.0), "#667", 11)
                .append_attribute("text-anchor") = "end";
        }
        add(root, "path", {{"d", lines}, {"stroke", "#8894ad"}, {"stroke-width", "0.5"}, {"opacity", "0.5"}});
    }

    /// Of a level in several strips, each shows only the heights at which it has something.
    Rect part_of(int strip) const {
        const Rect& bounds = level_.bounds;
        const Rect whole{bounds.left + strip * strip_width_, bounds.top, strip_width_, bounds.height};
        std::optional<Rect> used;
        const auto use = [&](const Rect& box) {
            if (box.touches(whole)) used = used.value_or(box).united(box);
        };
        for (const Collider& c : course_.world().colliders())
            if (c.box.top > bounds.top) use({c.box.left, c.box.top, c.box.width, std::min(c.box.height, 100.0)});
        for (const Lift& lift : level_.lifts) use(lift.path());
        for (const Thing& thing : level_.things) use(Rect::around(thing.area().foot(), {}));
        for (const Vec2 coin : level_.coins) use(Rect::around(coin, {}));
        if (!used || strips_ == 1) return whole;
        return Rect::between(whole.nearest({whole.left, used->top - 300}),
                             whole.nearest({whole.right(), used->bottom() + 60}));
    }

    void add_strip(Node root, int strip, double top) const {
        const Rect part = part_of(strip);
        const Transform to_page{scale_, Vec2{margin, top} - part.position() * scale_};
        const Rect frame = to_page.apply(part);
        const Node view =
            add(root, "svg",
                {{"x", n(frame.left)},
                 {"y", n(frame.top)},
                 {"width", n(frame.width)},
                 {"height", n(frame.height)},
                 {"viewBox", fmt::format("{} {} {} {}", n(part.left), n(part.top), n(part.width), n(part.height))}});
        add(view, "use", {{"href", "#level"}});
        add_grid(root, part, to_page);
        outline_rooms(root, part, to_page);
        name_things(root, part, to_page);
        const auto mark = [&](Vec2 place, const char* color, const std::string& label) {
            if (!part.grown(0, 400).contains(place)) return;
            const Vec2 at = to_page.apply(place);
            add(root, "circle",
                {{"cx", n(at.x)},
                 {"cy", n(at.y)},
                 {"r", "9"},
                 {"fill", "none"},
                 {"stroke", color},
                 {"stroke-width", "2"}});
            Node text = add_text(root, at + Vec2{0, -14}, label, color);
            text.append_attribute("text-anchor") = at.x < 100 ? "start" : at.x > page_width - 100 ? "end" : "middle";
            add_halo(text);
        };
        const auto at = [&](Vec2 place) {
            const Vec2 pixels = report_.loaded.in_editor(place);
            return fmt::format("({}, {})", std::llround(pixels.x), std::llround(pixels.y));
        };
        if (!report_.loaded.lacks_start()) mark(level_.start, text_color, "start");
        for (const Candidate& candidate : report_.loaded.candidates)
            mark(candidate.at, question_color,
                 fmt::format("{}? {} {}", Meaning(candidate.role).name(), candidate.label, at(candidate.at)));
        for (const std::size_t index : solution_.hangs_on)
            if (const Assumption& one = report_.loaded.guesswork.assumptions[index]; one.at != level_.start)
                mark(one.at, question_color, one.label + "?");
        for (const Landmark& landmark : report_.landmarks)
            if (landmark.is_unreachable && landmark.kind != Landmark::Kind::room)
                mark(landmark.box.foot(), alarm_color, "cannot be reached");
        for (const Rect& flag : level_.flags) mark(flag.foot(), text_color, "flag");
        for (const Rect& goal : level_.goals)
            mark(report_.loaded.is_map ? goal.center() : goal.foot(), text_color, "goal");
        for (const JumpWindow& window : solution_.windows)
            mark(window.place, tight_color, fmt::format("{} ms at {}", window.milliseconds(), at(window.place)));
        for (const Trap& trap : solution_.traps)
            mark(trap.place, alarm_color, fmt::format("{} at {}", name_in(trap_names, trap.kind), at(trap.place)));
        for (const Trap& trap : solution_.doubtful_traps)
            mark(trap.place, tight_color, "perhaps a trap at " + at(trap.place));
        if (const auto& end = solution_.dead_end) {
            if (length(end->miss - end->place) * scale_ > 60) mark(end->miss, alarm_color, "nearest miss");
            mark(end->place, alarm_color, "stuck at " + at(end->place));
        }
        for (std::size_t coin = 0; coin < solution_.coins.size() && solution_.verdict == Verdict::beatable; ++coin)
            if (!is_reached(solution_.coins[coin])) mark(level_.coins[coin], alarm_color, "missed");
    }

    /// Of things that lie close together, only the first is named.
    void name_things(Node root, const Rect& part, const Transform& to_page) const {
        std::vector<Rect> labels;
        for (const Thing& thing : course_.things()) {
            const Rect box = thing.box_at(0);
            const std::string name =
                thing.word.empty() ? std::string(thing.kind->name) : join({thing.kind->name, " ", thing.word});
            const Rect label = Rect::standing_on(to_page.apply(Vec2{box.center().x, box.top}),
                                                 {6.0 * static_cast<double>(name.size()), 10});
            if (!part.contains(box.center()) ||
                std::ranges::any_of(labels, [&](const Rect& other) { return other.touches(label); }))
                continue;
            constexpr Vec2 clearance{24, 60};
            labels.push_back(thing.kind->collider != nullptr ? label.grown(clearance.x, clearance.y) : label);
            Node text = add_text(root, label.foot() - Vec2{0, 3}, name, "#0b6675", 10);
            text.append_attribute("text-anchor") = "middle";
            add_halo(text);
        }
    }

    const Report& report_;
    const Course& course_;
    const Level& level_;
    const Solution& solution_;
    Transform to_editor_;
    pugi::xml_document document_;
    int strips_;
    double strip_width_;
    double scale_;
};

} // namespace

std::string picture_of(const Report& report) {
    return Picture(report).draw(one_line(report.source), verdict_text(report));
}

} // namespace ledge
