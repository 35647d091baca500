// Settles the holds from which the survey found no way on: by finding one, or by searching every input wherever one
// might begin. Whole levels and traps are shown to be dead ends in this one way.
#pragma once

#include "src/solver/catchment.hpp"
#include "src/solver/flood.hpp"
#include "src/solver/survey.hpp"

#include <map>

namespace ledge::solver {

class Proof {
public:
    /// Holds that are stuck, and that lead to or from each other.
    struct Pocket {
        std::vector<std::uint32_t> nodes; ///< Earliest first.
        Doubt doubt = Doubt::none;        ///< `none`: shown to be stuck.
    };

    Proof(Context& context, Survey& survey) : context_(context), simulator_(context.simulator), survey_(survey) {}

    /// Goes on until the survey has the goal, or none is left to try. Returns why a goal that it lacks may still be
    /// reached.
    Doubt find_goal(std::uint64_t last_step);
    /// For a survey that has the goal: the pockets that are left when every way out that can be found has been added.
    std::vector<Pocket> find_pockets(std::uint64_t last_step);
    /// For a coin that no edge with a way on touches. What it finds is added to the survey.
    CoinFate settle_coin(std::uint32_t coin, std::uint64_t last_step);
    /// The coarsest that was relied on; 0 if no search was needed.
    double resolution() const { return resolution_; }

private:
    /// The result of searching from some holds.
    struct Finding {
        bool is_news = false; ///< A run was added to the survey, so nodes may have other numbers.
        Doubt doubt = Doubt::none;
        bool has_touched_coin = false;
    };
    /// The result of one search of every input.
    struct Sweep {
        std::optional<Script> way{};
        std::uint32_t from = Graph::none;
        Doubt doubt = Doubt::none;
        bool has_touched_coin = false;
        bool was_needed = true; ///< Some hold lay in the catchment.
    };
    /// Holds with one layer and one flag that is kept apart.
    using Group = std::vector<std::uint32_t>;
    using GroupName = std::pair<std::uint64_t, std::int32_t>;
    using Catchments = std::map<GroupName, Catchment>;

    GroupName group_name(const State& state) const {
        return {simulator_.setting(state).layer, survey_.graph().kept_flag(state.flag)};
    }
    std::vector<Pocket> pockets() const;
    std::vector<Group> groups_of(std::span<const std::uint32_t> nodes) const;
    bool free_the_easy_ones(std::uint64_t last_step);
    bool search_from_large_ones(std::span<const Pocket> all, std::uint64_t last_step);
    bool look_closer(std::span<const Pocket> all, std::uint64_t last_step);
    bool is_goal_sealed_off();
    void add_flags(Catchment& catchment, const std::function<bool(std::size_t)>& helps) const;
    bool look_closer_at_the_front(std::uint64_t last_step);
    Finding settle(const Pocket& pocket, std::uint64_t last_step);
    Flood::Task way_out(const State& start, const std::vector<bool>& is_inside);
    /// `done` are those of groups that have been searched.
    Finding search(const Group& group, Catchment& catchment, const Catchments& done, Flood::Task task,
                   std::uint64_t last_step);
    Sweep sweep(const Group& group, Catchment& catchment, const Flood::Task& task, double resolution,
                std::uint64_t last_step);
    Finding add_news(std::uint32_t from, const Script& way, std::uint32_t coin);
    void add_ways_out(Catchment& catchment, const State& state, const Rect& area);
    Doubt try_other_changes(Flood& flood, const Group& sources, const Catchment& catchment, std::uint64_t last_step);

    Context& context_;
    Simulator& simulator_;
    Survey& survey_;
    KeyTable<int> times_found_; ///< By the start and the length of a way.
    double resolution_ = 0;
};

} // namespace ledge::solver
