#!/usr/bin/env bash
# sweep.sh SEEDS [ARGUMENT...]: every seed from 1 to SEEDS keeps the generator's promise on every difficulty.
# shellcheck source=tests/system/common.sh
source "$(dirname "$0")/common.sh"

for promise in easy:200 normal:120 hard:60; do
    "$ledge" check --seeds "1..$1" --difficulty "${promise%:*}" "${@:2}" >report || fail "$(grep -v ': beatable' report)"
    summary=$(tail -n 1 report)
    echo "${promise%:*}: $summary"
    [[ $summary =~ \($1\ with\ every\ coin\).*tightest\ jump\ ([0-9]+) ]] || fail "$(grep -B1 'not reached' report)"
    ((BASH_REMATCH[1] >= ${promise#*:})) || fail "$(grep "jump ${BASH_REMATCH[1]} ms at" report)"
done
