#!/usr/bin/env bash
# Drives the real window with keys. Run it under xvfb-run.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
export SDL_AUDIODRIVER=none
last=$XDG_DATA_HOME/ledge/replays/last.replay

open_window() {
    "$ledge" "$@" 2>log &
    window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Ledge$')
    eventually xdotool windowfocus --sync "$window"
}
close_window() {
    kill %%
    wait %% || fail "the game ended with status $?"
}
# Enter starts a run, or a new one after the goal. The step in the level cannot be passed without a jump.
play_until() { xdotool key Return keydown d keydown space sleep 0.3 keyup space && "$@"; }

printf 'ledge-level 1\nbounds 0 0 960 640\nstart 100 400\ngoal 400 0 32 360\nsolid 0 400 300 240\nsolid 300 360 660 280\ncoin 400 340\nend\n' >step.ledge
open_window step.ledge
# This Enter skips the intro. If the next one did, D would move the start screen's focus to Today's sprint.
xdotool key Return
eventually play_until test -f "$last"
expect 0 'matches: finished' "$ledge" replay "$last"
compgen -G "$XDG_DATA_HOME/ledge/best-*" >/dev/null || fail "no best time was saved"

# A broken save keeps the last good level; a good one is played at once.
cp step.ledge good.ledge && echo nonsense >step.ledge
eventually grep -q 'step.ledge:1: expected' log
rm "$last"
eventually play_until test -f "$last"
sed 's/goal 400/goal 410/' good.ledge >step.ledge
eventually play_until grep -q 'goal 410' "$last"
xdotool keyup d key m
eventually grep -q 'muted 1' "$XDG_CONFIG_HOME/ledge/settings"
close_window

# A run outlives a closed window and a kill. Enter takes it up, and Enter again resumes it.
ticks_kept() { grep -hoP '^result 0 \K\d+' "$XDG_DATA_HOME"/ledge/run-*; }
has_kept_more_than() { (($(ticks_kept) > $1)); }
rm -f "$XDG_DATA_HOME"/ledge/run-*
open_window --no-intro
xdotool key Return sleep 0.5
close_window
closed_at=$(ticks_kept)
open_window --no-intro
xdotool key Return sleep 0.2 key Return
eventually has_kept_more_than "$((closed_at + 240))"
kill -KILL %% && { wait %% || true; } 2>/dev/null
killed_at=$(ticks_kept)
open_window --no-intro
xdotool key Return sleep 0.2 key Return sleep 0.3
close_window
has_kept_more_than "$killed_at" || fail "the run did not go on after a kill: $(ticks_kept)"

# A new hero in a map's settings leaves the lab's camera as it was tuned.
mkdir project && cp "$root"/tests/data/version-2/{cave.tmx,ledge.toml} project
printf 'ledge-lab 1\nstep current\nsmoothing 0.5\nend\n' >"$XDG_DATA_HOME/ledge/lab"
open_window lab project/cave.tmx
sed -i 's/run_speed = 120/run_speed = 130/' project/ledge.toml
eventually grep -q 'top_speed 260' "$XDG_DATA_HOME/ledge/lab"
expect 0 '^smoothing 0.5$' grep '^smoothing ' "$XDG_DATA_HOME/ledge/lab"
xdotool key ctrl+z
eventually eval "grep -w '^step' '$XDG_DATA_HOME/ledge/lab' | tail -n 1 | grep -qx step"
close_window

# The lab follows its tuning file, and keeps the last good tuning.
echo 'jump_height = 150' >mine.toml
open_window lab --tuning mine.toml
eventually eval "xdotool mousemove --window $window 735 476 click 1 && test -f ledge-tuning.toml"
sed -i 's/^top_speed = 300/top_speed = 333/' ledge-tuning.toml && sleep 1
sed -i 's/^top_speed = 333/top_speed = 9999/' ledge-tuning.toml
eventually grep -q 'ledge-tuning.toml:[0-9]*: top_speed must be a number from 60 to 900' log
eventually eval "xdotool click 1 && grep -q '^top_speed = 333' ledge-tuning-2.toml"
grep -q '^jump_height = 150' ledge-tuning-2.toml || fail "the lab lost the tuning that it was started with"
close_window
