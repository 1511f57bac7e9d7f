# shellcheck shell=bash disable=SC2154 # common.sh sets the variables.
# Finds or installs the packages and tools that a script needs.

least_emscripten=3.1.69

# What third_party/debian-packages.txt lists for these groups, one to a line.
packages_of() {
    for group in "$@"; do
        sed -n "s/^$group://p" third_party/debian-packages.txt
    done | xargs -n 1
}

is_installed() {
    # shellcheck disable=SC2016,SC2086 # dpkg fills in the field, and "a|b" is two names.
    [[ $(dpkg-query -W -f ' ${db:Status-Status} ' ${1//|/ } 2>/dev/null) == *' installed '* ]]
}

# Of "a|b", the first that apt offers.
offered() {
    local name
    for name in ${1//|/ }; do
        [[ $1 == *'|'* && -z $(apt-cache madison "$name") ]] || break
    done
    echo "$name"
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq) names=() choices
    [ "$(id -u)" -eq 0 ] || apt=(sudo "${apt[@]}")
    echo "Installing: $*"
    # One unreachable source is no reason to give up on the others.
    "${apt[@]}" update || true
    for choices in "$@"; do
        names+=("$(offered "$choices")")
    done
    "${apt[@]}" install -y --no-install-recommends "${names[@]}"
}

has_emscripten() {
    has emcc && printf '%s\n' $least_emscripten "$(emcc -dumpversion)" | sort -CV
}

# Without $TTT_MIRROR, the one that apt uses, if it uses one of Debian's.
find_mirror() {
    if [ -z "${TTT_MIRROR:-}" ] && has apt-get; then
        # shellcheck disable=SC2016 # apt fills in this field, not the shell.
        TTT_MIRROR=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
            sed -En '\|^https?://.*/debian/$|p' | sed -n 1p)
    fi
    export TTT_MIRROR
    [ -n "${TTT_MIRROR:-}" ]
}

# Prints what a group needs that no script can install, a line for each.
lacking_for() {
    case $1 in
    lint | newest) has micromamba || echo "micromamba, which installs tools from conda-forge" ;;
    browsers) has npm || ! has_emscripten || echo "Node.js and npm" ;;
    web)
        has_emscripten || has micromamba ||
            echo "Emscripten $least_emscripten or later, or micromamba to install it"
        ;;&
    web | windows | roots)
        find_mirror || [ -d "$cache/sources" ] ||
            echo "TTT_MIRROR, the address of a Debian mirror, for the libraries' pinned sources"
        ;;
    esac
}

# need GROUP...: names all that is missing, and stops, or else installs the groups' packages.
need() {
    local missing=() lacking group package
    for package in $(packages_of "$@" | sort -u); do
        has apt-get && is_installed "$package" || missing+=("$package")
    done
    lacking=$(
        for group in "$@"; do lacking_for "$group"; done
        if [ ${#missing[@]} -gt 0 ] && has apt-get && [ "$(id -u)" -ne 0 ] && ! has sudo; then
            echo "these packages, which take root to install: ${missing[*]}"
        fi
    )
    if ! has apt-get && [ ! -x build/tictactoe ]; then
        echo "With no apt, nothing is installed for you. You need the equivalents of: ${missing[*]}"
    fi
    if [ -n "$lacking" ]; then
        echo "Nothing was done, because this needs:"
        sort -u <<<"$lacking" | sed 's/^/  - /'
        exit 1
    fi
    if [ ${#missing[@]} -gt 0 ] && has apt-get; then
        install_packages "${missing[@]}"
    fi
    [[ ! " $* " =~ \ (web|windows|roots)\  ]] || find_mirror || true
} </dev/null >&2

# conda_tool NAME=VERSION...: prints the folder that these conda-forge packages are installed in.
conda_tool() {
    local folder
    folder=$cache/$(tr ' =' '_-' <<<"$*")
    mkdir -p "$cache"
    {
        # Another checkout may be filling the same cache.
        flock 9
        if [ ! -e "$folder/.installed" ]; then
            echo "Installing: $*"
            rm -rf "$folder"
            micromamba create --yes --quiet --prefix "$folder" --override-channels \
                --channel conda-forge "$@" || return
            touch "$folder/.installed"
        fi
    } </dev/null >&2 9>"$cache/lock"
    echo "$folder"
}

# Leaves an Emscripten on the PATH: the one that is there, if it will do, or else conda-forge's.
use_emscripten() {
    has_emscripten && return
    PATH=$(conda_tool emscripten=4.0.9)/bin:$PATH
    # The Binaryen that it brings along is too old for it, and fails at -O2.
    EM_BINARYEN_ROOT=$(conda_tool binaryen=121)
    export EM_BINARYEN_ROOT
}

# Debian's is too old for Emscripten's standard library, and spends half its time in system headers.
# The compiler's package has the built-in headers.
clang_tools() { conda_tool clang-tools=22 clang-22; }

newest_gcc_and_sqlite() { conda_tool gxx_impl_linux-64=16 libsqlite=3.54; }

install_node_tools() { npm install --no-audit --no-fund --silent; } </dev/null >&2
