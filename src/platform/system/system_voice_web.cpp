// The browser's own voice: web/page/announcer.js.
#include "base/page_web.hpp"
#include "platform/system/system_voice.hpp"

namespace ttt {

struct SystemVoice::Service {
    emscripten::val announcer = page::part("announcer");
};

SystemVoice::SystemVoice() : service_(std::make_unique<Service>()) {}

SystemVoice::~SystemVoice() = default;

void SystemVoice::say(const std::string& text, const std::string& language, Earlier earlier) {
    if (!service_->announcer.call<bool>("say", text, language, earlier == Earlier::cut_off)) {
        throw std::runtime_error("speechSynthesis");
    }
}

} // namespace ttt
