// tictactoe.com, which a shell prefers to tictactoe.exe. A shell does not wait for a program with a
// window, and would take turns with it at the keyboard. It does wait for this, which runs the game.
#include <cstdio>
#include <cstdlib>
#include <string>

#include <windows.h>

namespace {

std::wstring game_beside_this() {
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), UNICODE_STRING_MAX_CHARS));
    return name.substr(0, name.rfind(L'.')) + L".exe";
}

/// Whatever is started from now on dies with this process.
void take_children_along() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

/// The game gets Ctrl+C and its kin too, and needs time to save.
BOOL WINAPI keep_waiting(DWORD /*signal*/) {
    Sleep(INFINITE);
    return TRUE;
}

} // namespace

int main() {
    take_children_along();
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    STARTUPINFOW streams{};
    streams.cb = sizeof streams;
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION game{};
    if (!CreateProcessW(game_beside_this().c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0,
                        nullptr, nullptr, &streams, &game)) {
        std::fprintf(stderr, "tictactoe: cannot run tictactoe.exe from this folder (error %lu)\n",
                     GetLastError());
        return EXIT_FAILURE;
    }
    WaitForSingleObject(game.hProcess, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(game.hProcess, &status);
    return static_cast<int>(status);
}
