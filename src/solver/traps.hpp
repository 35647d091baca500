// Names the pockets that a proof leaves.
#pragma once

#include "src/solver/proof.hpp"

namespace ledge::solver {

/// One for each place, with an empty claim for its walk. A pocket that is met in several layers counts once.
std::vector<Trap> describe_traps(Context& context, const Survey& survey, std::span<const Proof::Pocket> pockets);

} // namespace ledge::solver
