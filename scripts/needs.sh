# shellcheck shell=bash
# What each kind of work needs, and how to get it. Source this file and call `need GROUP...`.

# One line a requirement: how to look for it, what to look for, and Debian's package.
requirements() {
    case $1 in
    build) echo "program cc gcc
                 header stdio.h libc6-dev
                 program make make
                 program cmake cmake
                 program pkg-config pkg-config
                 library yaml-0.1 libyaml-dev
                 library yajl libyajl-dev
                 library jansson libjansson-dev
                 library libutf8proc libutf8proc-dev
                 library libpcre2-8 libpcre2-dev
                 library expat libexpat1-dev
                 library zlib zlib1g-dev
                 library libzstd libzstd-dev
                 library libuv libuv1-dev" ;;
    test) requirements build
        echo "library cmocka libcmocka-dev
              program patch patch" ;;
    bench) requirements test
        echo "file /usr/lib/python3/dist-packages/pygame python3-pygame" ;;
    clients) echo "program git git
                   program nvim neovim
                   program tiled tiled
                   file /usr/bin/pre-commit pre-commit
                   file /usr/lib/python3/dist-packages/jsonschema python3-jsonschema
                   file /usr/lib/python3/dist-packages/yaml python3-yaml
                   program dpkg-shlibdeps dpkg-dev
                   program file file
                   file /usr/lib/python3/dist-packages/pygame python3-pygame
                   program node nodejs
                   program npm npm
                   program chromium chromium
                   program love love
                   program godot3-server godot3-server
                   library sdl2 libsdl2-dev" ;;
    windows) echo "program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
                   program dpkg-source dpkg-dev" ;;
    wine) echo "program wine wine
                file /usr/lib/wine/wine64 wine64
                program python3 python3" ;;
    format) echo "program clang-format clang-format" ;;
    clang) echo "program clang clang
                 sanitizers asan libclang-rt-dev" ;;
    lint) echo "program gcc gcc
                program clang-tidy clang-tidy
                program shellcheck shellcheck
                library sdl2 libsdl2-dev
                program python3 python3" ;;
    esac
}

is_present() {
    case $1 in
    program) command -v "$2" ;;
    header) echo "#include <$2>" | cc -E - ;;
    library) pkg-config --exists "$2" ;;
    sanitizers) compgen -G "$(clang --print-runtime-dir)/libclang_rt.$2*" ;;
    file) test -e "$2" ;;
    esac >/dev/null 2>&1
}

need() {
    local group kind name package missing=() as_root=()
    for group in "$@"; do
        while read -r kind name package; do
            is_present "$kind" "$name" || missing+=("$package")
        done < <(requirements "$group")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-true}" >/dev/null ||
        [[ ${#as_root[@]} -gt 0 && -n ${HOPLINT_NO_SUDO:-} ]]; then
        echo "Please install these (they are Debian's names for them): ${missing[*]}" >&2
        echo "  Fedora: gcc make cmake pkgconf libyaml-devel yajl-devel jansson-devel utf8proc-devel pcre2-devel expat-devel zlib-devel libzstd-devel libuv-devel libcmocka-devel" >&2
        echo "  Arch:   gcc make cmake pkgconf libyaml yajl jansson libutf8proc pcre2 expat zlib zstd libuv cmocka" >&2
        exit 2
    fi
    echo "Installing: ${missing[*]}" >&2
    # An unrelated source that fails to update is no reason to stop.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}
