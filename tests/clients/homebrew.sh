#!/usr/bin/env bash
# Tries ./dev and the hook on a mock Mac, whose PATH has a mock brew, and no apt or flock.
set -euo pipefail
# shellcheck source=tests/clients/support.sh
source "$(dirname "${BASH_SOURCE[0]}")/support.sh"

enter homebrew
mkdir bin cellar clone
cp -R "$root/dev" "$root/scripts" clone
for tool in bash cat dirname getconf ln mkdir perl touch; do
    ln -s "$(command -v $tool)" bin
done

# mock PATH SCRIPT
mock() {
    printf '#!/bin/sh\ncd "%s"\n%s\n' "$PWD" "$2" >"$1"
    chmod +x "$1"
}
on_mac() { env PATH="$PWD/bin:$PWD/cellar" PKG_CONFIG_PATH= "$@"; }

mock bin/uname 'echo Darwin'
mock bin/make true
mock bin/cc false
expect 2 "xcode-select --install" on_mac clone/dev build

formulas="cmake pkgconf libyaml yajl jansson utf8proc pcre2 expat zlib zstd libuv"
mock bin/cc true
expect 2 "brew install $formulas" on_mac clone/dev build

# shellcheck disable=SC2016
{
    mock cmake 'mkdir -p clone/build && ln -sf "$PWD/hoplint" clone/build'
    mock hoplint 'echo "ran $*"'
    mock pkg-config 'case $2 in expat | zlib) case $PKG_CONFIG_PATH in *"/brew/opt/$2/"*) ;; *) exit 1 ;; esac ;; esac'
    mock bin/brew '[ "$1" != --prefix ] || { echo /brew; exit; }
                   echo "$*" >>asked && ln -sf "$PWD/cmake" "$PWD/pkg-config" cellar'
}
expect 2 "brew install $formulas" on_mac clone/scripts/hook.sh check
test ! -e asked

expect 0 "ran check" on_mac clone/dev run check
expect 0 "ran explain" on_mac clone/scripts/hook.sh explain
test "$(cat asked)" = "install $formulas"

expect 2 "cannot be done on macOS" on_mac clone/dev windows
expect 2 "cannot be done on macOS" on_mac clone/dev static
