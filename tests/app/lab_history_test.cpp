// Whatever is done in the lab can be stored, saved and undone.
#include "game/app/lab/words.hpp"
#include "tests/support/lab_fixture.hpp"

#include <ledge/maps/tuning_file.hpp>

#include <gmock/gmock.h>

#include <set>

namespace ledge::test {
namespace {

using testing::ElementsAre;

Feel running_at(double speed) { return {{.top_speed = speed}}; }

/// Of each step, from the newest.
std::vector<double> stored_speeds(TestHost& host) {
    History history = Saves(host).load_history();
    while (history.can_redo()) history.redo();
    std::vector speeds{history.current().movement.top_speed};
    while (history.can_undo()) {
        history.undo();
        speeds.push_back(history.current().movement.top_speed);
    }
    return speeds;
}

TEST_F(InTheLab, EveryChangeOutlivesTheLabAndCanBeUndoneAfterwards) {
    turn_to("Running");
    drag("top_speed", {0.6, 0.7, 0.99});
    turn_to("Bench");
    player.choose("Preset", 0.9);
    EXPECT_EQ(after_reload({.level = flat_level()}), preset(1).movement);

    Player later(host, {.purpose = Launch::Purpose::lab, .feel = preset(2), .feel_is_chosen = true});
    const auto after = [&](Key key) {
        later.tap(key);
        return later.app.session().course().tuning();
    };
    EXPECT_EQ(after(Key::z), preset(1).movement);
    EXPECT_EQ(after(Key::z), Tuning{.top_speed = 900});
    EXPECT_EQ(after(Key::z), Tuning{});
    EXPECT_EQ(after(Key::y), Tuning{.top_speed = 900});
}

TEST_F(InTheLab, EverySliderAtEitherEndAndBetweenGivesATuningThatLoads) {
    player.app.set_feel({{.air_jumps = 1, .crouch = true}, CameraConfig{.look_ahead = {100, 0}, .fall_look = 100}});
    for (const Field& field : fields()) {
        if (field.is_switch()) continue;
        const std::string key(field.key);
        for (const double share : {-1.0, 0.3, 0.6, 2.0}) {
            turn_to(LabWords::groups[static_cast<std::size_t>(field.group)].english);
            drag(key.c_str(), {0.1, share});
            turn_to("Bench");
            player.choose("Save TOML");
            const Feel saved = parse_tuning(host.exported, key);
            EXPECT_TRUE(History::parse(host.files["lab"])) << key;
            const Feel highest = without_conflicts([&] {
                Feel feel = saved;
                field.set(feel, field.high);
                return feel;
            }());
            if (share > 0 && share < 1) continue;
            EXPECT_EQ(field.get(saved), share < 0 ? field.low : field.get(highest)) << key;
            player.tap(Key::z);
        }
    }
}

TEST_F(InTheLab, ATuningThatNoFileCouldHoldIsBroughtIntoRange) {
    player.app.set_movement({.top_speed = 5000, .dash_directions = 6});
    EXPECT_EQ(after_reload(), Tuning{.top_speed = 900});
}

TEST_F(InTheLab, AChangeAfterAHeldUndoErasesNothing) {
    for (const double speed : {310, 320, 330}) player.app.set_feel(running_at(speed));
    player.keep_down(Key::z, 20);
    player.app.set_feel(running_at(400));
    EXPECT_THAT(stored_speeds(host), ElementsAre(400, 300, 330, 320, 310, 300));
}

TEST_F(InTheLab, AHeldKeyIsOneStepAndEachTrialIsAnother) {
    player.app.set_feel(running_at(310));
    player.tap(Key::escape);
    player.tap(Key::down);
    player.keep_down(Key::right, 1201);
    EXPECT_THAT(stored_speeds(host), ElementsAre(330, 310, 300));

    turn_to("Running");
    player.tap(Key::down);
    player.keep_down(Key::right, 4);
    player.tap(Key::left);
    player.tap(Key::left);
    EXPECT_THAT(stored_speeds(host), ElementsAre(360, 370, 380, 330, 310, 300));
}

TEST_F(InTheLab, AHeldDirectionOnAPadIsOneStepToo) {
    turn_to("Running");
    for (const PadButton button : {PadButton::start, PadButton::down, PadButton::right}) {
        player.app.pad({bit_of(button)});
        player.wait(button == PadButton::right ? 2 : 0.1);
        player.app.pad({});
        player.wait(0.1);
    }
    EXPECT_THAT(stored_speeds(host), ElementsAre(testing::Gt(400), 300));
}

TEST_F(InTheLab, ASecondLabWipesNothingAndEachUndoesItsOwnChangeFirst) {
    Player other(host, {.purpose = Launch::Purpose::lab});
    for (const double speed : {310, 320}) player.app.set_feel(running_at(speed));
    other.app.set_feel(running_at(500));
    player.app.set_feel(running_at(330));
    EXPECT_THAT(stored_speeds(host), ElementsAre(330, 320, 500, 300, 320, 310, 300));
    player.tap(Key::z);
    other.tap(Key::z);
    EXPECT_EQ(tuning().top_speed, 320);
    EXPECT_EQ(other.app.session().course().tuning().top_speed, 300);
}

TEST(LabHistory, NoMixOfChangesUndosAndLostRacesInThreeLabsLosesATuning) {
    SeededRandom random(1);
    TestHost host;
    Saves saves(host);
    std::array<History, 3> labs;
    std::set<double> tried{300};
    for (int turn = 0; turn < 120; ++turn) {
        History& lab = labs[random.next_u32() % labs.size()];
        const auto before = host.files;
        const bool changes = random.chance(0.4);
        if (changes) lab.push(running_at(*tried.insert(400 + turn).first));
        else if (random.chance(0.7)) lab.undo();
        else lab.redo();
        const double shown = lab.current().movement.top_speed;
        saves.save_history(lab);
        ASSERT_EQ(lab.current().movement.top_speed, shown);
        if (random.chance(0.1)) host.files = before;
    }
    for (History& lab : labs) saves.save_history(lab);
    const std::vector<double> stored = stored_speeds(host);
    EXPECT_EQ(std::set(stored.begin(), stored.end()), tried);
}

TEST(LabHistory, WhenItIsFullTheOldestGoAndASleepingLabStillKeepsItsTuning) {
    History busy;
    History sleeping;
    sleeping.push(running_at(100));
    for (std::size_t step = 0; step < History::most_steps + 10; ++step)
        busy.push(running_at(400 + 0.25 * static_cast<double>(step)));
    sleeping.take_in(*History::parse(busy.text()));
    EXPECT_EQ(sleeping.current().movement.top_speed, 100);
    std::size_t undos = 0;
    for (; sleeping.can_undo(); ++undos) sleeping.undo();
    EXPECT_EQ(undos, History::most_steps - 1);
}

TEST_F(InTheLab, UndoAndRedoGoByTheirLettersWithAndWithoutCtrl) {
    player.app.set_feel(running_at(310));
    EXPECT_TRUE(player.app.shortcut(Key::z, false));
    EXPECT_EQ(tuning().top_speed, 300);
    player.app.shortcut(Key::z, true);
    EXPECT_EQ(tuning().top_speed, 310);

    player.use_qwertz();
    player.app.shortcut(Key::y, false);
    EXPECT_EQ(tuning().top_speed, 300);
    player.tap(Key::z);
    EXPECT_EQ(tuning().top_speed, 310);
    EXPECT_FALSE(player.app.shortcut(Key::x, false) || Player(host).app.shortcut(Key::z, false));
}

} // namespace
} // namespace ledge::test
