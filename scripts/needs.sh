# shellcheck shell=bash
# What each kind of work needs, and how to get it. Source this file and call `need GROUP...`.
# Like ./dev, it must work in the bash 3.2 of macOS, where `set -u` rejects an empty array.

# One line a requirement: how to look for it, what to look for, Debian's package and, if that work can
# be done on macOS, Homebrew's formula. `xcode` stands for Apple's command line tools.
requirements() {
    case $1 in
    build) echo "program cc gcc xcode
                 header stdio.h libc6-dev xcode
                 program make make xcode
                 program cmake cmake cmake
                 program pkg-config pkg-config pkgconf
                 library yaml-0.1 libyaml-dev libyaml
                 library yajl libyajl-dev yajl
                 library jansson libjansson-dev jansson
                 library libutf8proc libutf8proc-dev utf8proc
                 library libpcre2-8 libpcre2-dev pcre2
                 library expat libexpat1-dev expat
                 library zlib zlib1g-dev zlib
                 library libzstd libzstd-dev zstd
                 library libuv libuv1-dev libuv" ;;
    test) requirements build
        echo "library cmocka libcmocka-dev cmocka
              program patch patch xcode" ;;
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
                   library sdl2 libsdl2-dev
                   program zsh zsh" ;;
    static) echo "program dpkg dpkg" ;;
    windows) echo "program x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
                   program dpkg-source dpkg-dev" ;;
    wine) echo "program wine wine
                file /usr/lib/wine/wine64 wine64
                program python3 python3" ;;
    format) echo "program clang-format clang-format clang-format" ;;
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

install_with_apt() {
    local as_root=env
    [ "$(id -u)" -eq 0 ] || as_root=sudo
    if ! command -v apt-get >/dev/null || ! command -v $as_root >/dev/null ||
        [[ $as_root == sudo && -n ${HOPLINT_NO_SUDO:-} ]]; then
        echo "Please install these (they are Debian's names for them): $*" >&2
        echo "  Fedora: gcc make cmake pkgconf libyaml-devel yajl-devel jansson-devel utf8proc-devel pcre2-devel expat-devel zlib-devel libzstd-devel libuv-devel libcmocka-devel" >&2
        echo "  Arch:   gcc make cmake pkgconf libyaml yajl jansson libutf8proc pcre2 expat zlib zstd libuv cmocka" >&2
        exit 2
    fi

    echo "Installing: $*" >&2
    # An unrelated source that fails to update is no reason to stop.
    $as_root apt-get update -qq >&2 </dev/null || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "$@" >&2 </dev/null
}

install_with_brew() {
    if [[ " $* " == *" xcode "* ]]; then
        echo "Please install Apple's command line tools: xcode-select --install" >&2
        exit 2
    fi
    if ! command -v brew >/dev/null || [ -n "${HOPLINT_NO_SUDO:-}" ]; then
        echo "Please install these with Homebrew: brew install $*" >&2
        exit 2
    fi

    echo "Installing: $*" >&2
    brew install "$@" >&2 </dev/null
}

# Homebrew keeps the libraries that macOS also has out of pkg-config's sight.
find_kegs() {
    local kegs
    command -v brew >/dev/null || return 0
    kegs=$(brew --prefix)/opt
    export PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$kegs/expat/lib/pkgconfig:$kegs/zlib/lib/pkgconfig
}

need() {
    local group kind name package formula installer=apt missing=()
    if [ "$(uname -s)" = Darwin ]; then
        installer=brew
        find_kegs
    fi

    for group in "$@"; do
        while read -r kind name package formula; do
            if is_present "$kind" "$name"; then
                continue
            elif [ $installer = apt ]; then
                missing+=("$package")
            elif [ -n "$formula" ]; then
                missing+=("$formula")
            else
                echo "This needs Debian's $package, so it cannot be done on macOS." >&2
                exit 2
            fi
        done < <(requirements "$group")
    done
    [ ${#missing[@]} -eq 0 ] || "install_with_$installer" "${missing[@]}"
}
