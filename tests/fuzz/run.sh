#!/usr/bin/env bash
# run.sh FUZZER SECONDS TARGET: fuzzes one target. What it learns and finds stays beside FUZZER.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
work=$(dirname "$1")/work-$3
mkdir -p "$work/corpus"

# A map comes with the files that it names, and so needs more room.
case $3 in
tiled | ldtk | godot) length=4096 ;;
*) length=1024 ;;
esac
words=$here/words/$3.dict
[ -f "$words" ] || words=$here/words/other.dict

if HOPLINT_FUZZ=$3 "$1" -max_total_time="$2" -max_len="$length" -timeout=120 -dict="$words" \
    -artifact_prefix="$work/" "$work/corpus" "$here/corpus/$3" >"$work/log" 2>&1; then
    echo "$3: $(tail -n 1 "$work/log")"
else
    echo "$3: a fault; see $work/log, and keep the input in tests/fuzz/corpus/$3"
    exit 1
fi
