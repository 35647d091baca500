#include "game/app/challenge/code.hpp"

#include "game/app/challenge/digit_coder.hpp"

#include <ledge/level/hash.hpp>

#include <memory>

namespace ledge {
namespace {

// Every version has these parts, so that a newer code can be told from a damaged one: the mark, the version, the
// length of the body, the body, and a check of all after the mark.
constexpr std::string_view code_mark = "LDGvs";
constexpr std::size_t code_version = 1;
constexpr std::size_t length_digits = 3;
constexpr std::size_t check_digits = 5;
constexpr std::size_t head_digits = 1 + length_digits;

/// A text that is full of marks must not hold the game up.
constexpr std::size_t most_codes_tried = 8;
/// Nobody opens the settings this often in one run.
constexpr std::size_t most_assist_changes = 1000;
/// The game's controls never press the spare buttons.
constexpr int coded_buttons = 6;
constexpr std::size_t button_sets = 1U << coded_buttons;

/// The lowest `count` digits of `value`, with the lowest first.
std::string digits_of(std::uint64_t value, std::size_t count) {
    std::string digits;
    for (; count > 0; --count, value /= code_radix) digits += code_digits[value % code_radix];
    return digits;
}

std::size_t value_of_digits(std::string_view digits) {
    return digits.empty() ? 0 : code_digits.find(digits.front()) + code_radix * value_of_digits(digits.substr(1));
}

std::string check_of(std::string_view digits) { return digits_of(Hash().add_text(digits).value(), check_digits); }

/// All the letters and digits after the mark.
std::optional<std::string> digits_after_mark(std::string_view text) {
    std::string digits;
    while (!text.empty()) {
        // A link spells a blank as %20, and a line break as %0A or %0D.
        const bool is_escape = text.size() >= 3 && (text.starts_with("%2") || text.starts_with("%0"));
        if (code_digits.find(text.front()) != std::string_view::npos) digits += text.front();
        text.remove_prefix(is_escape ? 3 : 1);
    }
    const std::size_t mark = digits.find(code_mark);
    return mark == std::string::npos ? std::nullopt : std::optional(digits.substr(mark + code_mark.size()));
}

// Each of the next functions writes its part, or reads into it. It returns whether the part is possible.

template <typename Value> void code_field(DigitCoder& coder, int bits, Value& value) {
    value = static_cast<Value>(coder.bits(bits, static_cast<std::uint32_t>(value)));
}

bool code_level(DigitCoder& coder, Challenge& challenge) {
    code_field(coder, 32, challenge.course);
    code_field(coder, 1, challenge.has_default_tuning);
    if (coder.bits(1, challenge.seed ? 1 : 0) == 0) return true;
    Seed& seed = challenge.seed ? *challenge.seed : challenge.seed.emplace();
    code_field(coder, 32, seed.number);
    code_field(coder, 2, seed.difficulty);
    code_field(coder, 2, seed.variant);
    return seed.difficulty <= Difficulty::hard && seed.variant <= Variant::sprint;
}

bool code_assists(DigitCoder& coder, Recording& recording) {
    std::vector<AssistChange> changes = std::exchange(recording.assist_changes, {});
    if (changes.empty()) changes.push_back({0, recording.assists});
    for (std::size_t index = 0; index == 0 || coder.bits(1, index < changes.size() ? 1 : 0) != 0; ++index) {
        auto& [tick, assists] = index < changes.size() ? changes[index] : changes.emplace_back();
        if (index > 0) code_field(coder, 20, tick);
        code_field(coder, 7, assists.speed_percent);
        code_field(coder, 1, assists.long_coyote);
        code_field(coder, 1, assists.unlimited_dashes);
        const bool is_in_order = index == 0 || tick > changes[index - 1].tick;
        if (!is_in_order || assists.speed_percent > 100 || index > most_assist_changes) return false;
    }
    recording.assists = all_assists_in(changes);
    if (changes.size() > 1) recording.assist_changes = std::move(changes);
    return true;
}

/// What a player tends to do while one set of buttons is held.
struct Habits {
    NumberOdds ticks;
    std::array<BitOdds, button_sets> next_buttons; ///< A binary tree over the buttons, with its root at 1.
};

// The inputs are stretches of ticks with the same buttons. Each is coded as its buttons, and then its length.
bool code_inputs(DigitCoder& coder, Inputs& inputs) {
    const std::size_t total = coder.bits(20, static_cast<std::uint32_t>(inputs.size()));
    if (total > most_replay_ticks) return false;
    inputs.resize(total);
    const auto habits = std::make_unique<std::array<Habits, button_sets>>();
    unsigned held = 0;
    for (std::size_t start = 0; start < total;) {
        // Reading has nothing to write, and must not search the empty rest for every stretch.
        std::uint32_t ticks = 1;
        while (!coder.is_reading() && start + ticks < total && inputs[start + ticks] == inputs[start]) ++ticks;

        unsigned node = 1;
        for (int button = coded_buttons; button-- > 0;) {
            const bool is_held = (inputs[start].bits() >> button & 1U) != 0;
            node = 2 * node + (coder.bit((*habits)[held].next_buttons[node], is_held) ? 1 : 0);
        }
        held = node % button_sets;
        ticks = coder.number((*habits)[held].ticks, ticks);
        if (ticks > total - start || coder.has_run_out()) return false;
        for (; ticks > 0; --ticks) inputs[start++] = Input::from_bits(held);
    }
    return true;
}

bool code_body(DigitCoder& coder, Challenge& challenge) {
    Recording& recording = challenge.recording;
    code_field(coder, 8, recording.revision);
    return code_level(coder, challenge) && code_assists(coder, recording) && code_inputs(coder, recording.inputs) &&
           recording.revision > 0;
}

/// `digits` begin just after a mark, and may go on beyond the code.
Result<Challenge> read_code(std::string_view digits, Language language) {
    const auto refusal = [&](const Phrase& why) { return Error{std::string(why.in(language))}; };
    if (digits.size() < head_digits) return refusal(Words::challenge_cut_off);
    const std::string_view checked = digits.substr(0, head_digits + value_of_digits(digits.substr(1, length_digits)));
    if (digits.size() < checked.size() + check_digits) return refusal(Words::challenge_cut_off);
    if (digits.substr(checked.size(), check_digits) != check_of(checked)) return refusal(Words::challenge_damaged);
    if (value_of_digits(digits.substr(0, 1)) > code_version) return refusal(Words::challenge_newer);

    DigitCoder coder(checked.substr(head_digits));
    Challenge challenge;
    const bool is_possible = code_body(coder, challenge);
    if (challenge.recording.revision > newest_revision) return refusal(Words::challenge_newer);
    if (!is_possible) return refusal(Words::challenge_damaged);
    return challenge;
}

} // namespace

std::string challenge_code(Challenge challenge) {
    DigitCoder coder;
    code_body(coder, challenge);
    return framed_challenge(coder.finish());
}

std::string framed_challenge(std::string_view body) {
    const std::string checked = join({digits_of(code_version, 1), digits_of(body.size(), length_digits), body});
    return join({code_mark, checked, check_of(checked)});
}

bool has_challenge_code(std::string_view text) {
    return digits_after_mark(text.substr(0, most_challenge_bytes)).has_value();
}

Result<Challenge> parse_challenge_code(std::string_view text, Language language) {
    if (text.size() > most_challenge_bytes) return Error{std::string(Words::challenge_too_long.in(language))};
    const auto found = digits_after_mark(text);
    if (!found) return Error{std::string(Words::no_challenge.in(language))};

    // A chat or a mail may show a shortened link before the whole one. If none is whole, the first says what is wrong.
    std::string_view digits = *found;
    Result<Challenge> first = read_code(digits, language);
    for (std::size_t tried = 1; !first && tried < most_codes_tried; ++tried) {
        const std::size_t mark = digits.find(code_mark);
        if (mark == std::string_view::npos) break;
        digits.remove_prefix(mark + code_mark.size());
        if (auto later = read_code(digits, language)) return later;
    }
    return first;
}

} // namespace ledge
