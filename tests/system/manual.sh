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
expect 0 . "$ledge" check examples/maps/garden.tmx
[[ $output == *"$(blocks console "$root/docs/levels.md")" ]] || fail "the garden's report is: $output"

# The worked example: the conversation writes the first file on the page, and the report has the lines that it shows.
cp -rL examples/island island
(cd island && expect 1 . "$ledge" check --ask <<<$'own\n12, 16\n120\n900\n44\n\n\n\n\nhazard' && echo "$output" >../island.txt)
blocks toml "$root/docs/projects.md" >files.toml
[[ $(<files.toml) == "$(<island/ledge.toml)"* ]] || fail "the island's answers are: $(<island/ledge.toml)"
while read -r line; do
    grep -qF -- "$line" island.txt || fail "the island's report lacks: $line"
done < <(blocks text "$root/docs/projects.md" | grep -v '^roles' && blocks console "$root/docs/projects.md" | grep '\.tmx')
mkdir -p game/levels && tail -n "+$(($(wc -l <island/ledge.toml) + 1))" files.toml >game/ledge.toml
sed 's/type="start"/type="Player"/; s/type="spring"/type="Goomba"/; s/type="flag"/type="Card"/; s/\(<tileset [^>]*name="\)[^"]*/\1terrain/' \
    examples/maps/garden.tmx >game/levels/boss.tmx
expect 0 'enemy: 1 object by class .Goomba., as given' "$ledge" export game/levels/boss.tmx -o boss.ledge

for page in "${pages[@]}"; do
    while read -r link; do
        [[ -e $(dirname "$page")/$link ]] || fail "$page links to $link"
    done < <(sed '/^\x60\x60\x60/,/^\x60\x60\x60/d' "$page" | grep -oP '\]\(\K(?!https:)[^)#]+')
done
