// A lab, and a hand that works its panel.
#pragma once

#include "tests/support/test_host.hpp"

#include <gtest/gtest.h>

namespace ledge::test {

class InTheLab : public testing::Test {
protected:
    void turn_to(const char* page) {
        for (int turns = 0; turns < 20 && player.item(page) == nullptr; ++turns)
            player.choose(std::string(player.app.menu().items()[0].value), 0.9);
    }
    /// Along the track, through each of these shares of the item's width.
    void drag(const char* key, std::initializer_list<double> shares) {
        const Vec2 start = player.place_of(key, {0.5, 0.8});
        player.finger(PointerEvent::Kind::down, 1, start);
        for (const double share : shares)
            player.finger(PointerEvent::Kind::move, 1, player.place_of(key, {share, 0.8}));
        player.finger(PointerEvent::Kind::up, 1);
    }
    void enter(const char* key, const char* value) {
        player.choose(key, 0.2);
        player.type(value);
        player.tap(Key::enter);
    }
    const Tuning& tuning() const { return player.app.session().course().tuning(); }
    const CameraConfig& camera() const { return player.app.session().scene().camera().config(); }
    Tuning after_reload(Launch launch = {}) {
        launch.purpose = Launch::Purpose::lab;
        return Player(host, launch).app.session().course().tuning();
    }

    TestHost host;
    Player player{host, {.purpose = Launch::Purpose::lab}};
};

} // namespace ledge::test
