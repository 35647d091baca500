#include "src/core/shape.hpp"

#include <ledge/queries.hpp>

#include <array>

namespace ledge {
namespace {

/// Calls `visit(shape, found)` for what the query wants near `area`.
template <typename Visit> void each_wanted(const World& world, const Rect& area, const Query& query, Visit visit) {
    const auto offer = [&](const Shape& shape, Id id) {
        if (std::ranges::find(query.surfaces, shape.surface) != query.surfaces.end())
            visit(shape, Found{id, shape.surface, shape.box.rect()});
    };
    each_collider(world, area, query.filter,
                  [&](const Collider& collider) { offer(Shape::of(collider), collider.id); });
    world.visit(
        area, [](std::uint32_t) {},
        [&](std::uint32_t index) {
            const Lift& lift = world.lifts()[index];
            if (allows(query.filter, lift.id))
                offer(Shape::of(lift, no_lift, query.tick.value_or(world.tick())), lift.id);
        });
}

/// Finds where a ray stops. Tested against each shape alone, a ray would slip through the seam or the shared corner of
/// two tiles, or meet a side that the next tile hides. So it is taken as two lines, a hair to its left and to its
/// right, and stops where both are blocked. A line never meets a hidden side first.
class RayCast {
public:
    RayCast(const Rect& ray, Vec2 delta)
        : ray_(ray), delta_(delta), hair_(Vec2{delta.y, -delta.x} * (2 * contact_tolerance / length(delta))) {}

    void offer(const Shape& shape, const Found& found) {
        auto left = shape.pass(ray_, delta_, hair_);
        auto right = shape.pass(ray_, delta_, -hair_);
        // A shape with no thickness blocks each line for only an instant, and not for the same one.
        if (left && right) left->leave = right->leave = std::max(left->leave, right->leave);
        if (left) add(shape, {*left, found, 0, right.has_value()});
        if (right) add(shape, {*right, found, 1, left.has_value()});
    }

    std::optional<CastHit> first_hit() const {
        std::array<const Block*, 2> longest{};
        for (const Block& block : blocks_) {
            const Block* other = longest[1 - block.side];
            if (other != nullptr && other->leave >= block.enter && !(block.is_leaving && other->is_leaving)) {
                const Block& hit = slant_instead_of(block.is_leaving ? *other : block);
                const auto [share, normal] = starts_inside(0) && starts_inside(1) ? Crossing{0} : hit.crossing;
                return CastHit{hit.found, share, ray_.position() + delta_ * share, normal};
            }
            const Block*& own = longest[block.side];
            if (own == nullptr || block.leave > own->leave) own = &block;
        }
        return std::nullopt;
    }

private:
    struct Block : Transit {
        Found found;
        unsigned side; ///< 0 or 1: which line it blocks.
        bool is_whole; ///< The same shape blocks the other line too.
    };

    void add(const Shape& shape, Block block) {
        auto& [share, normal] = block.crossing;
        if (normal != Vec2{}) normal = shape.true_normal(ray_.moved(delta_ * share), delta_, normal);
        if (shape.surface == Surface::one_way && normal.y >= 0) return;
        // Of two that begin together, the one that blocks both lines goes last, and so gives the hit. Any other tie
        // keeps the order in which they were found, which a sort would leave to each standard library.
        const auto order = [](const Block& one) { return std::pair(one.enter, one.is_whole); };
        blocks_.insert(std::ranges::upper_bound(blocks_, order(block), {}, order), block);
    }

    /// Where two pieces of a slope join, the corner of the tile below them comes to the surface, but has no face there.
    const Block& slant_instead_of(const Block& hit) const {
        const auto slant = std::ranges::find_if(blocks_, [&](const Block& block) {
            const auto& [share, normal] = block.crossing;
            return normal.x != 0 && normal.y != 0 &&
                   std::abs(share - hit.crossing.share) * length(delta_) <= contact_tolerance;
        });
        return slant != blocks_.end() ? *slant : hit;
    }

    bool starts_inside(unsigned side) const {
        const double just_before = -contact_tolerance / length(delta_);
        return std::ranges::any_of(blocks_, [&](const Block& block) {
            return block.side == side && block.enter < just_before && block.leave >= just_before;
        });
    }

    Rect ray_;
    Vec2 delta_;
    Vec2 hair_;
    std::vector<Block> blocks_; ///< In the order in which the ray enters them.
};

/// Finds where a box stops.
class BoxCast {
public:
    BoxCast(const Rect& box, Vec2 delta) : box_(box), delta_(delta) {}

    void offer(const Shape& shape, const Found& found) {
        const bool is_inside = shape.overlaps(Extent::of(box_));
        const auto crossing = is_inside ? Crossing{0} : shape.cross(box_, delta_);
        if (!crossing || (shape.surface == Surface::one_way && crossing->normal.y >= 0)) return;
        const Rect stopped = box_.moved(delta_ * crossing->share);
        const CastHit hit{found, crossing->share, stopped.position(),
                          is_inside ? Vec2{} : shape.true_normal(stopped, delta_, crossing->normal)};
        // A box that lands on one tile just as its corner meets the next has hit the floor, and no wall.
        const bool is_tie = first_ && length(hit.position - first_->position) <= contact_tolerance;
        const Touching touching = is_inside ? Touching::inside : touching_of(shape, hit);
        if (first_ && (is_tie ? touching <= touching_ : hit.share >= first_->share)) return;
        first_ = hit;
        touching_ = touching;
    }

    std::optional<CastHit> first_hit() const { return first_; }

private:
    enum class Touching : std::uint8_t { corner, face, inside };

    /// It is on a face if, pressed straight in, the box would overlap the shape.
    Touching touching_of(const Shape& shape, const CastHit& hit) const {
        constexpr double depth = 16 * contact_tolerance;
        const Rect pressed = box_.moved(delta_ * hit.share - hit.normal * depth);
        return shape.overlaps(Extent::of(pressed)) ? Touching::face : Touching::corner;
    }

    Rect box_;
    Vec2 delta_;
    std::optional<CastHit> first_;
    Touching touching_ = Touching::corner;
};

// The way is searched in parts that double in length, so that a long cast with an early hit looks only at what is near.
template <typename Cast>
std::optional<CastHit> sweep(const World& world, const Rect& box, Vec2 delta, const Query& query) {
    Cast cast(box, delta);
    std::optional<CastHit> first;
    for (double from = 0, to = 1.0 / 64; from < 1 && !(first && first->share < from); from = to, to *= 2) {
        const Rect part = box.moved(delta * from).united(box.moved(delta * to)).grown(4 * contact_tolerance);
        each_wanted(world, part, query, [&](const Shape& shape, const Found& found) { cast.offer(shape, found); });
        first = cast.first_hit();
    }
    return first;
}

} // namespace

std::optional<CastHit> cast_ray(const World& world, Vec2 from, Vec2 delta, const Query& query) {
    return cast_box(world, Rect::around(from, {}), delta, query);
}

std::optional<CastHit> cast_box(const World& world, const Rect& box, Vec2 delta, const Query& query) {
    const bool sweeps_a_line = delta != Vec2{} && box.width * delta.y == 0 && box.height * delta.x == 0;
    return sweeps_a_line ? sweep<RayCast>(world, box, delta, query) : sweep<BoxCast>(world, box, delta, query);
}

std::vector<Found> overlapping(const World& world, const Rect& area, const Query& query) {
    std::vector<Found> all;
    each_wanted(world, area, query, [&](const Shape& shape, const Found& found) {
        if (shape.overlaps(Extent::of(area))) all.push_back(found);
    });
    return all;
}

} // namespace ledge
