#!/usr/bin/env bash
# Compiles every source against macOS's headers, which zig has. Nothing is linked or run.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/hoplint/zig
PATH=$PATH:$prefix/bin

if ! command -v zig >/dev/null && command -v micromamba >/dev/null; then
    echo "Installing zig in $prefix..." >&2
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge zig >&2 || true
fi
if ! command -v zig >/dev/null; then
    echo "Skipped: macOS's headers come with zig. Install that, or micromamba, which fetches it."
    exit 0
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The libraries' headers are gathered in a folder of their own, so that none of Linux's is found.
mkdir "$work/include"
gather() {
    local folder name
    folder=$(pkg-config --variable=includedir "$1")
    for name in "${@:2}"; do
        cp -RL "${folder%/"$name"}/$name" "$work/include"
    done
}
gather yaml-0.1 yaml.h
gather yajl yajl
gather jansson jansson.h jansson_config.h
gather libutf8proc utf8proc.h
gather libpcre2-8 pcre2.h
gather expat expat.h expat_external.h
gather zlib zlib.h zconf.h
gather libzstd zstd.h zstd_errors.h
gather libuv uv.h uv

# The warnings that are left out are for C++, where a constant of an enum is not an int.
cd "$work"
find "$root/src" -name '*.c' -print0 |
    xargs -0 -n 40 -P "$(getconf _NPROCESSORS_ONLN)" \
        zig cc -target aarch64-macos -std=c17 -c -O0 -g0 -fno-sanitize=all -Werror -Wall -Wextra -Wshadow -Wconversion \
        -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wno-enum-float-conversion -Wno-enum-enum-conversion \
        -D_GNU_SOURCE -DHOPLINT_VERSION='"0"' \
        -I "$root/src" -isystem "$work/include"
echo "Every source compiles against macOS's headers."
