#!/usr/bin/env bash
# Plays the games of examples/games in their real engines: all of them, or the folders named.
set -euo pipefail
# shellcheck source=tests/clients/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/support.sh"
export XDG_{CONFIG,DATA}_HOME="$work/home"
mkdir "$work/home"

# Sets `game`, the command; `level`; `break_level`, a sed script that takes away what the level needs;
# and `forget_saving`, a sed script for the file `saving_file`.
describe() {
    case $1 in
    python)
        game="/usr/bin/python3 game.py --hoplint" level=levels/ferry.txt break_level='s/~/./g'
        saving_file=game.py forget_saving='s/, game.save, game.restore//'
        ;;
    javascript)
        game="node headless.mjs" level=levels/cliff.txt break_level='s/b/./'
        saving_file=headless.mjs forget_saving='s/step, save, restore/step/'
        ;;
    lua)
        game="love . --hoplint" level=levels/meadow.txt break_level='s/o/./; /^$/,$ d'
        saving_file=game.lua forget_saving='s/game.save/game.unused/'
        ;;
    gdscript)
        game="godot3-server --hoplint" level=levels/gate.txt break_level='s/s/./'
        saving_file=game.gd forget_saving='s/^func save/func unused/'
        ;;
    c)
        game=./headless level=levels/ceiling.txt break_level='1s/#/^/g'
        saving_file=headless.c forget_saving='/state_size/d'
        ;;
    esac
}

prepare() {
    local strict=(-std=c17 -O2 -Wall -Wextra -Wconversion -Werror) sdl
    case $1 in
    javascript) [ -d node_modules ] || expect 0 "" npm ci --ignore-scripts --no-audit --no-fund ;;
    c)
        read -ra sdl < <(pkg-config --cflags --libs sdl2)
        cc "${strict[@]}" -o topsy window.c game.c -lm "${sdl[@]}"
        cc "${strict[@]}" -o headless headless.c game.c -lm
        ;;
    esac
}

try_driver() {
    expect 0 "all well" /usr/bin/python3 "$root/tests/clients/driver.py" "$game" "$level" "$1"
}

# Every level is won. The inputs that are kept win again, with no ticks left for a search.
try_levels() {
    local levels inputs
    expect 0 "" hoplint check --game "$game" --runs runs.json --format json --output report.json
    levels=$(grep -c '"verdict"' report.json)
    expect 0 "$levels" grep -c '"verdict": "completable", "engine": "game"' report.json

    inputs=$(sed -n "s|.*\"$level\", \"number\": 1,.*\"inputs\": \"\([^\"]*\)\".*|\1|p" runs.json)
    expect 0 "goal " hoplint replay --game "$game" --level 1 "$level" "$inputs"

    cp runs.json first-runs.json
    expect 1 "error[unproven-goal]" hoplint check --game "$game" --game-ticks 1
    expect 0 "Checked $levels level" hoplint check --game "$game" --game-ticks 1 --runs runs.json
    cmp runs.json first-runs.json
}

try_broken_level() {
    sed "$break_level" "$level" >levels/broken.txt
    expect 1 "error[unproven-goal]" hoplint check --game "$game" --game-ticks 50000 levels/broken.txt
}

[ $# -gt 0 ] || set -- python javascript lua gdscript c
for language in "$@"; do
    enter "$language"
    cp -R "$root/examples/games/$language/." .
    describe "$language"
    prepare "$language"
    try_driver saves
    try_levels
    try_broken_level

    sed -i "$forget_saving" "$saving_file"
    prepare "$language"
    try_driver cannot-save
done
