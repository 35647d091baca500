#!/usr/bin/env bash
# The command line never costs a file: it replaces only its own earlier outputs, and refuses before any work.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

cp "$root/examples/maps/garden.tmx" a.tmx && cp a.tmx b.tmx
echo '<tileset tilewidth="32" tileheight="32"/>' >tiles.tmj
sed 's|<layer |<tileset firstgid="900" source="tiles.tmj"/>&|' a.tmx >tiled.tmx
echo '<svg xmlns="http://www.w3.org/2000/svg"/>' >drawing.svg
"$ledge" export --seed 1 -o edited.ledge && echo '# mine' >>edited.ledge
cp edited.ledge locked.ledge && chmod a-w locked.ledge
ln -s a.tmx link.svg && ln a.tmx hard.replay

before=$(cksum ./*)
refuse() {
    expect 2 "^ledge: [^"$'\n'"]*$1[^"$'\n'"]*\$" "$ledge" "${@:2}"
    [[ $(cksum ./*) == "$before" ]] || fail "${*:2} changed a file"
}
refuse 'a.tmx: is not a picture' check --picture a.tmx b.tmx
refuse 'is not a picture' check tiled.tmx --picture tiles.tmj
refuse 'is not a picture' check --seed 1 --picture drawing.svg
refuse 'is not a picture' check a.tmx --picture link.svg
refuse 'is not a replay' check tiled.tmx --route tiles.tmj
refuse 'is not a replay' check a.tmx --route hard.replay
refuse 'two outputs' check a.tmx --route same --picture ./same
refuse 'no such folder' check a.tmx --route fine.replay --picture missing/a.svg
refuse 'pass --force' export --seed 1 -o edited.ledge
refuse 'read-only' export --seed 1 -o locked.ledge --force
refuse 'is an input' export edited.ledge -o ./edited.ledge --force
refuse 'is an input' export tiled.tmx -o tiles.tmj --force

cp "$root"/tests/data/version-1/{garden.svg,map.replay} . && chmod u+w garden.svg map.replay
for _ in first again; do
    expect 0 beatable "$ledge" check a.tmx --picture garden.svg --route map.replay
    expect 0 wrote "$ledge" export --seed 2 -o same.ledge
done
expect 0 wrote "$ledge" export --seed 2 -o edited.ledge --force
cmp same.ledge edited.ledge

echo 'earlier' >log
"$ledge" check a.tmx --route /dev/stdout >>log
"$ledge" check a.tmx --route /dev/fd/3 3>>log >/dev/null
[[ $(head -n 1 log) == earlier && $(grep -c '^ledge-replay' log) == 2 ]] || fail "the log was replaced"
for call in '--help' 'check --seeds 1..3 --quick' 'replay map.replay' 'export --seed 2 -o same.ledge'; do
    # shellcheck disable=SC2016 # The inner shell expands it.
    expect 2 'cannot be written' sh -c '"$0" '"$call"' >/dev/full' "$ledge"
done

level() { printf 'ledge-level 2\nname "Level #2"\nbounds 0 0 640 480\nstart 40 400\ngoal 600 336 32 64\n%s\nend\n' "$1"; }
level 'solid 0 400 640 80' >named.ledge
"$ledge" export named.ledge -o named.tmj && "$ledge" export named.tmj -o named-2.ledge
cmp named.ledge named-2.ledge
level "$(seq -f 'solid %g 400 1 80' 51000)" >many.ledge
expect 2 'many.tmj: not written, as it would not load back the same: .*limit.*try a .ledge' "$ledge" export many.ledge -o many.tmj
[[ ! -e many.tmj ]] || fail "a map that does not load was written"

cp a.tmx $'caf\xE9.tmx'
expect 0 beatable "$ledge" check 'caf?.tmx' --picture latin.svg
iconv -f UTF-8 -t UTF-8 latin.svg >/dev/null
[[ -z $(find . -name '.?*') ]] || fail "a draft was left behind"
