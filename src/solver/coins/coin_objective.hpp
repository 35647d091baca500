// What a search for a tour's next coins is looking for.
#pragma once

#include "src/solver/search/objective.hpp"

namespace ledge::solver {

/// A coin below costs less to get to than one as far to the side, and one above may belong to the route below it.
inline constexpr double vertical_discount = 3;

/// Take a few coins, in any order, and get a foothold again. The memory holds a bit for each coin still missing. Above
/// those it counts the enemies that are beaten, since a way on may need one that is far from here.
class CoinObjective : public Objective {
public:
    static constexpr std::size_t most_coins = 24;

    CoinObjective(Context& context, const Reach& jump, std::span<const std::uint32_t> coins, bool goes_straight);

    std::uint32_t all_missing() const { return (1U << boxes_.size()) - 1; }

    Progress observe(const RunEvents& events, std::uint32_t& memory) override;
    double distance(std::uint32_t memory, double shift) override;
    double take_off_penalty(std::uint32_t memory) override;

private:
    /// The way from a coin by the later ones to the last. Without it, taking a coin would seem to lead further away.
    struct Onwards {
        double distance = 0;
        std::vector<std::uint32_t> locks{}; ///< The slot of each door on it.
    };

    DistanceField& field_to(std::size_t coin);
    double distance_onwards(std::size_t coin) const;

    Context& context_;
    const Reach& jump_;
    bool goes_straight_;
    std::span<const std::uint32_t> coins_;
    std::vector<Rect> boxes_;
    std::vector<std::optional<DistanceField>> fields_;
    std::vector<Onwards> onwards_; ///< For each coin.
};

} // namespace ledge::solver
