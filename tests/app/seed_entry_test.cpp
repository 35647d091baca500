// A seed can be typed or pasted in any form in which Ledge shows or copies it.
#include "game/app/seed_names.hpp"
#include "game/generator/generator.hpp"
#include "game/generator/identity.hpp"
#include "tests/support/test_host.hpp"

#include <gmock/gmock.h>

namespace ledge::test {
namespace {

using Kind = PointerEvent::Kind;
using testing::HasSubstr;

TEST(SharedSeed, GivesTheSameLevelHoweverItIsTyped) {
    const Seed seed{4711, Difficulty::hard};
    EXPECT_EQ(seed_text(seed).view(), "4711-hard");
    for (const char* text :
         {"4711-hard", " 4711 HARD\r\n", "seed 4711, hard", "Copied: 4711-hard", "4711 schwer klassisch",
          "Seed 4711 · Hard · Assisted · Best 1:23.45", "Seed 4711 · Schwer · Mit Hilfen · Bestzeit 1:23.45"})
        EXPECT_EQ(parse_seed(text, {1, Difficulty::easy, Variant::adventure}), seed) << text;
    EXPECT_EQ(parse_seed("4711", {0, Difficulty::hard}), seed);
    for (const char* text : {"", "-1", "seed -1", "hard", "4294967296", "4711-brutal", "1.5", "4,711", "47 11",
                             "4711hard", "4711-hardly", "4711-hard-easy"})
        EXPECT_FALSE(parse_seed(text)) << text;
}

TEST(SharedSeed, IsReadBackFromEveryFormThatIsShownOrCopied) {
    for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard})
        for (const Variant variant : {Variant::classic, Variant::adventure}) {
            const Seed seed{UINT32_MAX, difficulty, variant};
            for (const ShortText& text :
                 {seed_text(seed), seed_label(seed, Language::english), seed_label(seed, Language::german)})
                EXPECT_EQ(parse_seed(text, {1, Difficulty::easy, Variant::adventure}), seed) << text.view();
        }
}

class EnteringASeed : public testing::Test {
protected:
    void SetUp() override { player.choose("Enter a seed"); }

    TestHost host;
    Player player{host, {.level = flat_level(), .intro = false}};
};

TEST_F(EnteringASeed, EnterConfirmsWhereverTheMouseIs) {
    player.type("42");
    player.app.pointer({Kind::move, PointerEvent::Tool::mouse, 0, player.place_of("7")});
    player.tap(Key::enter);
    EXPECT_EQ(player.seed(), Seed{42});
}

TEST_F(EnteringASeed, TooManyDigitsAreShownAsWrongAndGiveNoLevel) {
    player.type("42949672950");
    player.tap(Key::enter);
    EXPECT_THAT(player.text(), HasSubstr("42949672950!From0to"));
    EXPECT_FALSE(player.seed());
}

TEST_F(EnteringASeed, WhatWasCopiedGivesTheSameLevelAndThereIsAWayBackToTheFirst) {
    EXPECT_TRUE(player.app.paste("no seed"));
    EXPECT_THAT(host.announced, HasSubstr("does not fit"));
    player.app.paste("4711-hard\n");
    player.tap(Key::enter);
    EXPECT_TRUE(player.app.session().course().level() == generate_level({4711, Difficulty::hard}, {}));
    player.choose("Today's level");
    player.choose("Original level");
    EXPECT_TRUE(player.app.session().course().level() == flat_level());
}

TEST_F(EnteringASeed, TheDifficultyAndTheVariantCanBeTyped) {
    for (const auto& [text, seed] : {std::pair{"4711-hard-adventure", Seed{4711, Difficulty::hard, Variant::adventure}},
                                     {"815 hard", Seed{815, Difficulty::hard}},
                                     {"seed 0 leicht abenteuer", Seed{0, Difficulty::easy, Variant::adventure}}}) {
        player.type(text);
        player.tap(Key::enter);
        EXPECT_EQ(player.seed(), seed) << text;
        player.choose("Enter a seed");
    }
}

TEST_F(EnteringASeed, LettersGoByTheLayout) {
    player.use_qwertz();
    player.type("12");
    player.tap(Key::slash);
    player.type("easz");
    EXPECT_THAT(player.text(), HasSubstr("12-easy12\xB7"
                                         "Easy"));
    player.tap(Key::enter);
    EXPECT_EQ(player.seed(), (Seed{12, Difficulty::easy}));
}

TEST_F(EnteringASeed, NoKeyIsDroppedSilently) {
    for (const char* text : {"81x5", "8.15", "815 hart"}) {
        player.type(text);
        player.tap(Key::enter);
        EXPECT_FALSE(player.seed()) << text;
        player.keep_down(Key::backspace, 10);
    }
}

TEST_F(EnteringASeed, SpacePressesTheKeypadAfterAnArrow) {
    player.type("4");
    player.tap(Key::right);
    player.tap(Key::space);
    player.tap(Key::enter);
    EXPECT_EQ(player.seed(), Seed{42});
}

} // namespace
} // namespace ledge::test
