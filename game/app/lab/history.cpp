#include "game/app/lab/history.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t history_version = 1;

} // namespace

void History::push(const Feel& feel) {
    if (same_values(feel, current())) return;
    steps_.resize(++at_);
    steps_.push_back(feel);
    forget_oldest();
}

void History::insert_before_current(const Feel& feel) {
    steps_.insert(steps_.begin() + static_cast<std::ptrdiff_t>(at_++), feel);
    forget_oldest();
}

void History::forget_oldest() {
    if (steps_.size() <= most_steps) return;
    steps_.erase(steps_.begin());
    --at_;
}

// The first step has every value, and each later one those that it changes.
std::string History::text() const {
    std::string out;
    add_line(out, "ledge-lab", {history_version});
    for (std::size_t step = 0; step < steps_.size(); ++step) {
        add_line(out, "step", {}, step == at_ ? "current" : "");
        for (const Field& field : fields())
            if (step == 0 || field.get(steps_[step]) != field.get(steps_[step - 1]))
                add_line(out, field.key, {field.get(steps_[step])});
    }
    return out += "end\n";
}

Result<History> History::parse(std::string_view text) {
    History history;
    auto& steps = history.steps_;
    LineReader reader(text);
    reader.header("ledge-lab", history_version);
    for (bool is_first = true; reader.next(); is_first = false) {
        if (reader.accept("step")) {
            if (!is_first) steps.push_back(steps.back());
            if (reader.accept("current")) history.at_ = steps.size() - 1;
            if (steps.size() > most_steps) reader.fail("there are too many steps");
        } else if (const Field* field = find_field(reader.word())) {
            field->set(steps.back(), reader.number(field->low, field->high));
        } else {
            reader.fail("unknown key");
        }
    }
    reader.finish();
    return reader.result(history);
}

} // namespace ledge
