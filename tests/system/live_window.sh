#!/usr/bin/env bash
# `ledge play MAP` surveys each save. Run it under xvfb-run.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
export SDL_AUDIODRIVER=none

level() { printf 'ledge-level 1\nbounds 0 0 1920 640\nstart 100 400\ngoal 1800 336 32 64\nsolid 0 400 1920 240\n%s\nend\n' "$1" >level.ledge; }
level ''
"$ledge" play level.ledge --no-intro 2>log &
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Ledge$')
eventually xdotool windowfocus --sync "$window"
eventually grep -q 'level.ledge: beatable' log

level 'solid 900 0 40 400'
eventually grep -q 'Since the last save: from beatable to no route' log

# A click on the plan puts the hero behind the wall. A save leaves them there, and their run sets no record.
xdotool key F1 key F2 sleep 0.5 mousemove --window "$window" 860 320 click 1 sleep 0.5
level 'solid 800 0 40 400'
eventually grep -q 'Since the last save: the way covered' log
xdotool keydown d sleep 1.5 keyup d
[[ ! -e $XDG_DATA_HOME/ledge/replays ]] || fail "a run that was moved was recorded"

level ''
eventually grep -q 'Since the last save: from no route to beatable' log
xdotool key F3 sleep 0.5 key Escape key r keydown d
eventually test -f "$XDG_DATA_HOME/ledge/replays/last.replay"
xdotool keyup d
kill %%
wait %% || fail "the game ended with status $?"
