# Shared by the system tests: a scratch folder that is also the home, and assertions.
# shellcheck shell=bash disable=SC2034

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${LEDGE_BUILD:-$root/build}
ledge=$build/ledge
[[ ! ${UNDER_NODE-} ]] || ledge=$build/node/command.js
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data LC_ALL=C.UTF-8

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect STATUS PATTERN COMMAND...: its output, errors included, must match the extended regular expression.
expect() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    output=$("$@" 2>&1) || status=$?
    [[ $status == "$wanted" && $output =~ $pattern ]] || fail "$* gave status $status and: $output"
}

# eventually COMMAND...: it must succeed within 30 seconds.
eventually() {
    local _
    for _ in {1..300}; do
        "$@" 2>/dev/null && return
        sleep 0.1
    done
    fail "timed out: $*"
}
