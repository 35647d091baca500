// The inputs that lead to each state of a search, as a tree. Where nothing that moves has been near since the hero last
// stood at rest, a search may put the clock on at will: the trail turns that into a longer rest.
#pragma once

#include "src/solver/context.hpp"

#include <deque>

namespace ledge::solver {

struct Script {
    std::uint32_t delay = 0; ///< Ticks by which its start must be put off.
    Inputs inputs{};
};

class Trail {
public:
    static constexpr std::uint32_t root = 0;

    /// `rests`: it ends with the hero at rest in a calm place.
    std::uint32_t add(std::uint32_t parent, std::uint32_t delay, std::span<const Input> inputs, bool rests);
    std::span<const Input> inputs_of(std::uint32_t link) const {
        return std::span(pool_).subspan(links_[link].first, links_[link].ticks);
    }
    std::uint32_t delay_of(std::uint32_t link) const { return links_[link].delay; }
    /// From the root.
    Script script_to(std::uint32_t link) const;

private:
    struct Link {
        std::uint32_t parent = root;
        std::uint32_t first = 0;
        std::uint32_t ticks = 0;
        std::uint32_t delay : 31 = 0;
        std::uint32_t rests : 1 = 0;
    };

    std::deque<Link> links_{1};
    Inputs pool_;
};

/// Whether the hero stands where nothing that moves ever comes, with no countdown running.
bool is_calm(const Context& context, const State& state);
/// Lets go of everything until only the clock changes, adding to `inputs`. Returns false, and changes nothing, if the
/// hero does not come to such a rest in a calm place.
bool come_to_rest(Context& context, State& state, Inputs& inputs);

} // namespace ledge::solver
