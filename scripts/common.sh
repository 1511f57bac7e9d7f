# shellcheck shell=bash
# What the scripts share. Sourcing it goes to the project's root. Its functions write only to
# standard error and read no standard input, so that a game can be piped through scripts/play.
set -euo pipefail
cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." || exit

cores=$(getconf _NPROCESSORS_ONLN)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/tictactoe
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$cores}

has() { command -v "$1" >/dev/null; }

usage() {
    echo "usage: $1" >&2
    exit 2
}

# build PRESET [CMAKE OPTION...]: configures and builds one of CMakePresets.json.
build() {
    if has ninja; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake --preset "$@" --log-level=NOTICE >/dev/null
    cmake --build --preset "$1"
} </dev/null >&2

source scripts/prerequisites.sh
