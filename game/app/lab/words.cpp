#include "game/app/lab/words.hpp"

namespace ledge {
namespace {

struct GermanHelp {
    const char* key;
    const char* help;
};

constexpr auto german_help = std::to_array<GermanHelp>({
    {"width", "Die Breite der Figur"},
    {"height", "Die Höhe der Figur"},
    {"step_height", "So hohe Stufen werden überlaufen"},
    {"max_slope", "Steilster begehbarer Hang; 1 sind 45 Grad"},
    {"corner_correction", "So weit weicht die Figur Ecken aus"},
    {"top_speed", "Einheiten pro Sekunde"},
    {"acceleration", "Tempogewinn pro Sekunde"},
    {"braking", "Tempoverlust pro Sekunde; wenig ist eisig"},
    {"air_control", "Anteil von beidem, der in der Luft bleibt"},
    {"overspeed_decay", "Abbau von Übertempo pro Sekunde"},
    {"jump_height", "Höhe eines gehaltenen Sprungs"},
    {"time_to_apex", "Sekunden bis zu seinem Scheitel"},
    {"hop_height", "Höhe des kürzesten Hüpfers"},
    {"apex_gravity", "Anteil der Schwerkraft am Scheitel"},
    {"apex_band", "Bis zu diesem Tempoanteil gilt der Scheitel"},
    {"coyote_time", "Sekunden zum Absprung nach einer Kante"},
    {"jump_buffer", "So lange zählt ein zu früher Druck"},
    {"air_jumps", "Weitere Sprünge vor der Landung"},
    {"air_jump_height", "Ihre Höhe"},
    {"fall_gravity", "Vielfaches der Schwerkraft beim Steigen"},
    {"fall_speed", "Höchstes Falltempo"},
    {"fast_fall", "Runter lässt schneller fallen"},
    {"fast_fall_speed", "Höchstes Falltempo mit Runter"},
    {"wall_slide", "Druck gegen eine Wand bremst den Fall"},
    {"wall_slide_speed", "Rutschtempo am Anfang"},
    {"wall_slide_time", "Sekunden, bis der Halt weg ist"},
    {"wall_jump", "Von Wänden abspringen"},
    {"wall_reach", "So nah muss die Wand dafür sein"},
    {"wall_jump_height", "Höhe eines Wandsprungs"},
    {"wall_jump_speed", "Tempo weg von der Wand"},
    {"wall_jump_lock", "Sekunden ohne Lenkung danach"},
    {"dash", "Dash erlauben"},
    {"dash_speed", "Tempo im Dash"},
    {"dash_time", "Seine Dauer in Sekunden"},
    {"dash_exit_speed", "Tempo an seinem Ende"},
    {"dash_cooldown", "Sekunden zwischen Dashes"},
    {"dash_unlimited", "Lädt sich auch ohne Landung auf"},
    {"dash_directions", "2 ist seitwärts; 8 ist in Tastenrichtung"},
    {"crouch", "Runter duckt, auch unter niedrige Decken"},
    {"crouch_height", "Die Höhe der Figur beim Ducken"},
    {"crouch_speed", "Tempo beim Ducken"},
    {"swim_speed", "Tempo im Wasser"},
    {"sink_speed", "Sinken im Wasser ohne Eingabe"},
    {"ground_friction", "Eis ist glatt"},
    {"belts", "Förderbänder tragen mit"},
    {"one_ways", "Aus macht Planken rundum fest"},
    {"drop_through", "Runter und Springen fällt hindurch"},
    {"lift_carry", "Lifte tragen seitwärts mit"},
    {"lift_boost", "Lifte geben einem Sprung ihr Tempo"},
    {"lift_boost_time", "So viele Sekunden gilt das noch"},
    {"springs", "Federn werfen"},
    {"spring_height", "So hoch werfen sie"},
    {"ladders", "Leitern lassen sich erklettern"},
    {"climb_speed", "Tempo auf der Leiter"},
    {"hazards", "Stacheln verletzen"},
    {"dead_zone.left", "Linker Rand der Totzone, von der Mitte aus"},
    {"dead_zone.top", "Ihr oberer Rand"},
    {"dead_zone.width", "Ihre Breite"},
    {"dead_zone.height", "Ihre Höhe"},
    {"look_ahead.x", "Vorausschau in Laufrichtung"},
    {"look_ahead.y", "Dasselbe, senkrecht"},
    {"smoothing", "Anteil des Abstands, der je 1/60 s bleibt"},
    {"smoothing_y", "Dasselbe, senkrecht"},
    {"platform_snap", "Ein Sprung lässt das Bild nicht wippen"},
    {"hard_margin", "So weit bleibt die Figur vom Rand"},
    {"turn_delay", "Sekunden, bis die Vorausschau wendet"},
    {"fall_look", "Blick nach unten bei langem Fall"},
    {"fall_delay", "Sekunden, ab denen ein Fall lang ist"},
    {"room_time", "Sekunden für den Schwenk zum nächsten Raum"},
    {"shake_half_life", "Sekunden, bis ein Wackeln halb so stark ist"},
    {"pixel_snap", "Um ganze Pixel scrollen"},
    {"offset.x", "Von den Füßen zum verfolgten Punkt"},
    {"offset.y", "Dasselbe, senkrecht; unter 0 mehr Himmel"},
});

} // namespace

std::string_view help_for(const Field& field, Language language) {
    for (const auto& [key, help] : german_help)
        if (language == Language::german && key == field.key) return help;
    return field.help;
}

} // namespace ledge
