// Standard input and console output on Windows, as UTF-8 whatever the console's code page.
#pragma once

#include "base/api_windows.hpp"

#include <atomic>
#include <streambuf>

namespace ttt::windows {

bool is_console(HANDLE stream);

/// Reads a console, a pipe or a file.
class InputBuffer : public std::streambuf {
public:
    explicit InputBuffer(HANDLE source) : source_(source) {}

    /// For another thread. It cuts short a read that is under way, but may miss one that is just
    /// beginning, so call it until the reader has stopped.
    void end();

private:
    int_type underflow() override;

    HANDLE source_;
    std::string text_;
    std::atomic<bool> has_ended_ = false;
};

/// Unbuffered, so each piece written must be whole letters.
class ConsoleOutputBuffer : public std::streambuf {
public:
    explicit ConsoleOutputBuffer(HANDLE console) : console_(console) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize size) override;
    int_type overflow(int_type byte) override;

    HANDLE console_;
};

} // namespace ttt::windows
