#include "src/solver/trail.hpp"

namespace ledge::solver {

std::uint32_t Trail::add(std::uint32_t parent, std::uint32_t delay, std::span<const Input> inputs, bool rests) {
    links_.push_back({parent, static_cast<std::uint32_t>(pool_.size()), static_cast<std::uint32_t>(inputs.size()),
                      delay & INT32_MAX, rests ? 1U : 0U});
    pool_.insert(pool_.end(), inputs.begin(), inputs.end());
    return static_cast<std::uint32_t>(links_.size() - 1);
}

Script Trail::script_to(std::uint32_t link) const {
    Script script;
    for (; link != root; link = links_[link].parent) {
        if (links_[link].rests != 0) script.inputs.resize(script.inputs.size() + std::exchange(script.delay, 0));
        const auto inputs = inputs_of(link);
        script.inputs.insert(script.inputs.end(), inputs.rbegin(), inputs.rend());
        script.delay += links_[link].delay;
    }
    std::ranges::reverse(script.inputs);
    return script;
}

bool is_calm(const Context& context, const State& state) {
    return state.hero.grounded() && context.simulator.setting(state).changes.countdowns.empty() &&
           context.movers.period_in(state.hero.box(context.course.tuning())) == 0;
}

bool come_to_rest(Context& context, State& state, Inputs& inputs) {
    State now = state;
    for (std::size_t ticks = 0; ticks < to_ticks(4) && is_calm(context, now); ++ticks) {
        State next = now;
        if (context.simulator.step(next, {}).fate != Fate::alive) return false;
        Character unchanged = now.hero;
        ++unchanged.tick;
        if (next.hero == unchanged && next.setting == now.setting && next.flag == now.flag) {
            state = now;
            inputs.resize(inputs.size() + ticks);
            return true;
        }
        now = next;
    }
    return false;
}

} // namespace ledge::solver
