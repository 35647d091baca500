#include "game/generator/adventure/adventure.hpp"

#include "game/generator/adventure/ideas.hpp"
#include "game/generator/adventure/landforms.hpp"
#include "game/generator/generator.hpp"
#include "game/generator/set_pieces.hpp"

namespace ledge {
namespace {

/// Calm pieces of the classic variant that have no pit.
constexpr std::array interludes{lay_hills, lay_lookout, lay_spring_cliff, lay_first_ferry, lay_chimney, lay_first_dash};

constexpr double adventure_width = region_kinds * region_width;
constexpr double flag_clearing = 144;

class AdventureGenerator {
public:
    AdventureGenerator(Seed seed, const Tuning& tuning) : b_(seed, tuning) {
        b_.level_height = 4480;
        b_.highest_ground = 900;
        b_.lowest_ground = 3900;
        b_.pen.y = 160.0 * b_.random.integer(10, 20);
        b_.level.start = b_.pen + Vec2{160, 0};
        b_.flat(400);
        choose_ideas();
        for (int region = 0; region < region_kinds; ++region) lay_region(region);
        b_.flat(flag_clearing);
        b_.level.goals.push_back(marker());
        b_.flat(480);
    }

    Adventure finish() { return {b_.finish(), std::move(pieces_)}; }

private:
    // The air jump makes everything after it easier, so it comes late if at all.
    void choose_ideas() {
        const auto all = region_ideas();
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto place =
                static_cast<std::size_t>(b_.random.integer(all[i].needs_air_jump ? 3 : 0, static_cast<int>(i)));
            ideas_[i] = ideas_[place];
            ideas_[place] = &all[i];
        }
        first_key_region_ = b_.random.integer(0, 2);
    }

    const Idea& idea_of(int region) const { return *ideas_[static_cast<std::size_t>(region)]; }
    /// Not that of the piece before, whose jumps it would repeat.
    const Idea& other_enemy() {
        const auto all = enemy_ideas();
        const std::size_t pick = b_.random.next_u32() % all.size();
        return all[(pick + (all[pick].name == pieces_.back() ? 1 : 0)) % all.size()];
    }

    void begin(std::string_view name) {
        b_.progress = std::min(b_.pen.x / adventure_width, 1.0);
        pieces_.push_back(name);
    }

    void cross(const Idea& first, const Idea& second, Stage stage, int beats) {
        // A race is no fun where one must wait or swim.
        const bool clashes = (first.is_timed || second.is_timed) && first.delay + second.delay > 1;
        begin(first.name);
        lay_crossing(b_, first, clashes ? enemy_ideas().front() : second, stage, beats,
                     b_.random.chance(is_underground_ ? 0.85 : 0.08));
    }

    /// Higher than the hero can get, even up a wall.
    Rect marker() const { return Rect::standing_on(b_.pen, {16, b_.pen.y + 240}); }

    void plant_flag() {
        b_.flat(flag_clearing);
        b_.level.flags.push_back(marker());
        b_.flat(flag_clearing);
    }

    void lay_region(int region) {
        const Idea& idea = idea_of(region);
        const bool is_last = region + 1 == region_kinds;
        const std::string_view lock = region == first_key_region_       ? "yellow"
                                      : region == first_key_region_ + 2 ? "blue"
                                                                        : "";
        is_underground_ = region == 3;
        // What is picked up is of no use further back, and the gate saves the survey from looking.
        if (region > 0 && (idea.needs_air_jump || !lock.empty())) lay_gate(b_);
        if (region > 0) plant_flag();
        if (idea.needs_air_jump) lay_air_jump_pickup(b_);

        // The four stages keep their order, and the rest falls between them.
        const int turn = b_.random.integer(0, 2);
        const auto lay_between = [&](int slot) {
            if ((slot + turn) % 3 == 0) lay_fork(lock);
            else if ((slot + turn) % 3 == 1) change_height(region);
            else hide_secret();
        };
        cross(idea, idea, Stage::shown, 2);
        lay_between(0);
        cross(idea, idea, Stage::developed, b_.repeats(2, 3));
        lay_between(1);
        plant_flag();
        cross(idea, idea, Stage::twisted, is_last ? 2 : 3);
        lay_between(2);
        cross(idea, region > 0 ? idea_of(b_.random.integer(0, region - 1)) : enemy_ideas().front(), Stage::combined, 2);
        if (is_last) lay_ending();
        fill_to((region + 1) * region_width - (is_last ? 480 + flag_clearing : flag_clearing));
    }

    void lay_fork(std::string_view lock) {
        const bool is_high = b_.room_above() > 200 && (forks_++ + first_key_region_) % 2 == 0;
        begin(is_high ? "high_fork" : "low_fork");
        (is_high ? lay_high_fork : lay_low_fork)(b_, lock);
        if (lock.empty()) return;
        const double left = b_.pen.x;
        begin("locked_door");
        b_.flat(96);
        lay_door(b_, lock);
        lay_roof(b_, left + 32, b_.pen.y + 64);
    }

    // Every other region has a tall one, in turn up and down.
    void change_height(int region) {
        const double height = region % 2 == first_key_region_ % 2 ? 1280 : 128.0 * b_.random.integer(3, 5);
        const bool is_tall = height > screen_size.y;
        const bool wants_up = is_tall && last_tall_ != 0 ? last_tall_ < 0 : b_.lean() > 0;
        const bool climbs = wants_up ? b_.room_above() > height : b_.room_below() < height + 200;
        if (is_tall) last_tall_ = climbs ? 1 : -1;
        begin(climbs ? "climb" : "descent");
        if (climbs) lay_climb(b_, height, is_underground_ || b_.random.chance(0.35));
        else lay_descent(b_, height);
    }

    void hide_secret() {
        begin("secret");
        lay_secret(b_);
    }

    void lay_ending() {
        plant_flag();
        begin("ending");
        for (int region = 0; region + 2 < region_kinds; region += 2)
            cross(idea_of(region), idea_of(region + 1), Stage::combined, 2);
    }

    void fill_to(double end) {
        for (int tries = 0; tries < 12; ++tries) {
            const Builder::Mark mark = b_.mark();
            const Idea& enemy = other_enemy();
            const bool has_enemies = tries % 2 == 0;
            if (has_enemies) cross(enemy, enemy, Stage::developed, 2);
            else begin("interlude");
            const bool is_laid = has_enemies || interludes[b_.random.next_u32() % interludes.size()](b_);
            b_.flat(b_.pad(96, 80));
            if (is_laid && b_.pen.x <= end) continue;
            b_.undo(mark);
            pieces_.pop_back();
        }
    }

    Builder b_;
    std::vector<const Idea*> ideas_ =
        std::vector<const Idea*>(region_ideas().size()); ///< By region; the rest go unused.
    std::vector<std::string_view> pieces_;
    int first_key_region_ = 0;
    int forks_ = 0;
    int last_tall_ = 0;
    bool is_underground_ = false;
};

} // namespace

// A tuning far outside the promise can turn a piece inside out. It gets the default tuning's level.
Adventure generate_adventure(Seed seed, const Tuning& tuning) {
    Adventure adventure = AdventureGenerator(seed, tuning).finish();
    return find_fault(adventure.level) && tuning != Tuning{} ? generate_adventure(seed, {}) : adventure;
}

} // namespace ledge
