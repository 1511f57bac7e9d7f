// Speech on Linux, through Speech Dispatcher.
#include "platform/system/system_voice.hpp"

#include <libspeechd.h>

#include <cstdlib>
#include <stdexcept>

namespace ttt {

struct SystemVoice::Service {
    std::unique_ptr<SPDConnection, void (*)(SPDConnection*)> connection{nullptr, spd_close};
};

SystemVoice::SystemVoice() : service_(std::make_unique<Service>()) {
    char* error = nullptr;
    service_->connection.reset(
        spd_open2("tictactoe", "main", nullptr, SPD_MODE_SINGLE, nullptr, 1, &error));
    // Its own words run to several lines about sockets.
    std::free(error);
    if (!service_->connection) {
        throw std::runtime_error("Speech Dispatcher");
    }
}

SystemVoice::~SystemVoice() = default;

void SystemVoice::say(const std::string& text, const std::string& language, Earlier earlier) {
    SPDConnection* const connection = service_->connection.get();
    spd_set_language(connection, language.c_str());
    if (earlier == Earlier::cut_off) {
        spd_cancel(connection);
    }
    // At this priority each waits for the one before.
    if (spd_say(connection, SPD_MESSAGE, text.c_str()) < 0) {
        throw std::runtime_error("Speech Dispatcher");
    }
}

} // namespace ttt
