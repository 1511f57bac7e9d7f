// The system's own way to speak. Each system has its own system_voice_*.cpp.
#pragma once

#include "ui/feedback.hpp"

#include <memory>
#include <string>

namespace ttt {

/// Any call may wait on the system, and throws std::runtime_error, with the cause, if it cannot
/// speak. Make, use and destroy it on one thread.
class SystemVoice {
public:
    SystemVoice();
    SystemVoice(const SystemVoice&) = delete;
    SystemVoice& operator=(const SystemVoice&) = delete;
    ~SystemVoice();

    /// `language` is a tag such as "pt-BR".
    void say(const std::string& text, const std::string& language, Earlier earlier);

private:
    struct Service;

    std::unique_ptr<Service> service_;
};

} // namespace ttt
