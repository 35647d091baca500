#include "game/app/seed_names.hpp"

namespace ledge {
namespace {

constexpr std::array difficulty_phrases{&Words::easy, &Words::normal, &Words::hard};
constexpr std::array variant_phrases{&Words::classic, &Words::adventure, &Words::sprint};
static_assert(difficulty_phrases.size() == difficulty_names.size() && variant_phrases.size() == variant_names.size());

/// Takes the words off the front of a seed's text.
class SeedReader {
public:
    explicit SeedReader(std::string_view text) : text_(text) { skip(blanks); }

    bool is_at_end() const { return text_.empty(); }

    /// Takes the phrase, in either language, if it comes next.
    bool accept(const Phrase& phrase) {
        return std::ranges::any_of(std::array{phrase.english, phrase.german}, [&](std::string_view words) {
            if (!same_word(text_.substr(0, words.size()), words) || !is_boundary(words.size())) return false;
            text_.remove_prefix(words.size());
            return true;
        });
    }
    template <std::size_t Count>
    std::optional<std::size_t> accept_one_of(const std::array<const Phrase*, Count>& phrases) {
        for (std::size_t index = 0; index < Count; ++index)
            if (accept(*phrases[index])) return index;
        return std::nullopt;
    }
    std::optional<std::uint32_t> number() {
        const std::size_t digits = std::min(text_.find_first_not_of("0123456789"), text_.size());
        const auto value = is_boundary(digits) ? parse_whole(text_.substr(0, digits)) : std::nullopt;
        text_.remove_prefix(digits);
        return value;
    }
    void skip(std::string_view bytes) { text_.remove_prefix(std::min(text_.find_first_not_of(bytes), text_.size())); }

    static constexpr std::string_view blanks = " \t\r\n:";
    static constexpr std::string_view separators = " \t\r\n:-,·";

private:
    bool is_boundary(std::size_t place) const {
        return place >= text_.size() || separators.find(text_[place]) != std::string_view::npos;
    }

    std::string_view text_;
};

} // namespace

const Phrase& phrase_of(Difficulty difficulty) { return *difficulty_phrases[static_cast<std::size_t>(difficulty)]; }
const Phrase& phrase_of(Variant variant) { return *variant_phrases[static_cast<std::size_t>(variant)]; }

ShortText seed_label(Seed seed, Language language) {
    ShortText text = decimal(seed.number) << " · " << phrase_of(seed.difficulty).in(language);
    return seed.variant == Variant::classic ? text : text << " · " << phrase_of(seed.variant).in(language);
}

std::optional<Seed> parse_seed(std::string_view text, Seed usual) {
    SeedReader reader(text);
    // A minus is no separator here, since it would make the number negative.
    while (reader.accept(Words::copied) || reader.accept(Words::copy_failed) || reader.accept(Words::seed))
        reader.skip(SeedReader::blanks);
    const auto number = reader.number();
    if (!number) return std::nullopt;
    reader.skip(SeedReader::separators);

    std::optional<std::size_t> difficulty;
    std::optional<std::size_t> variant;
    for (; !reader.is_at_end(); reader.skip(SeedReader::separators)) {
        if (!difficulty && (difficulty = reader.accept_one_of(difficulty_phrases))) continue;
        if (!variant && (variant = reader.accept_one_of(variant_phrases))) continue;
        if (reader.accept(Words::best)) reader.skip(" 0123456789:.");
        else if (!reader.accept(Words::assisted)) return std::nullopt;
    }
    // What is shown or copied names its difficulty, and its variant unless that is classic.
    if (difficulty) usual = {0, static_cast<Difficulty>(*difficulty), Variant::classic};
    if (variant) usual.variant = static_cast<Variant>(*variant);
    usual.number = *number;
    return usual;
}

} // namespace ledge
