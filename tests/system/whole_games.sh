#!/usr/bin/env bash
# Small projects that each once got a wrong verdict or a useless answer, and the conversation of --ask.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

# in_project NAME [LINE...]: goes into a fresh copy of it, with these lines at the top of its ledge.toml.
in_project() {
    cd "$scratch" && rm -rf game && cp -r "$root/tests/data/projects/$1" game && cd game
    (($# > 1)) || return 0
    touch ledge.toml
    printf '%s\n' "${@:2}" | cat - ledge.toml >new.toml
    mv new.toml ledge.toml
}
# paste_answer COMMAND...: adds the first answer that it offers to the end of ledge.toml, as the report says to.
paste_answer() { { "$@" || true; } | sed -n 's/^      //p' | sed -n 1p >>ledge.toml; }
own='hero = "ledge"'

while read -r project status pattern; do
    in_project "$project"
    grep -qs hero ledge.toml || in_project "$project" "$own"
    expect "$status" "$pattern" "$ledge" check
done <<'END'
auto-layer-spikes 1 no_route.*hazard
automapping 0 edges.tmx: skipped.*level.tmx: beatable
collision-fg 1 undecided.*'Collision FG'
collision-value-foreground 1 undecided.*roles.Foreground = "solid"
door-as-teleport 0 beatable
flying-enemy 1 undecided.*'flying' and 'shoots'
goal-is-a-layer 0 beatable
goal-under-a-rule 1 map.tmj: beatable.*roles.Cellar
hanging-rope 1 undecided.*'Rope'
ldtk-as-json 0 world.json: beatable
list-property 1 undecided.*effects=deadly
mirrored-slope 0 beatable
neighbour-level 1 levels = "separate"
no-question 0 map.tmx: beatable
object-types-json 1 no_route.*its lock 'red'
pasted-after-a-map 2 ledge.toml:5: for 'boss.tmx': 'Goo' has no effect
pasted-under-roles 0 beatable
rule-does-nothing 2 ledge.toml:6: 'burns' has no effect
second-level-broken 1 ok +map.ldtk#Fine.*FAIL +map.ldtk#Broken +no_route
teleport-by-property 0 beatable
three-rooms 0 beatable.*3 rooms, joined
tiled-world 0 ^game.world: beatable
walled-second-exit 0 the exit at .152, 24. cannot be reached
END

# Levels.
in_project second-level-broken
expect 1 '"source":"map.ldtk","verdict":"no_route".*"level":"Broken"' "$ledge" check --json
expect 1 'Broken' "$ledge" check map.ldtk --picture both.svg
expect 1 'Broken' "$ledge" check map.ldtk --picture both.svg
grep -q 'id="level-1"' both.svg || fail "the picture lacks the second level"
in_project neighbour-level
expect 0 'beatable.*no trap found' "$ledge" check --level One
in_project title-screen
expect 0 wrote "$ledge" init
grep -q '^# map."title.tmj".goal = "right-edge"' ledge.toml || fail "$(cat ledge.toml)"

# A world whose key lies behind a door of another map, and whose last room has no way in.
in_project coin-from-another-room
cp side.tmj lost.tmj
cat >hall.tmx <<'END'
<map orientation="orthogonal" width="12" height="4" tilewidth="16" tileheight="16"><objectgroup>
<object class="solid" y="48" width="192" height="16"/><object class="start" x="96" y="48"/>
<object class="key" x="120" y="36" width="8" height="8"/><object class="door" x="150" width="8" height="48"/>
<object class="teleport" y="32" width="8" height="16"><properties><property name="target" value="side.tmj#entrance-high"/></properties></object>
<object class="teleport" x="184" y="32" width="8" height="16"><properties><property name="target" value="side.tmj#entrance-low"/></properties></object>
</objectgroup></map>
END
sed -i '/^start/d' ledge.toml
expect 1 "soft lock at [^:]* in 'side.tmj'.*coin reached only at the cost.*won in this order: key in 'hall.tmx'" "$ledge" check hall.tmx
echo '{"maps":[{"fileName":"hall.tmx","x":0,"y":0},{"fileName":"side.tmj","x":0,"y":200},{"fileName":"lost.tmj","x":900,"y":0}]}' >all.world
printf 'levels = "joined"\nmap."lost.tmj".roles."entrance*, goal" = "ignore"\n' >>ledge.toml
expect 1 '"unreachable":\[\{"kind":"room","name":"lost.tmj".*"gains":\[\{"kind":"key"' "$ledge" check --json --picture world.svg
grep -q 'lost.tmj: cannot be reached' world.svg || fail "the picture does not name the room"

# The game's own hero and rules.
in_project no-hero
expect 1 '"would_be":"beatable","assumptions":\[\{"label":"hero"' "$ledge" check --json
in_project camera-only-tuning
for arguments in 'pit.tmx --tuning cam.toml' pit.ledge; do
    # shellcheck disable=SC2086 # The arguments are several words.
    expect 1 "1 trap.*hero: the project's" "$ledge" check $arguments
done
echo 'jump_height = 220' >high.toml
expect 0 "hero: the tuning's, 14 by 16 pixels, runs 120 a second, jumps 110 high" "$ledge" check pit.tmx --tuning high.toml
in_project collect-to-win
paste_answer "$ledge" check
expect 0 'beatable, 2/2 coins.*goal: all the coins' "$ledge" check --route all.replay
expect 0 'matches: finished' "$ledge" replay all.replay
in_project hazard-hitbox
expect 1 no_route "$ledge" check
sed -i 's/"hazard"/{ role = "hazard", box = [0, 0, 16, 4] }/' ledge.toml
expect 0 beatable "$ledge" check
in_project no-wall-jump-on-ice
expect 0 beatable "$ledge" check
sed -i 's/"ice"/{ role = "ice", wall_jump = false }/' ledge.toml
expect 1 no_route "$ledge" check
in_project other-moves 'hero.other_moves = true'
expect 1 '"verdict":"undecided".*"doubt":"other_moves"' "$ledge" check --json

# An answer that is pasted after a table for one map is for all of them.
in_project pasted-after-a-map
sed -i '$d' ledge.toml
paste_answer "$ledge" check
paste_answer "$ledge" check
expect 0 '2 passed' "$ledge" check

# The conversation: a hero's figures, a slip that is not written, and a corrected guess.
in_project pasted-after-a-map
printf '# Mine\r\n[map."boss.tmx"] # The end\r\ngoal = [640, 270]\r\n' >ledge.toml
expect 1 "Type own.*did you mean 'hazard'.*Wrote 5 answers.*cave.tmx +no_route" "$ledge" check --ask <<<$'own\n24, 32\n200\n900\n64\n\n\n\nhazzard\nhazard'
expect 0 $'roles.Goo = "hazard"\r\n# Mine\r\n.map."boss.tmx". # The end\r' cat ledge.toml
in_project list-property
expect 1 undecided "$ledge" check --ask </dev/null list-effects.tmx
[[ ! -e ledge.toml ]] || fail "a file was written with no answer"
expect 1 'Wrote 2 answers.*no_route' "$ledge" check --ask <<<$'\n\n'

# XML cannot hold U+FFFE.
mv list-effects.tmx $'odd\xEF\xBF\xBE.tmx'
expect 1 no_route "$ledge" check --junit report.xml --picture odd.svg
! grep -q $'\xEF\xBF\xBE' report.xml odd.svg || fail "a file's name made invalid XML"
