# shellcheck shell=bash
# What the trials of real clients share: a folder to work in, and the hoplint that was just built.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PATH=$root/build:$PATH

# expect STATUS TEXT COMMAND...: the command exits with this status, and prints this text.
expect() {
    local status=0 output
    output=$("${@:3}" 2>&1) || status=$?
    [ "$status" -eq "$1" ] && [[ $output == *"$2"* ]] && return
    printf '%s\n%s: wanted status %s and "%s"; got %s\n' "$output" "${*:3}" "$1" "$2" "$status" >&2
    exit 1
}

enter() {
    echo "$1"
    mkdir "$work/$1"
    cd "$work/$1" || exit
}
