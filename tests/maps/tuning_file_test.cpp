#include "tests/support/map_files.hpp"
#include "tests/support/texts.hpp"

#include <ledge/maps/tuning_file.hpp>

namespace ledge::test {
namespace {

std::string tuning_error(const char* text) {
    return error_of([&] { parse_tuning(text, "t"); });
}

TEST(TuningFile, HoldsEveryFieldHoweverItWasSaved) {
    Feel feel;
    for (const Field& field : fields())
        field.set(feel, field.kind == Field::Kind::whole ? field.high
                        : field.is_switch()              ? 1 - field.get(feel)
                                                         : mix(field.low, field.high, 0.123));
    feel.movement.hop_height = 20;
    for (const std::string& text : as_people_save(tuning_toml(feel)))
        EXPECT_EQ(tuning_toml(parse_tuning(text, "t")), tuning_toml(feel));
}

TEST(TuningFile, MayBeShortAndInAnyCase) {
    EXPECT_EQ(parse_tuning("", "t").movement, Tuning{});
    EXPECT_EQ(parse_tuning("[Movement]\nDASH = false\n", "t").movement, Tuning{.dash = false});
    EXPECT_EQ(parse_tuning("jump_height = 20", "t").movement, (Tuning{.jump_height = 20, .hop_height = 20}));
    EXPECT_EQ(parse_tuning("[camera]\nlook_ahead = {x = 7}", "t").camera.look_ahead.x, 7);
}

TEST(TuningFile, RefusesWithTheLineAndTheAllowedRange) {
    EXPECT_EQ(tuning_error("[movement]\n\njump_hieght = 90"),
              "t:3: unknown key 'jump_hieght'; the nearest is jump_height in [movement], a number from 16 to 400");
    for (const char* text :
         {"top_speed = -1", "top_speed = nan", "top_speed = \"300\"", "top_speed = true", "top_speed = [1]"})
        EXPECT_EQ(tuning_error(text), "t:1: top_speed must be a number from 60 to 900");
    EXPECT_EQ(tuning_error("dash = 1"), "t:1: dash must be true or false");
    EXPECT_EQ(tuning_error("jump_height = 50\nhop_height = 60"),
              "t:2: hop_height must be from 2 to 50, the jump_height");
    EXPECT_EQ(tuning_error("[camera]\ndash = true"), "t:2: dash belongs in [movement]");
    EXPECT_EQ(tuning_error("version = 4"), "t:1: format version 4 needs a newer Ledge; this one reads 3");
    EXPECT_EQ(tuning_error("dash_directions = 6"), "t:1: dash_directions must be 2 or 8");
    EXPECT_EQ(tuning_error("dash_directions = 4"), "t:1: dash_directions must be 2 or 8");
    EXPECT_EQ(tuning_error("air_jumps = 0.5"), "t:1: air_jumps must be a whole number from 0 to 9");
    EXPECT_THAT(tuning_error("\ncoyote_time = 0,1"), testing::HasSubstr("t:2: not valid UTF-8 TOML"));
}

} // namespace
} // namespace ledge::test
