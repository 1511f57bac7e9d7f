// Signals on Linux and its kin.
#include "app/process.hpp"

#include <csignal>

namespace ttt {

void survive_failed_writes() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace ttt
