# The parts of tests/windows/run, each a function that starts with no games and no settings.
# shellcheck shell=bash

published=$PWD/build/windows
game=$published/tictactoe.exe
launcher=$published/tictactoe.com
profile=$WINEPREFIX/drive_c/users/$USER
data=$profile/AppData/Roaming/tictactoe
output=$HOME/output

fail() {
    echo "FAILED: $1" >&2
    cat "$output" >&2
    exit 1
}

holds() { "$@" || fail "$*"; }
says() { grep -qaF -- "$1" "$output"; }
# The next game of a running score is stored before it has a move.
stored() { sqlite3 "$data/games.db" "SELECT $1 FROM games WHERE moves != ''"; }

# exits_with STATUS WINDOWS_COMMAND...
exits_with() {
    local wanted=$1 status=0
    shift
    timeout 60 wine "$@" 2>&1 | cat >"$output" || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited with $status, not $wanted"
}

eventually() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        [ $SECONDS -lt $deadline ] || fail "never: $*"
        sleep 0.1
    done
}

has_ended() { ! kill -0 $! 2>/dev/null; }

# Checks the exit status of what was last started in the background.
ends_with() {
    local status=0
    eventually has_ended
    wait $! || status=$?
    [ "$status" = "$1" ] || fail "the game exited with $status, not $1"
}

has_window() { xdotool search --onlyvisible --name '^Tic-Tac-Toe$' &>/dev/null; }
focus_window() {
    eventually has_window
    xdotool search --onlyvisible --name '^Tic-Tac-Toe$' windowactivate --sync
}

check_units() {
    # Tests pass the names of their temporary files around as plain strings.
    wine cmd /c 'set TMP=C:\windows\temp&& build-windows\unit_tests.exe --use-colour no' | cat
}

check_pipes() {
    local program
    for program in "$game" "$launcher"; do
        exits_with 0 "$program" --terminal --opponent human --events - \
            < <(printf '%s\r\n' 1 4 2 5 3 no)
        holds grep -qx 'result X' "$output"
        exits_with 0 "$program" engine < <(printf '%s\r\n' 'go perft 2' quit)
        holds grep -qx 'nodes 720' "$output"
        exits_with 0 "$program" analyze --rules misère 5
        exits_with 2 "$program" --rules 山田
        holds says 'not "山田"'
        exits_with 1 "$program" import missing.db
        holds says missing.db
        holds test "$(wine "$program" --version 2>&1 >/dev/full || echo $?)" = \
            $'tictactoe: cannot write to standard output\n1'
    done
}

# Starts the game in a console, which Wine makes of a terminal. Its keyboard is descriptor 3.
start_in_console() {
    rm -f "$HOME/keys" "$HOME/terminal"
    mkfifo "$HOME/keys"
    : >"$output"
    # The terminal must pass Ctrl+Z on.
    script -qefc "tty >~/terminal; stty susp undef; exec wine '$launcher' $*" /dev/null \
        <"$HOME/keys" >"$output" &
    exec 3>"$HOME/keys"
}

is_reading_keys() { stty --all --file "$(cat "$HOME/terminal")" | grep -q -- -icanon; } 2>/dev/null

type_keys() {
    eventually is_reading_keys
    printf %b "$1" >&3
}

check_console() {
    start_in_console engine
    type_keys 'žluť\r'
    eventually grep -qa 'info string.*žluť' "$output"
    type_keys '\x1A\r'
    ends_with 0

    start_in_console --terminal --opponent human
    type_keys '5\r'
    eventually says 'O (1-9)?'
    type_keys '\x03'
    # The low byte of STATUS_CONTROL_C_EXIT.
    ends_with $((0x3A))
    holds test "$(stored moves)" = 5

    start_in_console --opponent human --events -
    eventually says 'scene playing'
    # Wine can deadlock if Ctrl+C comes while Mesa is drawing, so the board must come to rest.
    sleep 5
    printf '\x03' >&3
    ends_with 0
}

check_files() {
    local from_linux=tests/fixtures/release-1/closed/games.db
    local games='SELECT rules, moves FROM games'
    mkdir -p "$data"
    cp $from_linux "$data"
    exits_with 0 "$game" export "C:\\users\\$USER\\Žofiiny hry.db"
    holds says "$USER\\Žofiiny hry.db"
    holds test "$(sqlite3 "$profile/Žofiiny hry.db" "$games ORDER BY 1, 2")" = \
        "$(sqlite3 "file:$from_linux?immutable=1" "$games WHERE practice_from IS NULL ORDER BY 1, 2")"

    rm "$data/games.db"
    exits_with 0 "$game" import "C:\\users\\$USER\\Žofiiny hry.db"
    holds says '13 games'
}

# Against the Linux game, through the Linux server; and with a certificate that nobody has signed.
check_room() {
    local log=$HOME/room server link
    timeout 120 build/tictactoe-server --port 0 --store "$HOME/rooms.db" >"$log" &
    eventually grep -qs '^listening' "$log"
    server=$(sed -n 's/^listening //p' "$log")
    local serving=$!
    printf '%s\n' 1 2 3 no |
        timeout 90 build/tictactoe --terminal --invite --server "$server" --events "$log.host" >/dev/null &
    eventually grep -qs '^room' "$log.host"
    link=$(sed -n 's/^room //p' "$log.host")
    exits_with 0 "$game" --terminal --open "$link" --events - < <(printf '%s\r\n' 4 5 no)
    holds says 'result X'
    ends_with 0
    holds test "$(stored 'opponent, moves')" = 'room|1 4 2 5 3'
    kill $serving
    wait $serving
    exits_with 1 "$game" --terminal --invite --server "$server" </dev/null
    holds says 'cannot be reached'

    openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout "$log.pem" -out "$log.pem" 2>/dev/null
    server=${server#http://}
    timeout 60 openssl s_server -accept "${server%/}" -cert "$log.pem" -www >"$log" &
    eventually grep -qs ACCEPT "$log"
    exits_with 1 "$game" --terminal --invite --server "https://$server" </dev/null
    holds says 'cannot be trusted'
    kill $!
}

check_window() {
    : >"$output"
    wine "$game" --opponent human --size 800x600 --events - >"$output" 2>&1 &
    local numpad=(0 87 88 89 83 84 85 79 80 81) move
    eventually says 'scene playing'
    focus_window
    for move in 'X 1' 'O 4' 'X 2' 'O 5'; do
        xdotool key "${numpad[${move#* }]}"
        eventually says "move $move"
    done
    local left top side
    read -r _ left top side < <(grep '^board ' "$output" | tail -n 1)
    xdotool getactivewindow mousemove --window %1 $((left + side * 5 / 6)) $((top + side * 5 / 6)) \
        click 1
    eventually says 'scene result'
    xdotool key m
    eventually grep -qs 'mute = true' "$data/settings.toml"
    wmctrl -c Tic-Tac-Toe
    ends_with 0
    holds test "$(stored 'moves, result')" = '1 4 2 5 3|X'
    holds grep -q 'Windows GUI' < <(x86_64-w64-mingw32-objdump -p "$game")
}

check_old_opengl() {
    local -x MESA_GL_VERSION_OVERRIDE=2.1 MESA_GLES_VERSION_OVERRIDE=2.0
    exits_with 1 "$game"
    holds says 'OpenGL 3.3'
    # As from a double click, with nowhere to print.
    wine start /wait /unix "$game" &>/dev/null &
    focus_window
    xdotool key Return
    ends_with 1
}

check_installer() {
    local folder=$profile/AppData/Local/Programs/tictactoe
    local shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Tic-Tac-Toe.lnk"
    local listing='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\tictactoe'
    exits_with 0 "$published"/tictactoe-*-setup.exe /S
    holds test -f "$shortcut"
    exits_with 0 reg query "$listing"
    holds grep -q 'SIL OPEN FONT LICENSE' "$folder/licences.txt"
    (cd "$HOME" && cmake -E tar xf "$published"/tictactoe-*.zip)
    holds diff --recursive --exclude uninstall.exe "$HOME/tictactoe" "$folder"
    exits_with 0 "$folder/tictactoe.com" --terminal --opponent human <<<5

    exits_with 0 "$folder/uninstall.exe" /S
    eventually test ! -e "$shortcut"
    holds test ! -e "$folder"
    exits_with 1 reg query "$listing"
    holds test "$(stored moves)" = 5
}
