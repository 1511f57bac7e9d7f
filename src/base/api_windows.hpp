// The way to the Windows API: its text, its errors, its handles and its folders.
#pragma once

#include <boost/locale/encoding_utf.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include <shlobj.h>
#include <windows.h>

namespace ttt::windows {

inline std::wstring to_utf16(std::string_view text) {
    return boost::locale::conv::utf_to_utf<wchar_t>(text.data(), text.data() + text.size());
}

inline std::string to_utf8(std::wstring_view text) {
    return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

inline std::error_code last_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

template <auto release>
struct Releaser {
    void operator()(void* owned) const { release(owned); }
};

using Handle = std::unique_ptr<void, Releaser<CloseHandle>>;
/// Text that the shell or COM has allocated for its caller.
using GivenText = std::unique_ptr<wchar_t, Releaser<CoTaskMemFree>>;

/// One of the user's folders, wherever they have moved it. Empty if they have none.
inline std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const HRESULT result = SHGetKnownFolderPath(id, KF_FLAG_CREATE, nullptr, &name);
    const GivenText owner(name);
    return SUCCEEDED(result) ? name : L"";
}

} // namespace ttt::windows
