#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

namespace ttt::test {

using Words = std::vector<std::string>;
/// Laid over this process's own. An empty value unsets the variable.
using Environment = std::map<std::string, std::string>;

/// Generous: it is only ever used up by a test that is failing.
inline constexpr std::chrono::seconds patience{30};

/// Polls until `condition` holds; false if patience runs out first.
bool eventually(const std::function<bool()>& condition);

std::string read_file(const std::filesystem::path& file);
void write_file(const std::filesystem::path& file, const std::string& text);
Words lines_of(const std::string& text);

/// A new folder that is removed with all that is in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

/// A child with pipes to its standard input and output. It does not outlive this object.
class Process {
public:
    /// `prepare` runs in the child, just before the program does.
    explicit Process(const Words& command, const Environment& environment = {},
                     const std::function<void()>& prepare = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    pid_t id() const { return id_; }
    void send(const std::string& text) const;
    void close_input();
    void signal(int number) const;

    /// Nothing at the end of the output, or if no line comes within `limit`.
    std::optional<std::string> read_line(std::chrono::milliseconds limit = patience);
    /// Skips to the next line that starts so. Throws if there is none.
    std::string await(const std::string& prefix);
    /// Every line read so far.
    const Words& lines() const { return lines_; }
    std::string errors() const { return read_file(folder_ / "errors"); }

    /// From Linux's /proc, for all of its threads together.
    double peak_mebibytes() const;
    double processor_seconds() const;

    /// Reads the rest of the output and returns the exit status: 128 + N for signal N.
    int finish();

private:
    TempFolder folder_;
    pid_t id_ = -1;
    int input_ = -1;
    int output_ = -1;
    std::string unread_;
    Words lines_;
    std::optional<int> status_;
};

struct Finished {
    int status;
    std::string out;
    std::string errors;
};

Finished run(const Words& command, const std::string& input = "",
             const Environment& environment = {}, const std::function<void()>& prepare = {});

} // namespace ttt::test
