#!/usr/bin/env bash
# sweep.sh SEEDS [ARGUMENT...]: every seed from 1 to SEEDS keeps the generator's promise on every difficulty.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

for difficulty in easy normal hard; do
    "$ledge" check --seeds "1..$1" --difficulty "$difficulty" "${@:2}" >report || fail "$(grep -B1 -E '^  |: (no_route|undecided)' report)"
    echo "$difficulty: $(tail -n 1 report)"
done
