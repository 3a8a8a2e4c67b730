#!/usr/bin/env bash
# windows-libraries.sh PREFIX: builds hoplint's libraries for Windows, as static archives.
#
# The sources are Debian's source packages, from wherever apt gets this machine's packages. A library
# is built once. Its licence goes to PREFIX/licences, last, and so marks it as done.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
mkdir -p "$1/licences" "$1/include" "$1/lib/pkgconfig"
prefix=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

missing=()
for package in libyaml yajl jansson utf8proc pcre2 expat zlib libzstd libuv1; do
    [ -f "$prefix/licences/$package.txt" ] || missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

# private_apt get|cache ARGUMENTS...: with lists of its own, so that it needs no root and changes nothing.
private_apt() {
    "apt-$1" -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)" "${@:2}" </dev/null
}

# The machine's sources of binary packages, as sources of source packages.
list_sources() {
    local list parts file
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    mkdir -p "$work/sources" "$work/lists/partial" "$work/cache"
    for file in "$list" "$parts"/*.list "$parts"/*.sources; do
        [ -f "$file" ] || continue
        sed -E '/^deb-src[[:space:]]/d; s/^deb([[:space:]])/deb-src\1/; s/^Types:.*/Types: deb-src/' \
            "$file" >"$work/sources/${file##*/}"
    done
    # An unrelated source that fails to update is no reason to stop.
    private_apt get update || true
}

# Unpacks the newest version that can be had, since a mirror may list one that it does not hold.
fetch() {
    local version
    for version in $(private_apt cache showsrc --only-source "$1" | sed -n 's/^Version: //p' | sort -ruV); do
        private_apt get source --only-source "$1=$version" && return
        echo "warning: the source of $1 $version could not be fetched" >&2
    done
    echo "apt has no source package of $1" >&2
    exit 2
}

# with_cmake FOLDER [CMAKE ARGUMENTS...]: builds in ./out.
with_cmake() {
    cmake -S "$1" -B out --toolchain "$root/cmake/mingw.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="-O2 -DNDEBUG" \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "${@:2}"
    cmake --build out --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install out
}

# archive NAME [FLAGS AND SOURCES...]: for libraries whose own builds always make a DLL and tools too.
archive() {
    x86_64-w64-mingw32-gcc -O2 -DNDEBUG -c "${@:2}"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/lib$1.a" ./*.o
}

# describe MODULE LIBS [CFLAGS]: tells pkg-config how to use the static library.
describe() {
    local version
    version=$(dpkg-parsechangelog --show-field Version)
    version=${version#*:}
    printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: -L%s %s\nCflags: -I%s %s\n' \
        "$1" "$1" "${version%%[-+]*}" "${prefix// /\\ }/lib" "$2" "${prefix// /\\ }/include" "${3:-}" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# Builds the package that is unpacked in the working folder.
build() {
    case $1 in
    libyaml)
        with_cmake . -DYAML_STATIC_LIB_NAME=yaml
        describe yaml-0.1 -lyaml -DYAML_DECLARE_STATIC
        ;;
    yajl)
        mkdir -p "$prefix/include/yajl"
        cp src/api/yajl_{common,parse,gen}.h "$prefix/include/yajl"
        archive yajl -I"$prefix/include" src/yajl{,_alloc,_buf,_encode,_lex,_parser}.c
        describe yajl -lyajl
        ;;
    jansson)
        with_cmake . -DJANSSON_BUILD_DOCS=OFF -DJANSSON_EXAMPLES=OFF -DJANSSON_WITHOUT_TESTS=ON
        describe jansson -ljansson
        ;;
    utf8proc)
        cp utf8proc.h "$prefix/include"
        archive utf8proc -DUTF8PROC_STATIC utf8proc.c
        describe libutf8proc -lutf8proc -DUTF8PROC_STATIC
        ;;
    pcre2)
        with_cmake . -DPCRE2_BUILD_PCRE2GREP=OFF -DPCRE2_BUILD_TESTS=OFF
        describe libpcre2-8 -lpcre2-8 -DPCRE2_STATIC
        ;;
    expat)
        # Debian's patches compare this with 1, as its own build defines it.
        sed -i 's/^#cmakedefine XML_DTD$/& 1/' expat/expat_config.h.cmake
        with_cmake expat -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF -DEXPAT_SHARED_LIBS=OFF
        describe expat -lexpat -DXML_STATIC
        ;;
    zlib)
        cp zlib.h zconf.h "$prefix/include"
        archive z adler32.c crc32.c inffast.c inflate.c inftrees.c uncompr.c zutil.c
        describe zlib -lz
        ;;
    libzstd)
        cp lib/zstd.h lib/zstd_errors.h "$prefix/include"
        archive zstd -DZSTD_DISABLE_ASM lib/common/*.c lib/decompress/*.c
        describe libzstd -lzstd
        ;;
    libuv1)
        cp -R include/. "$prefix/include"
        archive uv -DWIN32_LEAN_AND_MEAN -D_WIN32_WINNT=0x0602 -fno-strict-aliasing -Iinclude -Isrc \
            src/*.c src/win/*.c
        describe libuv "-luv -lpsapi -luser32 -ladvapi32 -liphlpapi -luserenv -lws2_32 -ldbghelp -lole32 -lshell32"
        ;;
    esac
}

list_sources
for package in "${missing[@]}"; do
    echo "Building $package for Windows..."
    mkdir "$work/$package"
    cd "$work/$package"
    fetch "$package"
    cd ./*/
    build "$package"
    cp debian/copyright "$prefix/licences/$package.txt"
done
