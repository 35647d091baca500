#include "hosts/cli/sources.hpp"

#include "game/app/seed_names.hpp"
#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"
#include "game/generator/promise.hpp"

#include <ledge/maps/tuning_file.hpp>
#include <ledge/report/map_sources.hpp>

#include <fmt/format.h>

namespace ledge {

Seed SourceOptions::seed_or(std::uint32_t number) const {
    const auto parsed = seed.empty() ? seed_numbered(number) : parse_seed(seed, seed_numbered(0));
    if (!parsed)
        throw std::runtime_error(
            "--seed: a seed is a whole number from 0 to 4294967295, alone or as in 4711-hard, not " + quote(seed));
    if (difficulty && parsed->difficulty != difficulty)
        throw std::runtime_error("--seed and --difficulty name different difficulties");
    if (variant == Variant::classic && parsed->variant != variant)
        throw std::runtime_error("--seed and --variant name different variants");
    return {parsed->number, parsed->difficulty, variant.value_or(parsed->variant)};
}

Feel SourceOptions::read_feel(const FileReader& reader) const {
    return tuning.empty() ? Feel{} : parse_tuning(reader(tuning), tuning);
}

std::optional<LoadedLevel> SourceOptions::read_level(const Tuning& movement, const FileReader& reader) const {
    if (!files.empty()) return MapSources(*this, reader).load_first();
    if (!seed.empty()) return generated_level(seed_or(0), movement);
    return std::nullopt;
}

LoadedLevel generated_level(Seed seed, const Tuning& tuning) {
    LoadedLevel loaded{generate_level(seed, tuning)};
    if (tuning != Tuning{}) loaded.hero = tuning;
    if (const auto value = find_unpromised(seed.variant, tuning))
        loaded.notes.push_back(fmt::format(
            "{} levels are promised to be fair only with {} {}", name_of(seed.variant), value->key,
            value->low == value->high ? "at its default" : fmt::format("from {} to {}", value->low, value->high)));
    return loaded;
}

} // namespace ledge
