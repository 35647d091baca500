#include <ledge/level/feel.hpp>
#include <ledge/level/replay.hpp>

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace ledge::test {
namespace {

// tests/system/determinism.sh pins this replay's hash. Here: that the hash depends on every mechanic.
TEST(PinnedReplay, ChangesWhenAnyTuningValueDoes) {
    std::ostringstream text;
    text << std::ifstream(LEDGE_ROOT "/tests/data/every-mechanic.replay").rdbuf();
    const auto replay = parse_replay(text.str());
    ASSERT_TRUE(replay && verify(*replay)->matches);
    EXPECT_EQ(replay->recording.inputs.size(), 36'000U);

    const Course original(replay->level, replay->tuning);
    const auto departs = [&](const Course& changed) {
        auto one = start_run(original);
        auto other = start_run(changed);
        return std::ranges::any_of(replay->recording.inputs, [&](Input input) {
            return step(one, input, original).place != step(other, input, changed).place;
        });
    };
    for (const Field& field : fields()) {
        Feel feel{replay->tuning};
        field.set(feel, field.is_switch() ? 1 - field.get(feel) : field.get(feel) * 0.4);
        EXPECT_EQ(departs(Course(replay->level, feel.movement)), field.group != FieldGroup::camera) << field.key;
    }
}

} // namespace
} // namespace ledge::test
