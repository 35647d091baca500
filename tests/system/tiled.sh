#!/usr/bin/env bash
# The extension, in Tiled itself. Run it under xvfb-run.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
export SDL_AUDIODRIVER=none XDG_RUNTIME_DIR=$scratch HOME=$scratch

extensions=$XDG_CONFIG_HOME/tiled/extensions
expect 0 "wrote $extensions/ledge.js" "$ledge" tiled install
expect 0 wrote "$ledge" tiled install
mkdir "$XDG_CONFIG_HOME/mapeditor.org" # Tiled stays off the network.
printf '[Install]\nCheckForUpdates=false\nDisplayNews=false\n' >"$XDG_CONFIG_HOME/mapeditor.org/tiled.conf"
expect 0 'first.tmx' "$ledge" tiled new 'my game'
expect 2 'exists, and is left as it is' "$ledge" tiled new 'my game'
map="$scratch/my game/first.tmx"
expect 0 'beatable, 4/4 coins.*no trap found' "$ledge" check "$map"

# Tiled reads what Ledge exports, and writes it as a map that is the same level again.
"$ledge" export --seed 3-adventure -o seed.tmj && "$ledge" export seed.tmj -o before.ledge >/dev/null
tiled --export-map tmx seed.tmj seed.tmx && "$ledge" export seed.tmx -o after.ledge >/dev/null
# It keeps six digits of a number.
awk 'NR == FNR { before[FNR] = $0; next } split(before[FNR], old) != NF { exit 1 }
    { for (i = 1; i <= NF; ++i) if ($i != old[i] && ($i !~ /^-?[0-9]/ || ($i - old[i]) ^ 2 > 0.1)) exit 1 }
    END { if (NR != 2 * FNR) exit 1 }' before.ledge after.ledge || fail "Tiled changed an exported map: $(diff before.ledge after.ledge | head)"

# It does what a designer would, once the map is open.
cat >"$extensions/zz-designer.js" <<'END'
let hasBegun = false;
tiled.activeAssetChanged.connect((map) => {
  if (hasBegun || !map) return;
  hasBegun = true;
  tiled.registerAction("MoveKey", () => { map.layerAt(1).objects.find((one) => one.id === 15).x = 1450; }).shortcut = "F8";
  tiled.registerAction("SelectFlag", () => { map.selectedObjects = [map.layerAt(1).objects.find((one) => one.id === 13)]; }).shortcut = "F9";
  // A tile object that is centred on its place, in a layer with an offset.
  tiled.registerAction("SelectTile", () => {
    const object = new MapObject();
    const tileset = new Tileset("centred");
    tileset.objectAlignment = Tileset.Center;
    object.tile = tileset.addTile();
    map.addTileset(tileset);
    Object.assign(object, { x: 200, y: 100, width: 32, height: 32 });
    map.layerAt(1).offset = Qt.point(8, -16);
    map.layerAt(1).addObject(object);
    map.selectedObjects = [object];
  }).shortcut = "F10";
  tiled.extendMenu("Map", [{ action: "MoveKey" }, { action: "SelectFlag" }, { action: "SelectTile" }]);
});
END
tiled "$map" >log 2>&1 &
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^first.tmx')
press() { xdotool windowfocus --sync "$window" key "$@" sleep 0.5; }
press_until() { press "$1" && "${@:2}"; }
eventually press_until F8 press_until F5 grep -q 'x="1450"' "$map"
before=$(cksum <"$map")
route="$extensions/../route of first.tmx"
eventually press_until shift+F5 test -f "$route"
eventually grep -q 'name="no way on' "$route"
[[ $(cksum <"$map") == "$before" ]] || fail "showing the route changed the map"

press F9 shift+F6
eventually pgrep -f -- "play --no-intro --start=1160,480 -- $map"
timeout 60 xdotool search --sync --onlyvisible --name '^Ledge$' >/dev/null
pkill -f -- "--start=1160,480 -- $map"

press F10 shift+F6
eventually pgrep -f -- "play --no-intro --start=208,100 -- $map"
pkill -f -- "--start=208,100 -- $map"
