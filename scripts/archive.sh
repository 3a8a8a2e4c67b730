#!/usr/bin/env bash
# archive.sh windows|linux|macos PROGRAM: packs the program for a release, beside it, with the licences
# of what is linked into it. Prints the archive's path.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
system=$1
cd "$(dirname "$2")"
program=${2##*/}

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' CMakeCache.txt)
processor=$(uname -m)
[ "$system" != windows ] || processor=x86_64
name=hoplint-$version-$system-$processor
rm -rf "$name" "$name.zip" "$name.tar.gz"
mkdir "$name"
cp "$program" "$name"
cp "$root/LICENSE" "$name/LICENSE.txt"

# add_licences PACKAGE...: those of installed packages, and the common texts that any licence refers to.
add_licences() {
    local package text
    mkdir -p "$name/licences"
    for package in "$@"; do
        cp "/usr/share/doc/$package/copyright" "$name/licences/$package.txt" ||
            { echo "archive.sh: Debian's $package has no licence here, so no archive is made" >&2 && exit 2; }
    done
    grep -ohE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "$name"/licences/* | sort -u |
        while read -r text; do
            [ ! -f "$text" ] || cp "$text" "$name/licences/${text##*/}.txt"
        done
}

case $system in
windows)
    x86_64-w64-mingw32-strip "$name/$program"
    cp -R "${XDG_CACHE_HOME:-$HOME/.cache}/hoplint/windows/licences" "$name"
    add_licences mingw-w64-common gcc-mingw-w64-base
    archive=$name.zip
    cmake -E tar cf "$archive" --format=zip "$name"
    ;;
linux)
    strip "$name/$program"
    add_licences libc6 libgcc-s1 libyaml-dev libyajl-dev libjansson-dev libutf8proc-dev libpcre2-dev \
        libexpat1-dev zlib1g-dev libzstd-dev libuv1-dev
    archive=$name.tar.gz
    cmake -E tar czf "$archive" "$name"
    ;;
macos)
    archive=$name.tar.gz
    cmake -E tar czf "$archive" "$name"
    ;;
esac
echo "$PWD/$archive"
