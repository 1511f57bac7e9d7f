// Keeps the system's voice on a thread of its own.
#include "platform/system/speech.hpp"

#include "platform/system/system_voice.hpp"

#include <utility>

namespace ttt {

struct Speech::State {
    explicit State(Worker::Mode mode) : worker(mode) {}

    /// Touched only by the worker's jobs.
    std::optional<SystemVoice> voice;
    Worker worker;
};

Speech::~Speech() {
    failures_.clear();
    if (state_ && mode_ == Worker::Mode::background) {
        state_->worker.post([state = state_.get()] { state->voice.reset(); });
        // A service that has stalled must not keep the game from closing.
        std::thread([state = std::move(state_)]() mutable { state.reset(); }).detach();
    }
}

void Speech::say(std::string text, std::string language, Earlier earlier) {
    if (!state_) {
        state_ = std::make_shared<State>(mode_);
    }
    if (earlier == Earlier::cut_off) {
        failures_.clear();
    }
    failures_.push_back(
        state_->worker.ask([&voice = state_->voice, earlier, text = std::move(text),
                            language = std::move(language)](const std::stop_token&) -> std::string {
            try {
                (voice ? *voice : voice.emplace()).say(text, language, earlier);
                return "";
            } catch (const std::runtime_error& error) {
                // The service may be back for the next words.
                voice.reset();
                return error.what();
            }
        }));
}

std::optional<std::string> Speech::take_failure() {
    std::optional<std::string> failure = failures_.empty() ? std::nullopt : failures_[0].take();
    if (failure) {
        failures_.pop_front();
    }
    const bool is_news = failure && !std::exchange(has_failed_, !failure->empty()) && has_failed_;
    return is_news ? failure : std::nullopt;
}

} // namespace ttt
