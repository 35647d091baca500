// What a `LevelSet` holds.
#pragma once

#include "src/maps/import/answer_scope.hpp"
#include "src/maps/world/spaces.hpp"

namespace ledge {

struct LevelSet::Parts {
    Parts(std::span<const std::filesystem::path> files, const Settings& settings, const FileReader& reader)
        : atlas(files, settings, reader) {}

    /// A `.ledge` file, and one that cannot be read, have a space with no rooms.
    struct Row {
        Space space;
        std::optional<InputError> error{};
    };

    Atlas atlas;
    std::vector<Row> rows;
    std::vector<Entry> entries;
    std::vector<Skipped> skipped;
    AnswerScope scope;
};

} // namespace ledge
