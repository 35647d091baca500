#!/usr/bin/env bash
# Other people's maps: the verdict is right, or a question whose answer settles it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
cp -r "$root/tests/data/maps" cases
echo 'hero = "ledge"' >cases/ledge.toml

while read -r status verdict map options; do
    # shellcheck disable=SC2086 # The options are several words.
    expect "$status" "^cases/$map: $verdict" "$ledge" check --quick "cases/$map" $options
done <<'END'
1 no_route class-property.tmx
1 no_route far-label.tmx
1 no_route goal-above-roof.tmx --goal 480,128
1 no_route linear-levels.ldtk --level Second
1 no_route.*goal.at.*buried buried-goal.tmx
0 beatable fine-grid-on-top.ldtk
0 beatable layer-without-data.tmx
0 beatable tile-object-overrides.tmx
0 beatable unchunked-infinite.tmx
END

while read -r would_be map label; do
    expect 1 '"verdict":"undecided".*"would_be":"'"$would_be"'","assumptions":\[\{"label":"[^"]*'"$label" "$ledge" check --quick --json "cases/$map"
    cp cases/ledge.toml answers.toml
    "$ledge" check --quick "cases/$map" --mapping cases/ledge.toml | sed -n 's/^      //p' >>answers.toml || true
    expect "$([[ $would_be == beatable ]] && echo 0 || echo 1)" "^cases/$map: $would_be" "$ledge" check --quick "cases/$map" --mapping answers.toml
done <<'END'
no_route project/class-default.tmx Pillar
no_route deadly-floor.tmx killing_floor
beatable empty-list.ldtk Banner
no_route target-deletes.tmx note
no_route spawner-is-no-start.tmx entrance
no_route door-without-key.tmx door
no_route unexplained-layer.tmx Dead
beatable ground-called-main.tmx main
beatable track-is-no-floor.tmx boat
END
expect 1 'Does the level end at .exitTrigger' "$ledge" check --quick cases/trigger-is-no-goal.tmx
expect 2 '"verdict":"undecided".*"candidates":\[\{"role":"goal","label":"flag"' "$ledge" check cases/no-goal.tmx --json --picture lost.svg
grep -q '>goal? flag' lost.svg || fail "the picture does not offer the goal"
expect 2 '^\{"source":"gone.tmx","verdict":"unreadable","error":' "$ledge" check gone.tmx --json

# A project, from init to its reports.
mkdir -p 'game/my levels' && cp cases/no-goal.tmx 'game/my levels/a&b.tmx'
sed 's/type="solid"/type="<Turf>"/; s/<Turf>/\&lt;Turf\&gt;/' cases/no-goal.tmx >'game/my levels/c.tmx'
expect 0 'wrote game.ledge.toml' "$ledge" init game
expect 2 'exists, and is left as it is' "$ledge" init game
cd game
expect 2 '2 undecided' "$ledge" check
sed -i -E 's/^# (goal|hero\.|roles\.)/\1/; s/(Turf>") = "ignore"/\1 = "solid"/' ledge.toml
expect 0 "hero: the project's.*ok +my levels.a&b.tmx +beatable.*2 passed" "$ledge" check --picture pictures --junit report.xml
expect 0 '2 passed' "$ledge" check --picture pictures --junit report.xml 'my levels/*.tmx'
grep -q '<testsuite name="ledge check" tests="2" failures="0" errors="0" time="' report.xml || fail "$(cat report.xml)"
grep -q '<testcase [^>]*file="my levels.c.tmx"' report.xml || fail "$(cat report.xml)"
grep -q 'src="my-levels-a-b-tmx.svg"' pictures/index.html || fail "the index lacks a picture"
test -f pictures/my-levels-a-b-tmx.svg
grep -q '&lt;Turf&gt;' pictures/index.html || fail "a label did not stay text in the index"
expect 2 'ledge.toml: is not a report' "$ledge" check --junit ledge.toml
(cd 'my levels' && expect 0 '^c.tmx: beatable' "$ledge" check c.tmx && expect 0 '2 passed' "$ledge" check)
echo 'map."my levels/c.tmx".goal = [900, -900]' >>ledge.toml
expect 1 'FAIL +my levels.c.tmx +no_route' "$ledge" check --junit report.xml
grep -q '<failure type="no_route"' report.xml || fail "$(cat report.xml)"
echo 'roles.plyer = "start"' >>ledge.toml
expect 2 "ledge.toml:[0-9]+: no map has anything called 'plyer'; did you mean 'player'" "$ledge" check
