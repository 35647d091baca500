#!/usr/bin/env bash
# The native program and the one for Node give the same bytes, apart from timings, for every map in these folders:
# the same JSON, text, JUnit report, pictures and exit status. With no folder, it takes the project's own maps.
(($#)) && mapfile -t folders < <(realpath "$@")
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"
(($#)) || folders=("$root"/{tests,examples,editors})

map_names='.*\.(tmx|tmj|json|ldtk|world|ledge)'
find_maps() { find "$@" -type f -regextype egrep -iregex "$map_names" | sort; }
mapfile -t places < <(find_maps "${folders[@]}" | xargs -d '\n' dirname | sort -u)

# answer FOLDER ARGUMENT...: one call of `program`, with all that it writes kept in a new folder.
answer() (
    mkdir -p "$1" && cd "$1"
    "${program[@]}" check "${@:2}" --json --junit junit.xml --picture pictures/ >rows.json 2>messages || echo $? >status
    find . -maxdepth 1 -type f -exec sed -Ei 's/"solve_ms":[0-9.e+]*//; s/ time="[0-9.]*"//; s/median of [0-9]+ ms, at most [0-9]+//' {} +
)

# A fault in a ledge.toml ends the whole call, so each folder has a call of its own.
answer_all() {
    answer "$1/seeds" --seeds 3..4 --difficulty hard --variant sprint
    for place in "${places[@]}"; do
        mapfile -t maps < <(find_maps "$place" -maxdepth 1)
        answer "$1$place/named" "${maps[@]}"
        [[ ! -e $place/ledge.toml ]] || answer "$1$place/project" --mapping "$place/ledge.toml"
    done
}
program=("$build/ledge") && answer_all native
program=(node "$root/build/node/command.js") && answer_all node

rows=$(find native -name rows.json -exec cat {} + | wc -l)
((rows > ${#places[@]})) || fail "only $rows levels were checked"
diff -r native node >differences || fail "$(diff -rq native node; cut -c 1-300 differences | head -n 20)"
echo "$rows levels in ${#places[@]} folders give the same bytes"
