// Limits, interfaces and socket options on Linux.
#include "http/machine.hpp"

#include <array>
#include <csignal>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/stat.h>

namespace ttt::server {

void prepare_process() {
    ::umask(S_IRWXG | S_IRWXO);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::size_t most_open_files() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    return ::setrlimit(RLIMIT_NOFILE, &raised) == 0 ? limit.rlim_max : limit.rlim_cur;
}

std::filesystem::path program_folder() {
    std::error_code unknown;
    return std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path();
}

std::optional<std::string> household_address() {
    ifaddrs* first = nullptr;
    ::getifaddrs(&first);
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owned(first, ::freeifaddrs);
    std::optional<std::string> found;
    for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
        const unsigned kind = one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT);
        if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
            kind != IFF_RUNNING) {
            continue;
        }
        std::array<char, INET_ADDRSTRLEN> text{};
        ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr,
                    text.data(), text.size());
        // A router at home gives out these, and a container's bridge has some other.
        const auto is_homely = [](std::string_view address) {
            return address.starts_with("192.168.");
        };
        if (!found || (is_homely(text.data()) && !is_homely(*found))) {
            found = text.data();
        }
    }
    return found;
}

void give_up_if_unanswered(int socket, std::chrono::milliseconds patience) {
    const auto time = static_cast<unsigned>(patience.count());
    ::setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &time, sizeof time);
}

} // namespace ttt::server
