// Keys and pad buttons by the names that the player sees on them.
#pragma once

#include "game/app/bindings.hpp"
#include "game/app/words.hpp"

namespace ledge {

class ButtonNames {
public:
    /// What the player's layout types with this key. Text that the font cannot show is passed over.
    void learn(Key key, std::string_view typed);
    void set_pad(PadMake make) { pad_ = make; }
    /// A key that was not learnt is named as on a US keyboard.
    ShortText of(Source source, std::uint8_t code, Language language) const;
    /// The capital letter or the punctuation that a key types. Empty for any other key, the digits too.
    ShortText typed_by(Key key) const;

private:
    std::array<std::uint8_t, 256> typed_{}; ///< In Latin-1.
    PadMake pad_ = PadMake::xbox;
};

} // namespace ledge
