// Speech in a browser is left to the player's screen reader: web/page/announcer.js.
#include "base/page_web.hpp"
#include "platform/system_voice.hpp"

namespace ttt {

struct SystemVoice::Service {
    emscripten::val announcer = page::part("announcer");
};

SystemVoice::SystemVoice() : service_(std::make_unique<Service>()) {}

SystemVoice::~SystemVoice() = default;

void SystemVoice::say(const std::string& text, const std::string& language) {
    service_->announcer.call<void>("say", text, language);
}

} // namespace ttt
