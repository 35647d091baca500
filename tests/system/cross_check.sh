#!/usr/bin/env bash
# cross_check.sh SHARE: the solver against brute force, random play and known answers, on SHARE times a quick set of seeded levels.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

for set in random:20 caves:20 bound:100 jumbled:100 carved:160 planted:42 windows:12 guessed:20; do
    echo "== ${set%:*}"
    "$build/cross_check" "${set%:*}" 1 $((${set#*:} * $1))
done
