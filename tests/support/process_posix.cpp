// Child processes, on Linux.
#include "support/process.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <stdexcept>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ttt::test {

namespace fs = std::filesystem;

Process::Process(const Words& command, const Environment& environment,
                 const std::function<void()>& prepare) {
    std::array<int, 2> in{};
    std::array<int, 2> out{};
    if (::pipe2(in.data(), O_CLOEXEC) != 0 || ::pipe2(out.data(), O_CLOEXEC) != 0) {
        throw std::runtime_error("cannot make a pipe");
    }
    std::vector<char*> arguments;
    for (const std::string& word : command) {
        arguments.push_back(const_cast<char*>(word.c_str()));
    }
    arguments.push_back(nullptr);
    std::signal(SIGPIPE, SIG_IGN);

    id_ = ::fork();
    if (id_ == 0) {
        ::dup2(in[0], STDIN_FILENO);
        ::dup2(out[1], STDOUT_FILENO);
        ::dup2(::creat((folder_ / "errors").c_str(), 0600), STDERR_FILENO);
        // A shell that runs the tests in the background has SIGINT ignored.
        std::signal(SIGINT, SIG_DFL);
        std::signal(SIGPIPE, SIG_DFL);
        for (const auto& [name, value] : environment) {
            value.empty() ? ::unsetenv(name.c_str()) : ::setenv(name.c_str(), value.c_str(), 1);
        }
        if (prepare) {
            prepare();
        }
        ::execvp(arguments[0], arguments.data());
        std::perror(arguments[0]);
        ::_exit(127);
    }
    ::close(in[0]);
    ::close(out[1]);
    input_ = in[1];
    output_ = out[0];
}

Process::~Process() {
    close_input();
    ::close(output_);
    if (!status_) {
        signal(SIGTERM);
        if (!eventually([this] { return ::waitpid(id_, nullptr, WNOHANG) != 0; })) {
            signal(SIGKILL);
            ::waitpid(id_, nullptr, 0);
        }
    }
}

void Process::send(const std::string& text) const {
    // A child that has ended is found out by reading.
    [[maybe_unused]] const ssize_t written = ::write(input_, text.data(), text.size());
}

void Process::close_input() {
    if (input_ >= 0) {
        ::close(input_);
        input_ = -1;
    }
}

void Process::signal(int number) const {
    if (id_ > 0 && !status_) {
        ::kill(id_, number);
    }
}

std::optional<std::string> Process::read_line(std::chrono::milliseconds limit) {
    while (unread_.find('\n') == std::string::npos) {
        pollfd readable{output_, POLLIN, 0};
        std::array<char, 4096> buffer{};
        const bool ready = ::poll(&readable, 1, static_cast<int>(limit.count())) > 0;
        const ssize_t size = ready ? ::read(output_, buffer.data(), buffer.size()) : 0;
        if (size <= 0) {
            return std::nullopt;
        }
        unread_.append(buffer.data(), static_cast<std::size_t>(size));
    }
    lines_.push_back(unread_.substr(0, unread_.find('\n')));
    unread_.erase(0, lines_.back().size() + 1);
    return lines_.back();
}

std::string Process::await(const std::string& prefix) {
    while (const std::optional<std::string> line = read_line()) {
        if (line->starts_with(prefix)) {
            return *line;
        }
    }
    std::string story = "no line starting \"" + prefix + "\" after:\n";
    for (const std::string& line : lines_) {
        story += line == "frame" ? "" : line + '\n';
    }
    throw std::runtime_error(story + errors());
}

double Process::peak_mebibytes() const {
    const std::string status = read_file("/proc/" + std::to_string(id_) + "/status");
    return std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024;
}

double Process::processor_seconds() const {
    double nanoseconds = 0;
    for (const auto& thread : fs::directory_iterator("/proc/" + std::to_string(id_) + "/task")) {
        nanoseconds += std::stod("0" + read_file(thread.path() / "schedstat"));
    }
    return nanoseconds / 1e9;
}

int Process::finish() {
    close_input();
    while (read_line()) {
    }
    int status = 0;
    if (!status_ && eventually([&] { return ::waitpid(id_, &status, WNOHANG) != 0; })) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return status_.value_or(-1);
}

Finished run(const Words& command, const std::string& input, const Environment& environment,
             const std::function<void()>& prepare) {
    // From a file, so that neither side can be stuck writing to the other.
    const TempFolder folder;
    write_file(folder / "input", input);
    Process process(command, environment, [&] {
        ::dup2(::open((folder / "input").c_str(), O_RDONLY), STDIN_FILENO);
        if (prepare) {
            prepare();
        }
    });
    Finished finished{process.finish(), "", process.errors()};
    for (const std::string& line : process.lines()) {
        finished.out += line + '\n';
    }
    return finished;
}

} // namespace ttt::test
