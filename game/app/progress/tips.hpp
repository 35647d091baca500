// What a player is told the first time that they meet a thing or gain a move, and which of it they have seen.
#pragma once

#include "game/app/bindings.hpp"
#include "game/app/words.hpp"

#include <span>

namespace ledge {

struct Tip {
    std::string_view name; ///< As it is stored. That of a kind of thing, a surface or a move is its name in a level.
    Phrase words;
    /// The buttons that are shown before the words.
    std::array<std::optional<Control>, 2> controls{};
};

std::span<const Tip> all_tips();
/// Null if there is none.
const Tip* tip_named(std::string_view name);

class SeenTips {
public:
    friend bool operator==(SeenTips, SeenTips) = default;

    bool has(const Tip& tip) const { return (seen_ & bit_of(tip)) != 0; }
    void add(const Tip& tip) { seen_ |= bit_of(tip); }
    void take_in(SeenTips other) { seen_ |= other.seen_; }

    std::string text() const;
    static Result<SeenTips> parse(std::string_view text);

private:
    static std::uint32_t bit_of(const Tip& tip) { return 1U << (&tip - all_tips().data()); }

    std::uint32_t seen_ = 0;
};

} // namespace ledge
