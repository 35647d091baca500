#include "game/generator/sprint/beats.hpp"

namespace ledge::sprint {
namespace {

/// In a row, of footholds on which the hero cannot stop.
constexpr int most_unsafe_footholds = 2;
constexpr double belt_speed = 120;

// The chance that a flight uses an element of the room's idea.
constexpr double share_until_used = 0.85;
constexpr double share_of_main = 0.65;
constexpr double share_of_second = 0.45;

class BeatDrawer {
public:
    BeatDrawer(const Draft& draft, const Drafter& drafter, SeededRandom& random)
        : draft_(draft), brief_(draft.brief), drafter_(drafter), random_(random),
          turns_(draft.must_turn && draft.room_ahead(draft.direction) < shortest_flight) {}

    Beat draw() {
        beat_ = plain_beat();
        // Of two things to land on, the later one wins.
        const auto [main, second] = draft_.idea;
        const bool second_is_due = draft_.main_uses > 0 && draft_.second_uses == 0;
        for (const Element element : second_is_due ? std::array{main, second} : std::array{second, main})
            if (wants(element) && allows(element)) apply(element);

        if (beat_.wall_jumps == 0) draw_rise();
        beat_.width = draw_width();
        if (beat_.footing == Element::belt) beat_.belt = beat_.direction * (random_.chance(0.6) ? 1 : -1) * belt_speed;
        return beat_;
    }

private:
    Beat plain_beat() const {
        const int direction = turns_ ? -draft_.direction : draft_.direction;
        return {.from = draft_.here(),
                .direction = direction,
                .style = {.launch = drafter_.launch_from(draft_.here()), .belt = draft_.foothold().belt * direction},
                .window = brief_.window};
    }

    // The elements

    bool wants(Element element) {
        const bool is_used = draft_.uses_of(element) > 0;
        const double usual_share = element == draft_.idea.main ? share_of_main : share_of_second;
        // A second long leap would leave a crossing too empty.
        const bool is_long_leap = element == Element::dash || element == Element::air_jump;
        return random_.chance(is_used ? usual_share : share_until_used) &&
               !(is_long_leap && is_used && brief_.is_crossing());
    }

    int unsafe_footholds() const {
        int count = 0;
        for (std::size_t index = draft_.here(); !draft_.phrase.footholds[index].is_firm(); --index) ++count;
        return count;
    }

    /// An enemy bears the hero only once. Where the way doubles back, it could be got at from the wrong end, or the
    /// hero could fall from it onto the way below. Either would leave them alive with no way on.
    bool may_be_beaten_too_soon() const { return draft_.has_turn && (brief_.climbs() || !draft_.must_turn || turns_); }

    bool allows(Element element) const {
        const Move launch = beat_.style.launch;
        const bool is_free_flight = !beat_.fixture && beat_.wall_jumps == 0;
        const bool is_plain_jump = is_free_flight && beat_.style == Style{};
        const bool may_be_aided = is_free_flight && beat_.style.belt == 0 && launch != Move::hop;
        const bool may_be_unsafe = is_free_flight && unsafe_footholds() < most_unsafe_footholds;
        const bool is_from_ground = draft_.foothold().footing == Element::ground;
        switch (element) {
        case Element::pillar:
        case Element::plank: return beat_.wall_jumps <= 1 && beat_.fixture != Element::walker;
        case Element::hop: return is_plain_jump && beat_.footing != Element::flier;
        case Element::saw: return is_plain_jump && draft_.foothold().is_firm() && Foothold{beat_.footing}.is_firm();
        case Element::walker: return is_plain_jump && is_from_ground && beat_.footing == Element::ground;
        case Element::wall_jump: return is_plain_jump && is_from_ground;
        case Element::dash: return may_be_aided;
        case Element::air_jump: return may_be_aided && launch != Move::spring;
        case Element::key: return false;
        case Element::flier: return may_be_unsafe && launch != Move::hop && !may_be_beaten_too_soon();
        default: return may_be_unsafe;
        }
    }

    void apply(Element element) {
        if (is_footing(element)) beat_.footing = element;
        if (element == Element::hop) beat_.style.launch = Move::hop;
        if (element == Element::saw || element == Element::walker) beat_.fixture = element;
        if (element == Element::dash) beat_.style.has_dash = true;
        if (element == Element::air_jump) beat_.style.has_air_jump = true;
        if (element == Element::wall_jump) draw_climb();
    }

    /// One wall jump turns the hero round at the room's side. An even number climbs a shaft, and goes on.
    void draw_climb() {
        const bool is_near_the_side = draft_.must_turn && draft_.room_ahead(beat_.direction) < 2 * shortest_flight;
        const bool has_far_to_climb = draft_.foothold().box.top - brief_.highest_exit >= drafter_.height_of_climb(4);
        if (is_near_the_side) beat_.wall_jumps = 1;
        else beat_.wall_jumps = has_far_to_climb && random_.chance(0.5) ? 4 : 2;
        beat_.rise = drafter_.height_of_climb(beat_.wall_jumps);
        beat_.footing = is_near_the_side ? Element::plank : Element::ground;
    }

    // The landing

    /// The way back must clear the way there. So a climb goes up steeply on both sides of its turn, and a descent stays
    /// high until it plunges to the turn. Otherwise a flight leans towards the exit's height, the more so the fewer
    /// flights are left.
    double wanted_rise(bool leads_to_turn) {
        if (brief_.climbs() && (turns_ || leads_to_turn)) return 3 * tile;
        if (leads_to_turn) return -tile * random_.integer(7, 8);
        if (turns_ || (draft_.must_turn && !brief_.climbs())) return tile * random_.integer(-2, 1);

        const double left_to_rise = draft_.foothold().box.top - (brief_.highest_exit + brief_.lowest_exit) / 2;
        const double ahead = draft_.room_ahead(beat_.direction) - (direction_of(brief_.way_out) == 0 ? 4 * tile : 0);
        const double flights_left = std::max(ahead / usual_flight + (draft_.must_turn ? 4 : 0), 1.0);
        const int spread = brief_.is_crossing() ? 3 : 1;
        const double dip = beat_.footing == Element::spring ? 2 * tile : 0;
        return left_to_rise / flights_left + tile * random_.integer(-spread, spread) - dip;
    }

    /// In tiles.
    struct Rises {
        int lowest, highest, added = 0;
    };

    Rises rises_that_suit(bool leads_to_turn) const {
        const Style& style = beat_.style;
        if (beat_.fixture == Element::walker) return {-1, 1};
        if (style.launch == Move::hop) return {-1, 0};
        Rises rises{leads_to_turn ? -8 : -5, style.has_dash ? 1 : 3};
        if (style.has_air_jump) rises = {rises.lowest, 4, 1};
        if (style.launch == Move::spring) rises = {1, 7, 3};
        // A late take-off would hit these from the side or from below.
        if (beat_.footing == Element::flier || beat_.footing == Element::crumbling) --rises.highest;
        return rises;
    }

    void draw_rise() {
        const bool is_near_the_turn =
            draft_.must_turn && !turns_ && draft_.room_ahead(beat_.direction) < usual_flight + 7 * tile;
        const bool leads_to_turn = is_near_the_turn && random_.chance(0.6);
        // A plunge is no place for the room's things.
        if (leads_to_turn && !brief_.climbs() && beat_.style.is_from_the_ground()) beat_ = plain_beat();

        const double wanted = wanted_rise(leads_to_turn);
        const auto [lowest, highest, added] = rises_that_suit(leads_to_turn);
        beat_.rise = std::clamp(round_to(wanted + added * tile, tile), lowest * tile, highest * tile);

        const bool may_drop = beat_.style == Style{} && !beat_.fixture && beat_.footing != Element::flier;
        if (may_drop && beat_.rise <= -3 * tile && random_.chance(leads_to_turn ? 0.7 : 0.4))
            beat_.style.launch = Move::drop;
    }

    double draw_width() {
        const auto between = [&](double roomy, double tight) {
            return round_to(mix(roomy, tight, brief_.challenge), half_tile) + half_tile * random_.integer(0, 1);
        };
        switch (beat_.footing) {
        case Element::pillar: return brief_.has_crux || brief_.challenge > 0.6 ? tile : 1.5 * tile;
        case Element::plank: return between(3.5 * tile, 1.5 * tile);
        case Element::crumbling: return between(3 * tile, 1.5 * tile);
        case Element::ice: return between(6 * tile, 5 * tile);
        case Element::belt: return between(5 * tile, 3.5 * tile);
        case Element::spring: return 1.5 * tile;
        case Element::flier: return tile;
        default: return between(4 * tile, 2 * tile);
        }
    }

    const Draft& draft_;
    const Brief& brief_;
    const Drafter& drafter_;
    SeededRandom& random_;
    const bool turns_; ///< This flight goes back the way that the hero came.
    Beat beat_;
};

} // namespace

Beat draw_beat(const Draft& draft, const Drafter& drafter, SeededRandom& random) {
    return BeatDrawer(draft, drafter, random).draw();
}

} // namespace ledge::sprint
