// Everything that the game says to a player, in English and German.
#pragma once

#include <cstdint>
#include <string_view>

namespace ledge {

enum class Language : std::uint8_t { english, german };

/// From a tag such as "de", "de-AT" or "de_DE.UTF-8". Anything that is not German is English.
constexpr Language language_of(std::string_view tag) {
    const std::string_view primary = tag.substr(0, tag.find_first_of("-_."));
    return primary.size() == 2 && (primary[0] | 0x20) == 'd' && (primary[1] | 0x20) == 'e' ? Language::german
                                                                                           : Language::english;
}

struct Phrase {
    const char* english;
    const char* german;

    constexpr std::string_view in(Language language) const { return language == Language::german ? german : english; }
};

struct Words {
    static constexpr Phrase title{"Ledge, a platform game", "Ledge, ein Jump-'n'-Run-Spiel"};
    static constexpr Phrase play{"Play", "Spielen"};
    static constexpr Phrase today{"Today's level", "Level des Tages"};
    static constexpr Phrase own_level{"Original level", "Original-Level"};
    static constexpr Phrase click_to_play{"Click here to play", "Zum Spielen hier klicken"};
    static constexpr Phrase enter_seed{"Enter a seed", "Seed eingeben"};
    static constexpr Phrase seed{"Seed", "Seed"};
    static constexpr Phrase seed_range{"From 0 to 4294967295, or as in 4711-hard",
                                       "Von 0 bis 4294967295, oder wie 4711-hard"};
    static constexpr Phrase more{"More", "Mehr"};
    static constexpr Phrase difficulty{"Difficulty", "Stufe"};
    static constexpr Phrase easy{"Easy", "Leicht"};
    static constexpr Phrase normal{"Normal", "Normal"};
    static constexpr Phrase hard{"Hard", "Schwer"};
    static constexpr Phrase classic{"Classic", "Klassisch"};
    static constexpr Phrase adventure{"Adventure", "Abenteuer"};
    static constexpr Phrase sprint{"Sprint", "Sprint"};
    static constexpr Phrase variant{"Variant", "Art"};
    static constexpr Phrase secrets{"Secrets", "Verstecke"};
    static constexpr Phrase settings{"Settings", "Einstellungen"};
    static constexpr Phrase quit{"Quit", "Beenden"};
    static constexpr Phrase back{"Back", "Zurück"};
    static constexpr Phrase ok{"OK", "OK"};
    static constexpr Phrase erase{"Delete", "Löschen"};
    static constexpr Phrase paste{"Paste", "Einfügen"};
    static constexpr Phrase paste_failed{"Pasting is not allowed here.", "Einfügen ist hier nicht erlaubt."};
    static constexpr Phrase cannot_paste{"That does not fit here: ", "Das passt hier nicht: "};
    static constexpr Phrase quit_question{"Quitting loses unsaved runs", "Ungesicherte Läufe gehen verloren"};

    static constexpr Phrase paused{"Paused", "Pause"};
    static constexpr Phrase resume{"Resume", "Weiter"};
    static constexpr Phrase restart{"Restart", "Neustart"};
    static constexpr Phrase continue_run{"Continue", "Fortsetzen"};
    static constexpr Phrase earlier_run{"Earlier run", "Voriger Lauf"};
    static constexpr Phrase earlier_runs{"Earlier runs", "Vorige Läufe"};
    static constexpr Phrase unfinished_runs{"Unfinished runs", "Offene Läufe"};
    static constexpr Phrase run_is_kept{"The old run is kept in the pause menu.",
                                        "Der alte Lauf bleibt im Pausenmenü."};
    static constexpr Phrase new_level{"New level", "Neues Level"};
    static constexpr Phrase copy_seed{"Copy seed", "Seed kopieren"};
    static constexpr Phrase start_screen{"Start screen", "Startbildschirm"};
    static constexpr Phrase save_replay{"Save replay", "Replay speichern"};
    static constexpr Phrase watch{"Watch", "Ansehen"};
    static constexpr Phrase watch_again{"Again", "Noch mal"};

    static constexpr Phrase finished{"You made it!", "Geschafft!"};
    static constexpr Phrase time{"Time", "Zeit"};
    static constexpr Phrase coins{"Coins", "Münzen"};
    static constexpr Phrase falls{"Falls", "Abstürze"};
    static constexpr Phrase best{"Best", "Bestzeit"};
    static constexpr Phrase new_best{"New best!", "Neue Bestzeit!"};
    static constexpr Phrase par{"Par", "Richtzeit"};
    static constexpr Phrase gold_medal{"Gold", "Gold"};
    static constexpr Phrase silver_medal{"Silver", "Silber"};
    static constexpr Phrase bronze_medal{"Bronze", "Bronze"};
    static constexpr Phrase assisted{"Assisted", "Mit Hilfen"};
    static constexpr Phrase flag{"Flag", "Flagge"};
    static constexpr Phrase ahead{"ahead", "vorn"};
    static constexpr Phrase behind{"behind", "zurück"};
    static constexpr Phrase tied{"tied", "gleichauf"};

    static constexpr Phrase run{"Run", "Laufen"};
    static constexpr Phrase left{"Left", "Links"};
    static constexpr Phrase right{"Right", "Rechts"};
    static constexpr Phrase up{"Up", "Hoch"};
    static constexpr Phrase down{"Down", "Runter"};
    static constexpr Phrase jump{"Jump", "Springen"};
    static constexpr Phrase dash{"Dash", "Sprint"};
    static constexpr Phrase pause{"Pause", "Pause"};
    static constexpr Phrase mute{"Mute", "Ton aus"};
    static constexpr Phrase unmute{"Unmute", "Ton an"};
    static constexpr Phrase lower_half{"Lower half", "Untere Hälfte"};
    static constexpr Phrase top{"Top", "Oben"};
    static constexpr Phrase stick{"Stick", "Stick"};

    static constexpr Phrase sound{"Sound", "Ton"};
    static constexpr Phrase picture{"Picture", "Bild"};
    static constexpr Phrase keyboard{"Keyboard", "Tastatur"};
    static constexpr Phrase gamepad{"Gamepad", "Gamepad"};
    static constexpr Phrase assists{"Assists", "Hilfen"};
    static constexpr Phrase language{"Language", "Sprache"};
    static constexpr Phrase automatic{"Automatic", "Automatisch"};
    static constexpr Phrase effects{"Effects", "Effekte"};
    static constexpr Phrase music{"Music", "Musik"};
    static constexpr Phrase full_screen{"Full screen", "Vollbild"};
    static constexpr Phrase ghost{"Ghost of the best run", "Geist der Bestzeit"};
    static constexpr Phrase shake{"Screen shake", "Bildwackeln"};
    static constexpr Phrase reduced_motion{"Reduced motion", "Weniger Bewegung"};
    static constexpr Phrase high_contrast{"High contrast", "Hoher Kontrast"};
    static constexpr Phrase rumble{"Rumble", "Vibration"};
    static constexpr Phrase defaults{"Defaults", "Zurücksetzen"};
    static constexpr Phrase press_key{"Press a key", "Taste drücken"};
    static constexpr Phrase press_button{"Press a button", "Knopf drücken"};
    static constexpr Phrase game_speed{"Game speed", "Spieltempo"};
    static constexpr Phrase long_coyote{"Later jumps at edges", "Später von Kanten springen"};
    static constexpr Phrase unlimited_dashes{"Unlimited dashes", "Unbegrenzte Sprints"};
    static constexpr Phrase assists_note{"Assisted runs have best times of their own.",
                                         "Läufe mit Hilfen haben eigene Bestzeiten."};
    static constexpr Phrase now_assisted{"This run now counts as assisted.",
                                         "Dieser Lauf zählt jetzt als Lauf mit Hilfen."};

    static constexpr Phrase sound_on{"Sound on", "Ton an"};
    static constexpr Phrase sound_off{"Sound off", "Ton aus"};
    static constexpr Phrase copied{"Copied", "Kopiert"};
    static constexpr Phrase copy_failed{"Copying is not allowed here", "Kopieren ist hier nicht erlaubt"};
    static constexpr Phrase saved{"Saved: ", "Gespeichert: "};
    static constexpr Phrase reloaded{"Reloaded ", "Neu geladen: "};
    static constexpr Phrase export_failed{"The file could not be written.", "Die Datei ließ sich nicht schreiben."};
    static constexpr Phrase cannot_save{
        "Cannot save. Runs, settings and best times last until you leave.",
        "Speichern nicht möglich. Läufe, Einstellungen und Bestzeiten gelten bis zum Beenden."};
    static constexpr Phrase file_damaged{
        "A save is damaged. Settings can set it aside; until then it is left untouched: ",
        "Ein Spielstand ist beschädigt. In den Einstellungen lässt er sich beiseitelegen; bis dahin bleibt er "
        "unverändert: "};
    static constexpr Phrase file_newer{"From a newer version, and left untouched: ",
                                       "Von einer neueren Version, bleibt unverändert: "};
    static constexpr Phrase set_aside{"Set damaged saves aside", "Beschädigtes beiseitelegen"};
    static constexpr Phrase was_set_aside{"Kept under a name that ends in .damaged",
                                          "Unter einem Namen auf .damaged aufbewahrt"};
    static constexpr Phrase now_on{" is now on: ", " liegt jetzt auf: "};
    static constexpr Phrase now_unbound{" is no longer bound.", " ist nicht mehr belegt."};
    static constexpr Phrase still_needed{"That one is still needed for: ", "Das wird noch gebraucht für: "};
    static constexpr Phrase drop_tuning{"Drop a tuning file on this window.",
                                        "Ziehe eine Tuning-Datei auf dieses Fenster."};
};

} // namespace ledge
