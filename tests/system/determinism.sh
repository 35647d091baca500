#!/usr/bin/env bash
# The pinned hashes hold under each compiler and flags given. RUNNER, if set, runs the program (as qemu does).
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

printf '#include "%s"\n' "$root"/src/{core,core/moves,level,level/things,level/snapshot}/*.cpp "$root"/game/generator/{.,adventure,sprint}/*.cpp "$root/tests/system/pinned.cpp" >all.cpp
for compiler in "$@"; do
    $compiler -std=c++20 -w -ffp-contract=off -I"$root" -I"$root/include" all.cpp -o pinned.exe
    ${RUNNER-} ./pinned.exe "$root"/tests/data/{whole-level,every-mechanic,every-thing,third-revision}.replay | diff --strip-trailing-cr "$root/tests/data/pinned.txt" - || fail "$compiler"
    echo "$compiler gives the pinned hashes"
done
