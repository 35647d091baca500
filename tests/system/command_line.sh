#!/usr/bin/env bash
# The command line, as a user calls it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
map=$root/examples/maps/garden.tmx
one_line='^ledge: [^'$'\n'']*'

expect 0 'Exit status' "$ledge" --help
expect 2 "$one_line"'no display[^'$'\n'']*$' "$ledge" --seed 1
expect 2 "$one_line"'no display[^'$'\n'']*$' env DISPLAY=:4711 "$ledge" lab
for call in '--seed -1' '--seed 4294967296' '--seed 1.5' 'check --seed 1-hard --difficulty easy' '--frobnicate' '--lang fr' '--difficulty brutal' 'a.tmx b.tmx' \
    'check' 'check --seeds 5..1' 'check --seeds 1..2 --route r' 'check --seed 1 --jobs 0' 'replay' 'replay missing' \
    'export --seed 1 -o a.png' 'export --seed 1 -o missing/a.ledge' 'check --seed 1 --tuning missing' 'check .'; do
    read -ra words <<<"$call"
    expect 2 "$one_line\$" "$ledge" "${words[@]}"
done

expect 0 '^\{"source":"seed 7 hard","verdict":"beatable","coins_total":([0-9]+),"coins_reached":([0-9]+),"route_ticks":[0-9]+,"tightest_window_ms":[0-9]+,"solve_ms":' \
    "$ledge" check --seed 7 --difficulty HARD --json --route run.replay --picture run.svg
[[ ${BASH_REMATCH[1]} == "${BASH_REMATCH[2]}" ]] || fail "not every coin was reached"
grep -q '<polyline' run.svg || fail "the picture has no route"
expect 0 '^\{"matches":true,"finished":true,"ticks":[0-9]+,"coins":[0-9]+,"falls":0,"hash":"[0-9a-f]{16}".*"seed":7,' "$ledge" replay run.replay --json
sed 's/^jump_height 108/jump_height 109/' run.replay >edited.replay
expect 1 'does not match' "$ledge" replay edited.replay
head -n -3 run.replay >cut.replay
expect 2 'cut.replay:[0-9]+: the file is cut off' "$ledge" replay cut.replay
{ sed '/^coin/,$d' run.replay; seq -f 'hazard 150 870 1 1 # %g' 200000; printf 'end\nrules 2\nassists 100 0 0\nresult 0 1 0 0 %016d\n864000\nend\n' 0; } >heap.replay
expect 2 'heap.replay: cannot be verified' "$ledge" replay heap.replay
expect 2 'another level' "$ledge" --seed 8 --ghost run.replay
expect 0 '^seed 1 .*seed 2 .*seed 3 .*seed 4 .*4 levels: 4 beatable \(4 with every coin\)' "$ledge" check --seeds 1..4 --jobs 3

"$ledge" export --seed 7 -o a.ledge && "$ledge" export --seed 7 -o a.tmj && "$ledge" export a.tmj -o b.ledge
cmp a.ledge b.ledge
expect 0 '^seed 7 hard: beatable' "$ledge" check --seed 7-hard

expect 0 'garden.tmx: beatable, 12/12 coins.*coin: 12 objects by' "$ledge" check "$map"
printf 'jump_height = 24\nsprings = false\ndash = false\nwall_jump = false\n' >low.toml
expect 1 'no_route: got [0-9]+% of the way, to \([0-9]+, [0-9]+\); stopped by a' "$ledge" check "$map" --tuning low.toml --budget 5000000
sed 's/type="coin"/type="Key"/' "$map" >'<b>&keys.tmx'
expect 1 'undecided.*not simulated, and might open or bar a way: 12 objects by class .Key' "$ledge" check '<b>&keys.tmx' --tuning low.toml --budget 5000000 --picture keys.svg
grep -q '&lt;b&gt;&amp;keys.tmx' keys.svg || fail "the file's name did not stay text in the picture"
echo '<map' >broken.tmx
expect 2 'broken.tmx:[0-9]+: not valid XML.*garden.tmx: beatable.*1 unreadable' "$ledge" check broken.tmx "$map"
