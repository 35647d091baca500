#include "game/app/progress/tips.hpp"

#include <algorithm>

namespace ledge {
namespace {

constexpr std::uint32_t seen_tips_version = 1;

constexpr std::array tip_table{
    Tip{"dash", {"Dash, also in the air", "Dash, auch in der Luft"}, {Control::dash}},
    Tip{"wall_jump", {"Jump again at a wall to kick off it", "An der Wand noch einmal springen"}, {Control::jump}},
    Tip{"smooth_stone", {"Smooth stone allows no wall jump", "An glattem Stein geht kein Wandsprung"}},
    Tip{"air_jump", {"Jump again in the air", "In der Luft noch einmal springen"}, {Control::jump}},
    Tip{"spring", {"Step on the spring to fly high", "Tritt auf die Feder, um hoch zu fliegen"}},
    Tip{"one_way", {"Drop through a plank", "Durch ein Brett fallen"}, {Control::down, Control::jump}},
    Tip{"ladder", {"Climb the ladder", "Die Leiter hochklettern"}, {Control::up}},
    Tip{"enemy", {"Land on an enemy to bounce", "Auf Gegner springen und abprallen"}, {Control::jump}},
    Tip{"spiked_enemy", {"Never land on an enemy with spikes", "Spring nie auf Gegner mit Stacheln"}},
    Tip{"saw", {"Keep clear of the saw", "Weich der Säge aus"}},
    Tip{"key", {"Take the key to open its door", "Nimm den Schlüssel, er öffnet seine Tür"}},
    Tip{"switch", {"Touch the switch, then hurry to its door", "Berühre den Schalter, dann schnell zur Tür"}},
    Tip{"door", {"Find this door's key or switch", "Such den Schlüssel oder Schalter dieser Tür"}},
    Tip{"crumbling", {"Keep moving: these blocks crumble", "Bleib nicht stehen: Diese Blöcke zerfallen"}},
    Tip{"breakable", {"Dash into cracked blocks", "Rissige Blöcke per Dash zerbrechen"}, {Control::dash}},
    Tip{"head_butt", {"Hit cracked blocks from below", "Rissige Blöcke von unten treffen"}, {Control::jump}},
    Tip{"teleport", {"Walk into the portal to travel", "Geh in das Portal, um zu reisen"}},
    Tip{"water", {"Swim up, and leap out", "Hochschwimmen und herausspringen"}, {Control::jump}},
    Tip{"ice", {"Brake early on ice", "Brems auf Eis früher"}},
    Tip{"conveyor", {"Mind the belt: it carries you along", "Vorsicht, das Band trägt dich mit"}},
    Tip{"ability", {"Take the gem to gain a move", "Nimm den Edelstein für eine neue Fähigkeit"}},
    Tip{"secret", {"A secret! Look for more behind walls", "Ein Versteck! Such weitere hinter Wänden"}},
};
static_assert(tip_table.size() <= 32, "SeenTips has one bit for each");

} // namespace

std::span<const Tip> all_tips() { return tip_table; }

const Tip* tip_named(std::string_view name) {
    const auto found = std::ranges::find(tip_table, name, &Tip::name);
    return found == tip_table.end() ? nullptr : &*found;
}

std::string SeenTips::text() const {
    std::string out;
    add_line(out, "ledge-tips", {seen_tips_version});
    for (const Tip& tip : tip_table)
        if (has(tip)) add_line(out, "seen", {}, tip.name);
    return out += "end\n";
}

// An unknown name is passed over, so that a new kind of thing needs no new version of the file.
Result<SeenTips> SeenTips::parse(std::string_view text) {
    SeenTips seen;
    LineReader reader(text);
    reader.header("ledge-tips", seen_tips_version);
    while (reader.next()) {
        reader.expect("seen");
        if (const Tip* tip = tip_named(reader.word())) seen.add(*tip);
    }
    reader.finish();
    return reader.result(seen);
}

} // namespace ledge
