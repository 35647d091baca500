// tests/system/determinism.sh pins the hashes of these replays. Here: that they depend on every mechanic and thing.
#include "tests/support/levels.hpp"

#include <ledge/level.hpp>

#include <gtest/gtest.h>

namespace ledge::test {
namespace {

Replay pinned_replay(const std::string& name) {
    const auto replay = parse_replay(stored_text(name + ".replay"));
    EXPECT_TRUE(replay && verify(*replay)->matches);
    return *replay;
}

bool departs(const Replay& replay, const Level& level, const Tuning& tuning) {
    const Course original = course_of(replay.level, replay.tuning, replay.recording);
    const Course changed = course_of(level, tuning, replay.recording);
    auto one = start_run(original);
    auto other = start_run(changed);
    return std::ranges::any_of(replay.recording.inputs, [&](Input input) {
        return step(one, input, original).place != step(other, input, changed).place;
    });
}

TEST(PinnedReplays, ChangeWhenAnyTuningValueDoes) {
    const Replay first = pinned_replay("every-mechanic");
    const Replay later = pinned_replay("every-thing");
    EXPECT_EQ(first.recording.inputs.size(), 36'000U);
    for (const Field& field : fields()) {
        const Replay& replay = field.is_later ? later : first;
        Feel feel{replay.tuning};
        const double value = field.get(feel);
        field.set(feel, field.is_switch() ? 1 - value : field.kind == Field::Kind::whole ? field.low : value * 0.4);
        EXPECT_EQ(departs(replay, replay.level, feel.movement), field.group != FieldGroup::camera) << field.key;
    }
}

TEST(PinnedReplays, ChangeUnderTheRulesOrTheAssistsOfBefore) {
    const Replay replay = pinned_replay("third-revision");
    Replay older = replay;
    older.recording.revision = 2;
    Replay unassisted = replay;
    unassisted.recording.assist_changes = {{0, {}}};
    for (const Replay& changed : {older, unassisted})
        EXPECT_NE(verify(changed)->outcome.coins, replay.recording.claim.coins);
}

TEST(PinnedReplays, ChangeWhenAnyKindThatBearsOnTheHeroIsLeftOut) {
    const Replay replay = pinned_replay("every-thing");
    for (const ThingKind& kind : thing_kinds()) {
        if (kind.influence == Influence::none && kind.collider == nullptr) continue;
        Level level = replay.level;
        std::erase_if(level.things, [&](const Thing& thing) { return thing.kind == &kind; });
        EXPECT_TRUE(departs(replay, level, replay.tuning)) << kind.name;
    }
}

} // namespace
} // namespace ledge::test
