#!/usr/bin/env bash
# The manual's commands, files and links work as printed.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=none
pages=("$root"/*.md "$root"/docs/*.md)
blocks() { awk -v fence="\`\`\`$1" '$0 == fence { on = 1; next } /^```/ { on = 0 } on' "${@:2}"; }

export HOME=$scratch
mkdir build && ln -s "$ledge" build/ledge && ln -s "$root/examples" examples
mkdir my-other-game && cp examples/maps/garden.tmx my-other-game
while read -r command; do
    # One that opens a window is fine if it is still running after a second.
    if [[ $command =~ ledge\ (check|export|replay|init|tiled) && $command != *--watch* ]]; then
        expect 0 . bash -c "$command"
    else
        expect 124 '' timeout 1 bash -c "$command"
    fi
done < <(blocks sh "${pages[@]}" | grep '^build/ledge')

blocks console "$root/docs/solver.md" >example.txt
expect 1 . bash -c "$(sed -n 's/^\$ //p' example.txt)"
[[ $output == "$(tail -n +2 example.txt)" ]] || fail "the solver's example prints: $output"

blocks text "$root/docs/levels.md" >sample.ledge
blocks toml "$root/docs/movement.md" >tuning.toml
expect 0 'beatable, 1/1 coins' "$ledge" check sample.ledge --tuning tuning.toml
mkdir -p game/levels && blocks toml "$root/docs/projects.md" >game/ledge.toml
sed 's/type="start"/type="Player"/; s/type="spring"/type="Goomba"/; s/type="flag"/type="Card"/; s/\(<tileset [^>]*name="\)[^"]*/\1terrain/' \
    examples/maps/garden.tmx >game/levels/boss.tmx
expect 0 'enemy: 1 object by class .Goomba., as given' "$ledge" export game/levels/boss.tmx -o boss.ledge

for page in "${pages[@]}"; do
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link"
    done < <(sed '/^\x60\x60\x60/,/^\x60\x60\x60/d' "$page" | grep -oP '\]\(\K(?!https:)[^)#]+')
done
