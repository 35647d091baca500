#!/usr/bin/env bash
# windows.sh ZIP SCREENSHOT: the program of that zip, under Wine. scripts/check-windows runs it.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

unzip -q "$1" && mv ledge-*-windows-* 'Spiele für 日本'
exe="$scratch/Spiele für 日本/ledge.exe"
mkdir bin && printf '#!/bin/sh\nexec wine "%s" "$@"\n' "$exe" >bin/ledge && chmod +x bin/ledge
ledge=$scratch/bin/ledge
for test in command_line other_maps; do LEDGE_BUILD=$scratch/bin UNDER_WINE=1 "$root/tests/system/$test.sh"; done

# The C example, against the DLL and against the static library.
package='Spiele für 日本'
cp "$package/lib/ledge_c.dll" .
for libraries in -lledge_c '-static -lledge_c -lstdc++'; do
    # shellcheck disable=SC2086 # Each holds several arguments.
    x86_64-w64-mingw32-gcc-posix "$package/examples/c/main.c" -I"$package/include" -L"$package/lib" $libraries -o c_example.exe
    expect 0 'looking: got across.*hash 16311d50419f552a' wine c_example.exe
done

mkdir 'Kärtchen 地図' && cp "$root/examples/maps/garden.tmx" 'Kärtchen 地図/Ünï 🐇.tmx' && cp "$root/editors/tiled/first.tmx" 'Kärtchen 地図'
expect 0 'Ünï 🐇.tmx: beatable.*2 passed' "$ledge" check --quick 'Kärtchen 地図\*.tmx' --junit 'Kärtchen 地図\ö.xml' --picture 'bilder ✓'
test -s 'Kärtchen 地図/ö.xml'
test -s 'bilder ✓/index.html'
expect 2 'is not a picture' "$ledge" check --seed 1 --picture 'KÄRTCHEN 地図/FIRST.tmx'
expect 2 'is an input' "$ledge" export --force "$root/tests/data/version-1/garden.tmj" -o "$root/tests/data/version-1/GARDEN.tmj"
expect 0 beatable "$ledge" check --seed 1 --quick --route NUL
expect 0 'Local.Tiled.extensions.ledge.js' "$ledge" tiled install
[[ -z $(find . -name '*.ledge-draft') ]] || fail "a draft was left behind"

# A map that is dropped on the program is its one argument.
saves=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)/Ledge
rm -rf "$saves"
printf 'ledge-level 1\nbounds 0 0 960 640\nstart 100 400\ngoal 400 0 32 400\nsolid 0 400 960 240\nend\n' >'kurz ✓.ledge'
wineserver -k && sleep 2 # The desktop of Wine must begin on this display.
"$ledge" 'kurz ✓.ledge' 2>log &
window=$(timeout 120 xdotool search --sync --onlyvisible --name '^Ledge$')
play_until() { xdotool windowfocus --sync "$window" key Return keydown d sleep 2 keyup d && "$@"; }
eventually play_until test -f "$saves/replays/last.replay"
expect 0 'matches: finished' "$ledge" replay "$saves/replays/last.replay"
compgen -G "$saves/best-*" >/dev/null || fail "no best time was saved"
cp "$root/editors/tiled/first.tmx" 'kurz ✓.ledge'
eventually grep -q 'beatable, 4/4' log
xdotool key F3 key F1 sleep 2
import -window root "$2"
(($(identify -format %k "$2") > 500)) || fail "the window shows no picture"
