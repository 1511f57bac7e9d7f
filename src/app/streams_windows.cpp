// A console speaks UTF-16. Pipes and files are passed byte for byte.
#include "app/streams_windows.hpp"

#include <array>

namespace ttt::windows {
namespace {

constexpr DWORD chunk_size = 4096;
constexpr wchar_t control_z = 0x1A;

std::string read_console(HANDLE console) {
    std::array<wchar_t, chunk_size> letters{};
    DWORD size = 0;
    ReadConsoleW(console, letters.data(), chunk_size, &size, nullptr);
    return letters.front() == control_z ? "" : to_utf8({letters.data(), size});
}

std::string read_bytes(HANDLE source) {
    std::array<char, chunk_size> bytes{};
    DWORD size = 0;
    ReadFile(source, bytes.data(), chunk_size, &size, nullptr);
    return {bytes.data(), size};
}

} // namespace

bool is_console(HANDLE stream) {
    DWORD mode = 0;
    return GetConsoleMode(stream, &mode);
}

void InputBuffer::end() {
    has_ended_ = true;
    CancelIoEx(source_, nullptr);
}

InputBuffer::int_type InputBuffer::underflow() {
    if (has_ended_) {
        return traits_type::eof();
    }
    text_ = is_console(source_) ? read_console(source_) : read_bytes(source_);
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    if (text_.empty()) {
        has_ended_ = true;
        return traits_type::eof();
    }
    return traits_type::to_int_type(text_.front());
}

std::streamsize ConsoleOutputBuffer::xsputn(const char* bytes, std::streamsize size) {
    const std::wstring text = to_utf16({bytes, static_cast<std::size_t>(size)});
    const auto length = static_cast<DWORD>(text.size());
    return WriteConsoleW(console_, text.data(), length, nullptr, nullptr) ? size : 0;
}

ConsoleOutputBuffer::int_type ConsoleOutputBuffer::overflow(int_type byte) {
    const char letter = traits_type::to_char_type(byte);
    return xsputn(&letter, 1) == 1 ? byte : traits_type::eof();
}

} // namespace ttt::windows
