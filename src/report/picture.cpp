#include "src/report/svg_art.hpp"

#include <ledge/report/drawing.hpp>
#include <ledge/report/picture.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>

namespace ledge {
namespace {

using namespace svg;

constexpr double page_width = 1600;
constexpr double margin = 48;
constexpr double header_height = 96;
constexpr double ruler_height = 26;
constexpr const char* alarm_color = "#c0183c";
constexpr std::array<const char*, mark_names.size()> mark_colors{text_color, "#a21caf", "#9a4a06", alarm_color};

std::string share(double value) { return fmt::format("{:.2f}", value); }

/// `pixel` is the length of one pixel of the picture, in the units of the node.
void paint(Node node, const InkStyle& style, bool is_over_art, double pixel) {
    const auto set = [&](const char* name, std::string_view value) {
        node.append_attribute(name) = std::string(value).c_str();
    };
    set("fill", style.fill.empty() ? "none" : style.fill);
    if (!style.fill.empty()) set("fill-opacity", share(is_over_art ? style.opacity_over_art : style.opacity));
    // With smooth edges, the paper would show between two figures of the ground.
    if (style.line.empty()) {
        set("shape-rendering", "crispEdges");
        return;
    }
    set("stroke", style.line);
    set("stroke-width", n(style.line_width * pixel));
    set("stroke-linejoin", "round");
    if (style.dash > 0) set("stroke-dasharray", n(style.dash * pixel));
}

/// Gives every id in a picture a suffix, so that it can share a file with others.
void rename_ids(Node node, const std::string& suffix) {
    for (const char* name : {"id", "href"})
        if (pugi::xml_attribute value = node.attribute(name);
            !value.empty() && !std::string_view(value.value()).starts_with("data:"))
            value = (value.value() + suffix).c_str();
    for (const Node child : node.children()) rename_ids(child, suffix);
}

class Picture {
public:
    Picture(const Report& report, const Art& art)
        : report_(report), art_(art), course_(report.course), level_(course_.level()),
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
        const Node definitions = root.append_child("defs");
        add_level(add(definitions, "g", {{"id", "level"}}));
        define_tiles(definitions, art_);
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
        double x = margin;
        for (const InkStyle& style : ink_styles()) {
            if (style.name.empty()) continue;
            const std::string sample =
                fmt::format(fmt::runtime(style.fill.empty() ? "M{} 62h16" : "M{} 56h16v12h-16z"), x);
            paint(add(root, "path", {{"d", sample}}), style, false, 0.6);
            add_text(root, {x + 21, 67}, std::string(style.name));
            x += 48 + 6.5 * static_cast<double>(style.name.size());
        }
    }

    void add_level(Node group) const {
        std::vector<InkedPath> figures;
        std::ranges::merge(figures_of_level(report_), figures_of_findings(report_), std::back_inserter(figures), {},
                           &InkedPath::ink, &InkedPath::ink);
        for (const InkedPath& figure : figures)
            paint(add(group, "path", {{"d", figure.path}}), style_of(figure.ink), art_.is_whole(), 1 / scale_);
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
        add(root, "path", {{"d", lines}, {"stroke", "#8894ad"}, {"stroke-width", "0.5"}, {"opacity", "0.3"}});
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
        add_rect(view, part, paper_color);
        add_sprites(view, art_, part, 1 / scale_);
        if (!art_.sprites.empty())
            add_rect(view, part, paper_color).append_attribute("opacity") = share(art_veil).c_str();
        add(view, "use", {{"href", "#level"}});
        add_grid(root, part, to_page);
        outline_rooms(root, part, to_page);
        name_things(root, part, to_page);
        add_marks(root, part, to_page);
    }

    /// A label goes above its mark, or else higher or below. Where all three places are taken, it is left out.
    void add_marks(Node root, const Rect& part, const Transform& to_page) const {
        std::vector<Rect> labels;
        for (const Mark& mark : marks_) {
            if (!part.grown(0, 400).contains(mark.at)) continue;
            const Vec2 at = to_page.apply(mark.at);
            const char* color = mark_colors.at(static_cast<std::size_t>(mark.kind));
            for (const auto& [stroke, width] : {std::pair("#fff", "4"), std::pair(color, "2")})
                add(root, "circle",
                    {{"cx", n(at.x)},
                     {"cy", n(at.y)},
                     {"r", "8"},
                     {"fill", "none"},
                     {"stroke", stroke},
                     {"stroke-width", width}});
            const Vec2 pixels = report_.loaded.in_editor(mark.at);
            const std::string label =
                mark.kind == Mark::Kind::place
                    ? mark.label
                    : fmt::format("{} at ({}, {})", mark.label, std::llround(pixels.x), std::llround(pixels.y));
            const double width = 7.0 * static_cast<double>(label.size());
            const double middle = std::max(std::min(at.x, page_width + 2 * margin - width / 2), width / 2);
            for (const double rise : {14.0, 28.0, -24.0}) {
                const Rect room = Rect::standing_on({middle, at.y - rise}, {width, 12});
                if (std::ranges::any_of(labels, [&](const Rect& other) { return other.touches(room); })) continue;
                labels.push_back(room);
                Node text = add_text(root, room.foot(), label, color);
                text.append_attribute("text-anchor") = "middle";
                add_halo(text);
                break;
            }
        }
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
    const Art& art_;
    const Course& course_;
    const Level& level_;
    Transform to_editor_;
    std::vector<Mark> marks_ = marks_of(report_);
    pugi::xml_document document_;
    int strips_;
    double strip_width_;
    double scale_;
};

} // namespace

std::string picture_of(const Report& report, const Art& art) {
    const Art none;
    return Picture(report, can_hold(art) ? art : none)
        .draw(one_line(report.source), verdict_text(report, Wording::plain));
}

std::string stacked_pictures(std::span<const std::string> pictures) {
    pugi::xml_document all;
    Node root = add(all, "svg", {{"xmlns", "http://www.w3.org/2000/svg"}});
    double top = 0;
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        pugi::xml_document one;
        one.load_string(pictures[index].c_str());
        Node copy = root.append_copy(one.document_element());
        copy.append_attribute("y") = n(top).c_str();
        top += copy.attribute("height").as_double();
        if (index > 0) rename_ids(copy, fmt::format("-{}", index));
    }
    root.append_attribute("width") = root.first_child().attribute("width").value();
    root.append_attribute("height") = n(top).c_str();
    return text_of_document(all);
}

bool begins_like_a_picture(std::string_view start) {
    return start.starts_with("<?xml version=\"1.0\"?>\n<svg ") &&
           start.find("<defs>\n<g id=\"level\">") != std::string_view::npos;
}

} // namespace ledge
