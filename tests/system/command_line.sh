#!/usr/bin/env bash
# The command line, as a user calls it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
map=$root/examples/maps/garden.tmx
one_line='^ledge: [^'$'\n'']*'

expect 0 'Exit status' "$ledge" --help
if [[ ${UNDER_NODE-} ]]; then
    expect 2 "$one_line"'needs the desktop program[^'$'\n'']*$' "$ledge" --seed 1
elif [[ ! ${UNDER_WINE-} ]]; then
    expect 2 "$one_line"'no display[^'$'\n'']*$' "$ledge" --seed 1
    expect 2 "$one_line"'no display[^'$'\n'']*$' env DISPLAY=:4711 "$ledge" lab
fi
if [[ ! ${UNDER_WINE-} ]]; then
    expect 130 'passed.*interrupted' timeout --foreground --preserve-status -s INT 2 "$ledge" check --seeds 1..100000
fi
for call in '--seed -1' '--seed 4294967296' '--seed 1.5' 'check --seed 1-hard --difficulty easy' '--frobnicate' '--lang fr' '--difficulty brutal' 'a.tmx b.tmx' \
    'check' 'check --seeds 5..1' 'check --seeds 1..2 --route r' 'check --seed 1 --jobs 0' 'replay' 'replay missing' \
    'export --seed 1 -o a.png' 'export --seed 1 -o missing/a.ledge' 'check --seed 1 --tuning missing' 'check .'; do
    read -ra words <<<"$call"
    expect 2 "$one_line\$" "$ledge" "${words[@]}"
done

expect 0 '^\{"source":"seed 7 hard","verdict":"beatable","coins_total":([0-9]+),"coins_reached":([0-9]+),"route_ticks":[0-9]+,"tightest_window_ms":[0-9]+,"solve_ms":' \
    "$ledge" check --seed 7 --difficulty HARD --quick --json --route run.replay --picture run.svg
[[ ${BASH_REMATCH[1]} == "${BASH_REMATCH[2]}" ]] || fail "not every coin was reached"
grep -q 'stroke="#1d6fe0".*stroke-linejoin' run.svg || fail "the picture has no route"
expect 0 '^\{"matches":true,"finished":true,"ticks":[0-9]+,"coins":[0-9]+,"falls":0,"hash":"[0-9a-f]{16}".*"seed":7,' "$ledge" replay run.replay --json
sed 's/^jump_height 108/jump_height 109/' run.replay >edited.replay
expect 1 'does not match' "$ledge" replay edited.replay
head -n -3 run.replay >cut.replay
expect 2 'cut.replay:[0-9]+: the file is cut off' "$ledge" replay cut.replay
{ sed '/^coin/,$d' run.replay; seq -f 'hazard 150 870 1 1 # %g' 200000; printf 'end\nrules 2\nassists 100 0 0\nresult 0 1 0 0 %016d\n864000\nend\n' 0; } >heap.replay
expect 2 'heap.replay: cannot be verified' "$ledge" replay heap.replay
expect 0 '^-: matches' "$ledge" replay - <run.replay

if [[ ! ${UNDER_NODE-} ]]; then
    expect 2 'another level' "$ledge" --seed 8 --ghost run.replay
    code=LDGvs1O000s6mCbFK3AC8Xsz2SrU0tl40Aj1Sv
    printf 'ledge-level 1\nbounds 0 0 1200 800\nstart 60 600\ngoal 1150 536 32 64\nsolid 0 600 1200 200\nend\n' >flat.ledge
    [[ ${UNDER_WINE-} ]] || expect 2 'no display' "$ledge" flat.ledge --challenge "Beat this: https://example.org/#challenge=$code"
    expect 2 'challenge is on a level from a file' "$ledge" --challenge "$code"
    expect 2 'challenge is cut off' "$ledge" flat.ledge --challenge "${code:0:20}"
fi

expect 0 '^seed 1 .*seed 2 .*seed 3 .*seed 4 .*4 levels: 4 beatable \(4 with every coin\)' "$ledge" check --seeds 1..4 --jobs 3 --quick

"$ledge" export --seed 7 -o a.ledge && "$ledge" export --seed 7 -o a.tmj && "$ledge" export a.tmj -o b.ledge
cmp a.ledge b.ledge
expect 0 '^seed 7 hard: beatable' "$ledge" check --seed 7-hard --quick

expect 0 '^seed 7 easy adventure: beatable' "$ledge" check --seed 7-easy --variant adventure --quick --route adventure.replay
expect 0 '"seed":7,"difficulty":"easy","variant":"adventure"' "$ledge" replay adventure.replay --json
"$ledge" export --seed 7-adventure -o c.ledge && "$ledge" export c.ledge -o c.tmj && "$ledge" export c.tmj -o d.ledge
cmp c.ledge d.ledge

expect 0 'garden.tmx: beatable, 12/12 coins.*coin: 12 objects by' "$ledge" check "$map"
printf 'jump_height = 24\nsprings = false\ndash = false\nwall_jump = false\n' >low.toml
expect 1 'no_route: got [0-9]+% of the way, to \([0-9]+, [0-9]+\); stopped by a' "$ledge" check "$map" --tuning low.toml --budget 5000000
sed 's/type="coin"/type="Crate"/' "$map" >'a&b.tmx'
expect 1 'undecided: no_route if .*Does .Crate. have the role solid' "$ledge" check 'a&b.tmx' --tuning low.toml --budget 5000000 --picture keys.svg
grep -q 'a&amp;b.tmx' keys.svg || fail "the file's name did not stay text in the picture"
echo '<map' >broken.tmx
expect 2 'broken.tmx:[0-9]+: not valid XML.*garden.tmx: beatable.*1 unreadable' "$ledge" check broken.tmx "$map"

pit=$root/tests/data/solver/closed-pit.ledge
expect 1 'beatable.*1 trap.*soft lock at \([0-9]+, 608\)' "$ledge" check "$pit" --trap-replays walks --picture pit.svg
grep -q '>soft lock at' pit.svg || fail "the picture does not show the trap"
expect 0 'matches: stopped' "$ledge" replay walks/trap-1.replay
expect 0 '"traps":\[\{"kind":"soft_lock","at":\{"x":[0-9]+,"y":608\},"stopped_by".*"short_by":200' "$ledge" check "$pit" --allow-traps --json
expect 0 '"surveyed":false,"traps":\[\]' "$ledge" check "$pit" --quick --json
expect 1 '"verdict":"no_route".*"short_by":[1-9]' "$ledge" check "$root/tests/data/solver/two-lifts.ledge" --json
expect 1 'fails: every window must be at least 500 ms' "$ledge" check "$root/examples/maps/pit.ledge" \
    --tuning "$root/examples/maps/plain.toml" --quick --min-window 500
sed 's/^end/coin 480 40\nend/' "$pit" >high.ledge
expect 0 'coin out of reach: \(480, 40\)' "$ledge" check high.ledge --quick
expect 1 'fails: every coin must be reached' "$ledge" check high.ledge --quick --all-coins
echo 'jump_height = 400' >high.toml
expect 1 'only with jump_height from 96 to 140.*2 beatable.*0 passed' "$ledge" check --seeds 1..2 --quick --tuning high.toml --budget 2000000

without_times() { "$ledge" check --seeds 1..3 --quick --json "$@" 2>/dev/null | sed 's/"solve_ms":[0-9.]*//'; }
without_times --jobs 1 >one.json
[[ $(grep -c '"verdict":"beatable"' one.json) == 3 ]] || fail "$(cat one.json)"
without_times --jobs 3 | cmp one.json - || fail "the answers depend on --jobs"

expect 2 '"verdict":"beatable"' "$ledge" check --seed 1 --quick --json --route /dev/full
