#include "game/app/lab/history.hpp"

namespace ledge {
namespace {

constexpr std::uint32_t history_version = 2;
constexpr std::uint32_t most_forgotten = 1'000'000'000;

} // namespace

void History::push(const Feel& feel) {
    if (same_values(feel, current())) return;
    append(Feel(current()));
    at_ = append(feel);
}

std::size_t History::append(const Feel& feel) {
    if (!same_values(feel, steps_.back())) steps_.push_back(feel);
    if (steps_.size() > most_steps) {
        steps_.erase(steps_.begin());
        ++forgotten_;
    }
    return end() - 1;
}

void History::take_in(const History& stored) {
    const History own = std::exchange(*this, stored);
    std::size_t parting = std::max(own.forgotten_, stored.forgotten_);
    while (parting < std::min(own.end(), stored.end()) && same_values(own.step(parting), stored.step(parting)))
        ++parting;

    // The last step that both have is added too, so that an undo here goes back to where this lab was.
    at_ = own.at_;
    if (parting < own.end())
        for (std::size_t number = std::max(parting, own.forgotten_ + 1) - 1; number < own.end(); ++number)
            if (const std::size_t added = append(own.step(number)); number == own.at_) at_ = added;
    if (at_ < forgotten_ || at_ >= end()) at_ = append(own.current());
}

// The first step has every value, and each later one those that it changes.
std::string History::text() const {
    std::string out;
    add_line(out, "ledge-lab", {history_version});
    add_line(out, "forgotten", {static_cast<double>(forgotten_)});
    for (std::size_t number = forgotten_; number < end(); ++number) {
        add_line(out, "step", {}, number == at_ ? "current" : "");
        const double tile_size_before = number == forgotten_ ? usual_tile_size : step(number - 1).tile_size;
        if (step(number).tile_size != tile_size_before) add_line(out, "tile_size", {step(number).tile_size});
        for (const Field& field : fields())
            if (const double value = field.get(step(number));
                number == forgotten_ || value != field.get(step(number - 1)))
                add_line(out, field.key, {value});
    }
    return out += "end\n";
}

Result<History> History::parse(std::string_view text) {
    History history;
    auto& steps = history.steps_;
    LineReader reader(text);
    if (reader.header("ledge-lab", history_version) >= 2) {
        reader.expect_line("forgotten");
        history.at_ = history.forgotten_ = reader.whole(most_forgotten);
    }
    for (bool is_first = true; reader.next(); is_first = false) {
        if (reader.accept("step")) {
            if (!is_first) steps.push_back(steps.back());
            if (reader.accept("current")) history.at_ = history.end() - 1;
            if (steps.size() > most_steps) reader.fail("there are too many steps");
        } else if (reader.accept("tile_size")) {
            steps.back().tile_size = reader.number(Feel::least_tile_size, Feel::most_tile_size);
        } else if (const Field* field = find_field(reader.word())) {
            // Version 1 can hold a `dash_directions` of 6, which was played as 2.
            field->set(steps.back(), field->allowed_up_to(reader.number(field->low, field->high)));
        } else {
            reader.fail("unknown key");
        }
    }
    reader.finish();
    return reader.result(history);
}

} // namespace ledge
