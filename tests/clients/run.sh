#!/usr/bin/env bash
# Tries hoplint against real clients: Neovim, Tiled, pre-commit, a JSON Schema validator, dpkg,
# Chromium and the engines of the example games.
# With an argument, SARIF output is also validated against the schema in that file.
set -euo pipefail
# shellcheck source=tests/clients/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/support.sh"
sarif_schema=${1:+$(realpath "$1")}
export PRE_COMMIT_HOME=$work/cache
export GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@example.invalid
export GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@example.invalid

# The working tree as a repository of its own, as a user would clone it.
enter checkout
git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --ignore-failed-read -T - -cf - | tar -xf -
git init -q . && git add -A && git commit -qm hoplint

enter neovim
cp "$root/examples/broken/wide-gap.txt" .
expect 0 "all well" nvim --headless -n -i NONE -u "$root/examples/editors/neovim.lua" \
    -c "luafile $root/tests/clients/neovim.lua"

enter tiled
cp -R "$root/examples/maps/tiled/." "$root/examples/editors/tiled/hoplint.js" .
mkdir -p home/tiled/extensions && chmod 700 home
cp "$root/tests/clients/tiled.js" home/tiled/extensions
expect 0 "all well" env QT_QPA_PLATFORM=offscreen XDG_{CONFIG,DATA,CACHE}_HOME="$PWD/home" \
    XDG_RUNTIME_DIR="$PWD/home" TMPDIR="$PWD/home" timeout 120 tiled --new-instance quarry.tmx

commit() { git add -A && git commit -m change; }
for hook in hoplint hoplint-system; do
    enter "pre-commit-$hook"
    git init -q .
    printf 'repos:\n- repo: file://%s\n  rev: %s\n  hooks: [{id: %s}]\n' \
        "$work/checkout" "$(git -C "$work/checkout" rev-parse HEAD)" "$hook" >.pre-commit-config.yaml
    pre-commit install >/dev/null
    echo "# A game" >README.md
    expect 0 Passed commit
    cp "$root/examples/levels/rooftops.txt" .
    expect 0 Passed commit
    cp "$root/examples/broken/wide-gap.txt" ./--output=gap.txt
    expect 1 "--output=gap.txt:4:16: error[unreachable-goal]" commit
    rm ./--output=gap.txt
    echo "physics: {jump_speed: 300}" >.hoplint.yaml
    expect 1 "rooftops.txt" commit
done

enter schemas
expect 0 "" /usr/bin/python3 "$root/tests/clients/validate.py" "$root/schema/hoplint.schema.json" \
    "$root"/rules/*.yaml "$root/examples/.hoplint.yaml" "$work/pre-commit-hoplint/.hoplint.yaml"
echo "physics: {gravty: 1}" >typo.yaml
expect 1 gravty /usr/bin/python3 "$root/tests/clients/validate.py" "$root/schema/hoplint.schema.json" typo.yaml
if [ -n "$sarif_schema" ]; then
    cp -R "$root/examples/broken" . && printf '{P<\n' >$'a "b"\n%.lvl'
    expect 2 "" hoplint check --format sarif --output report.json broken ./*.lvl missing.txt
    expect 0 "" /usr/bin/python3 "$root/tests/clients/validate.py" "$sarif_schema" report.json
fi

# pre-commit has built a clone; package that, and use the package with the clone gone.
enter package
build=$(dirname "$(find "$PRE_COMMIT_HOME" -name hook-ready)")
cpack --config "$build/CPackConfig.cmake" >/dev/null
cmake --install "$build" --prefix "$PWD/installed" >/dev/null
rm -rf "$PRE_COMMIT_HOME" "$work/checkout"
for library in libyaml libyajl libjansson libutf8proc libpcre2; do
    expect 0 "$library" dpkg-deb --field hoplint_*.deb Depends
done
dpkg-deb --extract hoplint_*.deb .
cp "$root/examples/broken/wide-gap.txt" .
for prefix in usr installed; do
    expect 1 "unreachable-goal" "$prefix/bin/hoplint" check --config classic wide-gap.txt
    expect 0 'write\-baseline' cat "$prefix/share/man/man1/hoplint.1"
    test -s "$prefix/share/bash-completion/completions/hoplint"
done

"$root/tests/clients/page.sh"
"$root/tests/clients/games.sh"
