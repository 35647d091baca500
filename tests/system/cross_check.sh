#!/usr/bin/env bash
# cross_check.sh SHARE: the solver against brute force, on SHARE times a quick set of seeded levels.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

for set in random:40 played:40 windows:12 planted:3 guessed:20; do
    echo "== ${set%:*}"
    "$build/cross_check" "${set%:*}" 1 $((${set#*:} * $1))
done
