// Speech on Windows, through SAPI.
#include "base/api_windows.hpp"
#include "platform/system/system_voice.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include <sapi.h>
#include <wrl/client.h>

namespace ttt {
namespace {

using Microsoft::WRL::ComPtr;

/// Windows has no words for SAPI's errors.
void check(HRESULT result) {
    if (FAILED(result)) {
        throw std::runtime_error(fmt::format("SAPI (error 0x{:08X})", static_cast<ULONG>(result)));
    }
}

/// Lets this thread use COM. Its apartment needs no message loop.
struct ComThread {
    ComThread() { check(CoInitializeEx(nullptr, COINIT_MULTITHREADED)); }
    ComThread(const ComThread&) = delete;
    ComThread& operator=(const ComThread&) = delete;
    ~ComThread() { CoUninitialize(); }
};

template <class Interface>
ComPtr<Interface> create(const CLSID& kind) {
    ComPtr<Interface> object;
    check(CoCreateInstance(kind, nullptr, CLSCTX_INPROC_SERVER, IID_PPV_ARGS(&object)));
    return object;
}

/// A voice lists its languages in hexadecimal, the main one first: "409;9".
LANGID language_of(ISpObjectToken& voice) {
    ComPtr<ISpDataKey> attributes;
    wchar_t* languages = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", &attributes)) ||
        FAILED(attributes->GetStringValue(L"Language", &languages))) {
        return LANG_NEUTRAL;
    }
    return static_cast<LANGID>(std::wcstoul(windows::GivenText(languages).get(), nullptr, 16));
}

/// One of that very region, or else the first of that language. Null means the user's usual voice.
ComPtr<ISpObjectToken> voice_for(const std::string& language) {
    const LANGID wanted = LANGIDFROMLCID(
        LocaleNameToLCID(windows::to_utf16(language).c_str(), LOCALE_ALLOW_NEUTRAL_NAMES));
    const auto category = create<ISpObjectTokenCategory>(CLSID_SpObjectTokenCategory);
    check(category->SetId(SPCAT_VOICES, FALSE));
    ComPtr<IEnumSpObjectTokens> voices;
    check(category->EnumTokens(nullptr, nullptr, &voices));

    ComPtr<ISpObjectToken> related;
    for (ComPtr<ISpObjectToken> voice; voices->Next(1, &voice, nullptr) == S_OK;) {
        const LANGID spoken = language_of(*voice.Get());
        if (spoken == wanted) {
            return voice;
        }
        if (!related && PRIMARYLANGID(spoken) == PRIMARYLANGID(wanted)) {
            related = voice;
        }
    }
    return related;
}

} // namespace

struct SystemVoice::Service {
    ComThread thread;
    ComPtr<ISpVoice> speaker = create<ISpVoice>(CLSID_SpVoice);
    std::string language;
};

SystemVoice::SystemVoice() : service_(std::make_unique<Service>()) {}

SystemVoice::~SystemVoice() = default;

void SystemVoice::say(const std::string& text, const std::string& language, Earlier earlier) {
    if (language != service_->language) {
        check(service_->speaker->SetVoice(voice_for(language).Get()));
        service_->language = language;
    }
    const DWORD purge = earlier == Earlier::cut_off ? SPF_PURGEBEFORESPEAK : SPF_DEFAULT;
    check(service_->speaker->Speak(windows::to_utf16(text).c_str(),
                                   purge | SPF_ASYNC | SPF_IS_NOT_XML, nullptr));
}

} // namespace ttt
