// What the lab says, in English and German. A tuning's keys stay as they are in its files.
#pragma once

#include "game/app/words.hpp"

#include <ledge/level/feel.hpp>

namespace ledge {

struct LabWords {
    static constexpr Phrase bench{"Bench", "Werkbank"};
    static constexpr Phrase overlays{"Overlays", "Anzeigen"};
    static constexpr std::array<Phrase, 8> groups{{{"Running", "Laufen"},
                                                   {"Jumping", "Springen"},
                                                   {"Falling, swimming", "Fallen, Schwimmen"},
                                                   {"Walls", "Wände"},
                                                   {"Dash", "Dash"},
                                                   {"Platforms", "Plattformen"},
                                                   {"Body", "Körper"},
                                                   {"Camera", "Kamera"}}};
    static constexpr std::array<Phrase, preset_names.size()> presets{
        {{"default", "Standard"}, {"floaty", "schwebend"}, {"tight", "straff"}, {"icy", "eisig"}}};
    static constexpr std::array<Phrase, 7> overlay_names{{{"Grid", "Raster"},
                                                          {"Trail", "Spur"},
                                                          {"Jump arc", "Sprungbogen"},
                                                          {"Hit boxes", "Trefferboxen"},
                                                          {"Contact normals", "Kontaktnormalen"},
                                                          {"Dead zone", "Totzone"},
                                                          {"Look-ahead", "Vorausschau"}}};

    static constexpr Phrase preset{"Preset", "Vorlage"};
    static constexpr Phrase your_own{"your own", "eigene"};
    static constexpr Phrase speed{"Speed", "Tempo"};
    static constexpr Phrase step{"Step", "Schritt"};
    static constexpr Phrase undo{"Undo", "Rückgängig"};
    static constexpr Phrase redo{"Redo", "Wiederholen"};
    static constexpr Phrase load{"Load TOML", "TOML laden"};
    static constexpr Phrase save{"Save TOML", "TOML sichern"};
    static constexpr Phrase copy{"Copy C++", "C++ kopieren"};
    static constexpr Phrase copy_typescript{"Copy TypeScript", "TypeScript kopieren"};
    static constexpr Phrase tile_size{"Tile size in your game", "Kachelgröße im eigenen Spiel"};
    static constexpr Phrase keys_to_panel{"Esc moves the keys to this panel", "Esc gibt die Tasten an dieses Menü"};
    static constexpr Phrase keys_to_hero{"Esc gives the keys back to the hero", "Esc gibt die Tasten der Figur zurück"};
    static constexpr Phrase tap_a_name{"Tap a slider's name to type its value",
                                       "Tippe auf einen Namen, um den Wert einzugeben"};
    static constexpr Phrase no_effect{"No effect: ", "Wirkungslos: "};
    static constexpr Phrase from{"From ", "Von "};
    static constexpr Phrase to{" to ", " bis "};
    static constexpr Phrase usual{"; default ", "; Standard "};

    static constexpr Phrase height{"height", "Höhe"};
    static constexpr Phrase widest_gap{"widest gap", "größte Lücke"};
    static constexpr Phrase gravity{"gravity", "Schwerkraft"};
    static constexpr Phrase jump_speed{"jump speed", "Absprung"};
    static constexpr Phrase no_dash{", no dash", ", kein Dash"};
    static constexpr std::array<Phrase, 6> read_out{{{"position", "Position"},
                                                     {"velocity", "Tempo"},
                                                     {"mode", "Zustand"},
                                                     {"coyote, buffer", "Coyote, Puffer"},
                                                     {"dash, cooldown", "Dash, Pause"},
                                                     {"wall lock, lift", "Wand, Lift"}}};
    static constexpr std::array<Phrase, 8> modes{{{"air", "Luft"},
                                                  {"ground", "Boden"},
                                                  {"jump", "Sprung"},
                                                  {"wall slide", "Wand"},
                                                  {"dash", "Dash"},
                                                  {"ladder", "Leiter"},
                                                  {"crushed", "eingeklemmt"},
                                                  {"swim", "Wasser"}}};
    static constexpr std::array<Phrase, 9> legend{{{"accelerating", "beschleunigt"},
                                                   {"braking", "bremst"},
                                                   {"top speed", "Höchsttempo"},
                                                   {"held rise", "steigt"},
                                                   {"fall", "fällt"},
                                                   {"dash", "Dash"},
                                                   {"coasting", "gleitet"},
                                                   {"coyote time", "Coyote-Zeit"},
                                                   {"buffer", "Puffer"}}};
};

std::string_view help_for(const Field& field, Language language);

} // namespace ledge
