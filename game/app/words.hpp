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
    static constexpr Phrase todays_sprint{"Today's sprint", "Sprint des Tages"};
    static constexpr Phrase start_streak{"Start a streak", "Serie beginnen"};
    static constexpr Phrase streak{"Streak: ", "Serie: "};
    static constexpr Phrase day{" day", " Tag"};
    static constexpr Phrase days{" days", " Tage"};
    static constexpr Phrase my_levels{"My levels", "Meine Level"};
    static constexpr Phrase level_from_file{"Level from a file", "Level aus einer Datei"};
    static constexpr Phrase no_levels{"Finish a level to see it here.", "Geschaffte Level erscheinen hier."};
    static constexpr Phrase level_needs_file{"This level came from a file. Start the game with that file.",
                                             "Dieses Level stammt aus einer Datei. Starte das Spiel mit ihr."};
    static constexpr Phrase level_needs_tuning{"This level has another tuning. Start the game with that tuning.",
                                               "Dieses Level hat ein anderes Tuning. Starte das Spiel damit."};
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
    static constexpr Phrase all_coins{"All coins", "Alle Münzen"};
    static constexpr Phrase all_secrets{"All secrets", "Alle Verstecke"};
    static constexpr Phrase no_fall{"No fall", "Kein Absturz"};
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
    static constexpr Phrase room{"Room", "Raum"};
    static constexpr Phrase rooms{"Rooms", "Räume"};
    static constexpr Phrase faster{"faster", "schneller"};
    static constexpr Phrase slower{"slower", "langsamer"};
    static constexpr Phrase won_by{"You win by ", "Sieg! Vorsprung: "};
    static constexpr Phrase lost_by{"The ghost wins by ", "Verloren. Rückstand: "};

    static constexpr Phrase challenge{"Challenge", "Duell"};
    static constexpr Phrase paste_challenge{"Paste challenge", "Duell einfügen"};
    static constexpr Phrase race_ghost{"Race the ghost", "Duell starten"};
    static constexpr Phrase time_to_beat{"Beat ", "Schlage "};
    static constexpr Phrase challenge_copied{"Challenge copied. Send it to a friend.",
                                             "Duell kopiert. Schick es an Freunde."};
    static constexpr Phrase needs_same_files{" They need the same level file or tuning.",
                                             " Sie brauchen dieselbe Level-Datei oder dasselbe Tuning."};
    static constexpr Phrase too_long_for_chat{" It is too long for some chats.", " Für manche Chats ist es zu lang."};
    static constexpr Phrase no_challenge{"That text holds no challenge. Copy its link or code first.",
                                         "Der Text enthält kein Duell. Kopiere erst den Link oder Code."};
    static constexpr Phrase challenge_too_long{"That text is too long for a challenge.",
                                               "Der Text ist zu lang für ein Duell."};
    static constexpr Phrase challenge_cut_off{"This challenge is cut off. Copy all of it.",
                                              "Dieses Duell ist abgeschnitten. Kopiere es ganz."};
    static constexpr Phrase challenge_damaged{"This challenge is damaged: some letters are wrong or missing.",
                                              "Dieses Duell ist beschädigt: Zeichen sind falsch oder fehlen."};
    static constexpr Phrase challenge_newer{"This challenge needs a newer version of Ledge.",
                                            "Dieses Duell braucht eine neuere Version von Ledge."};
    static constexpr Phrase challenge_other_version{"This challenge is from a version of Ledge with other levels.",
                                                    "Dieses Duell stammt aus einer Version mit anderen Leveln."};
    static constexpr Phrase challenge_needs_file{
        "This challenge is on a level from a file. Start the game with the same file and tuning.",
        "Dieses Duell braucht ein Level aus einer Datei. Starte das Spiel mit derselben Datei und demselben Tuning."};
    static constexpr Phrase challenge_needs_tuning{
        "This challenge has another tuning. Start the game with that tuning.",
        "Dieses Duell hat ein anderes Tuning. Starte das Spiel damit."};
    static constexpr Phrase challenge_unfinished{"The run in this challenge does not reach the goal.",
                                                 "Der Lauf in diesem Duell erreicht das Ziel nicht."};
    static constexpr Phrase challenge_locked_out{
        "This challenge is on another level, and this page keeps to its own.",
        "Dieses Duell hat ein anderes Level, und diese Seite bleibt bei ihrem."};

    static constexpr Phrase run{"Run", "Laufen"};
    static constexpr Phrase left{"Left", "Links"};
    static constexpr Phrase right{"Right", "Rechts"};
    static constexpr Phrase up{"Up", "Hoch"};
    static constexpr Phrase down{"Down", "Runter"};
    static constexpr Phrase jump{"Jump", "Springen"};
    static constexpr Phrase dash{"Dash", "Dash"};
    static constexpr Phrase pause{"Pause", "Pause"};
    static constexpr Phrase mute{"Mute", "Ton aus"};
    static constexpr Phrase unmute{"Unmute", "Ton an"};
    static constexpr Phrase lower_half{"Lower half", "Untere Hälfte"};
    static constexpr Phrase top{"Top", "Oben"};
    static constexpr Phrase tap_top{"Tap the top", "Oben tippen"};
    static constexpr Phrase left_button{"Button at the left", "Knopf links"};
    static constexpr Phrase right_button{"Button at the right", "Knopf rechts"};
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
    static constexpr Phrase unlimited_dashes{"Unlimited dashes", "Unbegrenzte Dashes"};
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
