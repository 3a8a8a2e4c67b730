#!/usr/bin/env bash
# Tries hoplint against real clients: Neovim, Tiled, pre-commit, a JSON Schema validator, dpkg, zsh,
# Chromium and the engines of the example games. The action and Homebrew are tried with stand-ins.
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

enter autocrlf
git clone -q -c core.autocrlf=true "$work/checkout" .
diff -r -x .git "$work/checkout" .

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

# pre-commit has built a clone, which the action can use too.
build=$(dirname "$(find "$PRE_COMMIT_HOME" -name hook-ready)")
action() { /usr/bin/python3 "$root/tests/clients/action.py" "${build%/*}" "$@"; }
enter action
mkdir "my levels" && cp "$root/examples/broken/wide-gap.txt" "my levels"
cp "$root/examples/levels/rooftops.txt" ./-good.txt
expect 1 "::error file=my levels/wide-gap.txt,line=4" action
expect 1 "::error file=my levels/wide-gap.txt,line=4" action paths=$'-good.txt\nmy levels\n'
expect 0 "::error" action fail-on=never
expect 0 "" action paths=-good.txt
expect 0 "" action args=$'--ignore\nunreachable-goal'
expect 2 "missing" action paths=missing
RUNNER_OS=Windows expect 2 "Linux or macOS" action
expect 0 hoplint "$(sed -n '1s/^program=//p' outputs)" --version

# Install that clone and then package it, as the manual does, and use both with the clone gone.
enter package
cmake --install "$build" --prefix "$PWD/installed" >/dev/null
cp "$build/install_manifest.txt" .
cpack --config "$build/CPackConfig.cmake" >/dev/null
# After sudo, the manifest is root's, and cpack would fail if it wrote there.
cmp "$build/install_manifest.txt" install_manifest.txt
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
cmp usr/share/doc/hoplint/copyright "$root/LICENSE"

# completer FOLDER PREFIX: what completes hoplint in zsh, were this folder installed at that prefix.
completer() {
    zsh -fc 'fpath=(${fpath/#$2\/share/$1/share} $fpath); autoload compinit; compinit -uD
             autoload +X $_comps[hoplint]; whence -v $_comps[hoplint]' zsh "$PWD/$1" "$2"
}
expect 0 "from $PWD/usr/" completer usr /usr
expect 0 "from $PWD/installed/" completer installed /usr/local

"$root/tests/clients/homebrew.sh"
"$root/tests/clients/page.sh"
"$root/tests/clients/games.sh"
