#include "game/generator/sprint/rock.hpp"

namespace ledge::sprint {
namespace {

/// The box is lower than the spikes are drawn, so a near miss is a miss.
constexpr double spike_height = 12;
constexpr double deepest_roof = 12 * tile;
constexpr std::size_t no_foothold = SIZE_MAX;

/// Rock that hangs together with the room's frame, or else is left out.
struct Mass {
    Rect box;
    std::size_t foothold = no_foothold;
    bool has_spikes = false;
    bool is_held = false;
};

bool share_columns(const Rect& a, const Rect& b) { return a.left < b.right() && b.left < a.right(); }

class Mason {
public:
    Mason(const Phrase& phrase, const Brief& brief, SeededRandom& random)
        : phrase_(phrase), brief_(brief), random_(random), rock_{{}, std::vector<bool>(phrase.footholds.size())} {}

    Rock build() {
        plan_supports();
        if (brief_.way_out == Heading::up) plan_buttress();
        plan_pit_floors();
        hold_masses();
        for (const Mass& mass : masses_)
            if (mass.is_held) build_mass(mass);
        build_bed();
        build_side_walls();
        build_fixtures();
        if (brief_.has_roof) build_roof();
        return std::move(rock_);
    }

private:
    // Masses

    /// Down to the room's base, or to the first flight that passes under it.
    Rect reaching_down(Rect box, std::size_t foothold) const {
        double bottom = brief_.base();
        for (const Lane& lane : phrase_.lanes)
            if (!lane.serves(foothold) && share_columns(lane.box, box) && lane.box.top >= box.top)
                bottom = std::min(bottom, round_down(lane.box.top - half_tile / 2, tile));
        box.height = std::max(bottom - box.top, box.height);
        return box;
    }

    void plan_supports() {
        for (std::size_t index = 0; index < phrase_.footholds.size(); ++index)
            if (const Foothold& foothold = phrase_.footholds[index]; foothold.has_rock())
                masses_.push_back({reaching_down(foothold.box, index), index});
        for (const Fixture& fixture : phrase_.fixtures)
            if (fixture.element == Element::walker) masses_.push_back({reaching_down(fixture.box, no_foothold)});
    }

    /// Beyond the spring that leads up and out, rock fills the corner if no flight needs it. That holds the spring too.
    void plan_buttress() {
        const std::size_t last = phrase_.last_foothold;
        const Rect& spring = phrase_.footholds[last].box;
        const int direction = spring.center().x > phrase_.footholds[last - 1].box.center().x ? 1 : -1;
        const double wall = edge_of(brief_.box, direction);
        const double face = edge_of(phrase_.exit.box, direction);
        const Rect corner = box_between(face, wall, brief_.box.top, spring.bottom() - brief_.box.top);
        const Rect link = box_between(edge_of(spring, direction), face, spring.top, tile);
        const auto is_crossed = [&](const Lane& lane) {
            return !lane.serves(last) && aabb_overlaps(lane.box, corner.united(link));
        };
        if (std::ranges::any_of(phrase_.lanes, is_crossed)) return;
        masses_.push_back({reaching_down(corner, last)});
        masses_.push_back({reaching_down(link, last)});
    }

    /// Between two footholds of rock, a floor with spikes. Where those two hang over a lower flight, it joins them into
    /// one shelf. Over a cellar it is often left out, which leaves a chasm.
    void plan_pit_floors() {
        const bool has_chasms = brief_.has_cellar && random_.chance(0.7);
        const double depth = tile * random_.integer(2, 4);
        for (std::size_t first = 0, last = 1; last <= phrase_.last_foothold; ++last) {
            if (!phrase_.footholds[last].has_rock()) continue;
            const Rect& a = phrase_.footholds[first].box;
            const Rect& b = phrase_.footholds[last].box;
            double lowest = 0;
            for (; first < last; ++first) lowest = std::max({lowest, b.top, phrase_.footholds[first].box.top});
            const Rect gap =
                Rect::between({std::min(a.right(), b.right()), lowest}, {std::max(a.left, b.left), lowest + tile});
            const auto floor = gap.width > 0 ? pit_floor(gap, depth) : std::nullopt;
            if (floor && !(has_chasms && floor->bottom() == brief_.base()))
                masses_.push_back({*floor, no_foothold, true});
        }
    }

    /// At about `depth` below `gap`, wherever it and its spikes are clear of every flight.
    std::optional<Rect> pit_floor(const Rect& gap, double depth) const {
        const auto is_walked = [&](const Fixture& fixture) {
            return fixture.element == Element::walker && share_columns(fixture.box, gap) &&
                   fixture.box.top == gap.top + 2 * tile;
        };
        if (std::ranges::any_of(phrase_.fixtures, is_walked)) return std::nullopt;
        for (const double down : {depth, 2 * tile, depth + 2 * tile}) {
            const Rect floor = gap.moved({0, down});
            const Rect with_spikes = floor.united(floor.moved({0, -tile}));
            const auto is_in_the_way = [&](const Lane& lane) { return aabb_overlaps(lane.box, with_spikes); };
            const auto is_buried = [&](const Foothold& foothold) { return aabb_overlaps(foothold.box, with_spikes); };
            const auto is_doubled = [&](const Mass& mass) {
                return mass.has_spikes && aabb_overlaps(mass.box.grown(0, tile), with_spikes);
            };
            if (std::ranges::none_of(masses_, is_doubled) && floor.top < brief_.box.bottom() - tile &&
                std::ranges::none_of(phrase_.lanes, is_in_the_way) &&
                std::ranges::none_of(phrase_.footholds, is_buried))
                return reaching_down(floor, no_foothold);
        }
        return std::nullopt;
    }

    void hold_masses() {
        const Rect inside = brief_.inside();
        for (Mass& mass : masses_)
            mass.is_held =
                mass.box.bottom() >= brief_.bed() || mass.box.left <= inside.left || mass.box.right() >= inside.right();
        const auto are_joined = [](const Rect& a, const Rect& b) {
            return aabb_overlaps(a.grown(1, -half_tile / 2), b);
        };
        for (std::size_t round = 0; round < masses_.size(); ++round)
            for (Mass& mass : masses_)
                for (const Mass& other : masses_)
                    mass.is_held = mass.is_held || (other.is_held && are_joined(mass.box, other.box));
    }

    void build_mass(const Mass& mass) {
        Rect box = mass.box;
        bool is_smooth = brief_.is_fortress;
        if (mass.foothold != no_foothold) {
            const Foothold& foothold = phrase_.footholds[mass.foothold];
            rock_.holds[mass.foothold] = true;
            is_smooth = (is_smooth || foothold.footing == Element::pillar) && !foothold.is_climbed;
            if (foothold.has_surface())
                box = Rect::between({box.left, box.top + surface_thickness}, {box.right(), box.bottom()});
        }
        add_solid(box, is_smooth);
        if (mass.has_spikes) spike_open_parts(box);
    }

    /// Wherever no other mass stands on this floor.
    void spike_open_parts(const Rect& floor) {
        const auto is_covered = [&](double x) {
            return x >= floor.right() || std::ranges::any_of(masses_, [&](const Mass& mass) {
                       return mass.is_held && mass.box.contains({x, floor.top - 1});
                   });
        };
        double left = floor.left;
        for (int quarter = 0; quarter * quarter_tile <= floor.width; ++quarter) {
            const double x = floor.left + quarter * quarter_tile;
            if (!is_covered(x)) continue;
            if (x > left) add_spikes(left, x, floor.top - spike_height);
            left = x + quarter_tile;
        }
    }

    // The frame

    /// It has spikes, so that every miss ends at once.
    void build_bed() {
        const Rect bed{brief_.box.left, brief_.bed(), brief_.box.width, tile};
        add_solid(bed, brief_.is_fortress);
        spike_open_parts(bed.grown(-tile, 0));
    }

    void build_side_walls() {
        for (const int side : {-1, 1}) {
            const double x = edge_of(brief_.box, side);
            const bool is_entrance = side == -direction_of(brief_.way_in);
            if (brief_.is_crossing() && (is_entrance ? brief_.is_open_behind : brief_.is_open_ahead)) continue;
            add_solid(box_between(x, x - side * tile, brief_.summit(), brief_.base() - brief_.summit()),
                      brief_.is_fortress);
        }
    }

    void build_fixtures() {
        for (const auto& [element, box, to] : phrase_.fixtures) {
            if (element == Element::wall_jump) add_solid(box, false);
            if (element != Element::hop) continue;
            add_solid({box.left, box.top, box.width, box.height - half_tile}, brief_.is_fortress);
            add_spikes(box.left, box.right(), box.bottom() - half_tile);
        }
    }

    // The roof

    /// How far down the roof may hang between two places.
    double room_for_roof(double left, double right) const {
        double lowest = brief_.box.top + deepest_roof;
        for (const Lane& lane : phrase_.lanes)
            if (share_columns(lane.box, {left - tile, 0, right - left + 2 * tile, 0}))
                lowest = std::min(lowest, lane.box.top - tile);
        return std::max(round_down(lowest - brief_.box.top, tile), tile);
    }

    /// Its blocks from left to right. They follow the run at a distance.
    std::vector<Rect> plan_roof() {
        const Rect inside = brief_.inside();
        std::vector<Rect> blocks;
        double left = inside.left;
        while (left < inside.right()) {
            const double right = end_of_roof_block(left);
            const double share = std::min(random_.range(0.45, 1.35), 1.0);
            const double depth = std::max(round_down(share * room_for_roof(left, right), tile), tile);
            blocks.push_back({left, brief_.box.top, right - left, depth});
            left = right;
        }
        return blocks;
    }

    /// No crack may be left between a block and the room's side, or what hangs from the roof.
    double end_of_roof_block(double left) {
        constexpr double crack = 2 * tile;
        double right = left + tile * random_.integer(3, 6);
        if (brief_.inside().right() - right < crack) right = brief_.inside().right();
        for (const Fixture& fixture : phrase_.fixtures) {
            if (fixture.box.top != brief_.box.top) continue;
            const double edge = fixture.box.left > left ? fixture.box.left : fixture.box.right();
            if (edge > left && edge < right + crack) right = edge;
        }
        return right;
    }

    /// Rock slopes from one height to the next, and masonry steps.
    void build_roof() {
        const std::vector<Rect> blocks = plan_roof();
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const Rect& block = blocks[index];
            const auto slope_to = [&](std::size_t other) {
                if (other >= blocks.size() || brief_.is_fortress) return 0.0;
                return std::clamp(block.height - blocks[other].height, 0.0, tile);
            };
            if (aabb_overlaps(block, phrase_.entrance.box) || aabb_overlaps(block, phrase_.exit.box)) {
                add_solid(block, brief_.is_fortress);
            } else {
                add_teeth(block);
                add_sloped(block, slope_to(index - 1), slope_to(index + 1));
            }
        }
    }

    /// Spikes hang only where the roof is as near to a flight as it may be, and the more often the harder the room is.
    void add_teeth(const Rect& block) {
        const bool is_near_a_flight = block.height > tile && block.height < deepest_roof &&
                                      block.height == room_for_roof(block.left, block.right());
        const Rect teeth{block.left + tile, block.bottom(), block.width - 2 * tile, spike_height};
        if (is_near_a_flight && is_in_the_open(teeth) && random_.chance(brief_.challenge))
            add_spikes(teeth.left, teeth.right(), teeth.top);
    }

    /// With its lower corners cut off by so much.
    void add_sloped(const Rect& block, double left_cut, double right_cut) {
        add_solid({block.left + left_cut, block.top, block.width - left_cut - right_cut, block.height},
                  brief_.is_fortress);
        if (left_cut > 0)
            rock_.colliders.push_back(
                {.box = {block.left, block.top, left_cut, block.height}, .bottom = {left_cut, 0}});
        if (right_cut > 0)
            rock_.colliders.push_back(
                {.box = {block.right() - right_cut, block.top, right_cut, block.height}, .bottom = {0, right_cut}});
    }

    bool is_in_the_open(const Rect& box) const {
        return std::ranges::none_of(rock_.colliders, [&](const Collider& other) {
            return aabb_overlaps(other.box, box.grown(0, half_tile).moved({0, half_tile}));
        });
    }

    /// Without what the room's two passages cut out of it.
    void add_solid(const Rect& box, bool is_smooth) {
        if (box.width <= 0 || box.height <= 0) return;
        for (const Rect& hole : {phrase_.entrance.box, brief_.is_last ? Rect{} : phrase_.exit.box}) {
            if (hole.width == 0 || !aabb_overlaps(box, hole)) continue;
            const Rect cut = Rect::between(box.nearest(hole.position()), box.nearest(hole.position() + hole.size()));
            add_solid(Rect::between(box.position(), {cut.left, box.bottom()}), is_smooth);
            add_solid(Rect::between({cut.right(), box.top}, {box.right(), box.bottom()}), is_smooth);
            add_solid(Rect::between({cut.left, box.top}, {cut.right(), cut.top}), is_smooth);
            add_solid(Rect::between({cut.left, cut.bottom()}, {cut.right(), box.bottom()}), is_smooth);
            return;
        }
        rock_.colliders.push_back({.box = box, .wall_jump = !is_smooth});
    }

    void add_spikes(double left, double right, double top) {
        rock_.colliders.push_back({{left, top, right - left, spike_height}, Surface::hazard});
    }

    const Phrase& phrase_;
    const Brief& brief_;
    SeededRandom& random_;
    Rock rock_;
    std::vector<Mass> masses_;
};

} // namespace

Rock build_rock(const Phrase& phrase, const Brief& brief, SeededRandom& random) {
    return Mason(phrase, brief, random).build();
}

} // namespace ledge::sprint
