#include "game/generator/sprint/furnishing.hpp"

#include "game/generator/sprint/rock.hpp"

namespace ledge::sprint {
namespace {

constexpr std::string_view lock_color = "yellow";

class Furnisher {
public:
    Furnisher(const Phrase& phrase, const Brief& brief, SeededRandom& random)
        : phrase_(phrase), brief_(brief), random_(random) {}

    std::optional<Level> furnish() {
        Rock rock = build_rock(phrase_, brief_, random_);
        if (is_flimsy(rock)) return std::nullopt;
        room_.colliders = std::move(rock.colliders);
        room_.rooms = {brief_.box};
        room_.coins = {phrase_.coin};
        for (std::size_t index = 0; index < phrase_.footholds.size(); ++index)
            add_foothold(phrase_.footholds[index], rock.holds[index]);
        for (const Fixture& fixture : phrase_.fixtures) add_fixture(fixture);
        add_entrance();
        add_exit();
        return std::move(room_);
    }

private:
    /// A plank may stand in for the rock of one plain foothold or spring, but not for that under ice or a belt.
    bool is_flimsy(const Rock& rock) const {
        int stand_ins = 0;
        for (std::size_t index = 0; index < phrase_.footholds.size(); ++index) {
            const Foothold& foothold = phrase_.footholds[index];
            if (!foothold.has_rock() || rock.holds[index]) continue;
            if (foothold.has_surface() || ++stand_ins > 1) return true;
        }
        return false;
    }

    Thing& add_thing(std::string_view kind, const Rect& box, std::string_view word = {}) {
        Thing& thing = room_.things.emplace_back(make_thing(kind, box, word));
        // A slab is too thin to be seen as a wall.
        thing.wall_jump = thing.kind->collider == nullptr || kind == "door";
        return thing;
    }
    void add_plank(double left, double width, double top) {
        room_.colliders.push_back({{left, top, width, 12}, Surface::one_way});
    }

    /// Where no rock could be put under it, a plank takes its place.
    void add_foothold(const Foothold& foothold, bool has_rock) {
        const Rect& box = foothold.box;
        const Rect surface{box.left, box.top, box.width, surface_thickness};
        if (foothold.footing == Element::plank || (foothold.has_rock() && !has_rock))
            add_plank(box.left, box.width, box.top);
        switch (foothold.footing) {
        case Element::ice: add_thing("ice", surface); break;
        case Element::belt: add_thing("conveyor", surface).number = foothold.belt; break;
        case Element::crumbling:
            add_thing("crumbling", box).number = round_to(mix(0.8, 0.5, brief_.challenge), 0.05);
            break;
        case Element::spring:
            room_.colliders.push_back({Rect::standing_on({box.center().x, box.top}, {40, 14}), Surface::spring});
            break;
        // It has a way, and so wings, but hovers in one place.
        case Element::flier: add_thing("enemy", {box.left + 2, box.top, 28, 24}).way = Way{}; break;
        default: break;
        }
    }

    void add_fixture(const Fixture& fixture) {
        const Rect& box = fixture.box;
        if (fixture.element == Element::walker) {
            Thing& walker = add_thing("enemy", Rect::standing_on({box.center().x, box.top}, find_kind("enemy")->size));
            walker.number = random_.chance(2 * brief_.challenge) ? 0 : 1;
        }
        if (fixture.element != Element::saw) return;
        constexpr double rest = 0.5;
        const double seconds = round_to(mix(1, 0.6, brief_.challenge), 0.05);
        add_thing("saw", Rect::standing_on(box.foot(), {tile, tile})).way =
            Way{{0, tile - box.height}, seconds, rest, rest / 2};
    }

    /// A flag is as tall and as wide as the way in, so that nobody can miss it. The same holds for the air jump.
    void add_entrance() {
        const Rect& ground = phrase_.footholds.front().box;
        const Passage& entrance = phrase_.entrance;
        const int direction = direction_of(entrance.heading);
        const Vec2 foot{direction != 0 ? edge_of(brief_.box, -direction) + direction * 2.25 * tile
                                       : entrance.box.center().x,
                        ground.top};
        const double height = entrance.heading == Heading::up ? 2 * tile : ground.top - brief_.box.top;
        room_.start = foot + Vec2{brief_.is_first ? tile : 0, 0};
        if (!brief_.is_first)
            room_.flags = {Rect::standing_on(foot, {direction != 0 ? half_tile : entrance.box.width, height})};
        if (entrance.heading == Heading::up) add_plank(entrance.box.left, entrance.box.width, ground.top);
        if (brief_.gives_air_jump)
            add_thing("ability",
                      Rect::standing_on(foot + Vec2{direction * 1.5 * tile, 0},
                                        {direction != 0 ? tile : entrance.box.width, 4 * tile}),
                      name_of(GivenMove::air_jump));
    }

    void add_exit() {
        const Rect& ground = phrase_.footholds[phrase_.last_foothold].box;
        const int direction = direction_of(brief_.way_out);
        const double wall = edge_of(brief_.box, direction);
        if (brief_.is_last)
            room_.goals = {Rect::standing_on({wall - direction * 4.25 * tile, ground.top}, {half_tile, 5 * tile})};
        if (!phrase_.key) return;
        add_thing("key", Rect::around(*phrase_.key, find_kind("key")->size), lock_color);
        add_thing("door", box_between(wall, wall - direction * tile, phrase_.exit.box.top, phrase_.exit.box.height),
                  lock_color)
            .wall_jump = !brief_.is_fortress;
    }

    const Phrase& phrase_;
    const Brief& brief_;
    SeededRandom& random_;
    Level room_;
};

} // namespace

std::optional<Level> furnish(const Phrase& phrase, const Brief& brief, SeededRandom& random) {
    return Furnisher(phrase, brief, random).furnish();
}

} // namespace ledge::sprint
