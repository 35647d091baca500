// A route to the goal that takes as many coins as it can.
#pragma once

#include "src/solver/bounds.hpp"
#include "src/solver/route.hpp"

namespace ledge::solver {

struct TourWish {
    std::vector<bool> coins; ///< Whether each is worth going for.
    Inputs opening{};        ///< What the tour begins with.
};

/// It has no fall after its opening. `route` gives the order of the coins.
std::optional<Inputs> tour_coins(Context& context, const Places& places, Bounds& bounds, const Route& route,
                                 const TourWish& wish);

} // namespace ledge::solver
