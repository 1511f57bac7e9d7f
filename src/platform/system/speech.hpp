// Speaks without holding up a frame.
#pragma once

#include "base/worker.hpp"
#include "ui/feedback.hpp"

#include <string>

namespace ttt {

class Speech {
public:
    explicit Speech(Worker::Mode mode) : mode_(mode) {}
    Speech(const Speech&) = delete;
    Speech& operator=(const Speech&) = delete;
    ~Speech();

    void say(std::string text, std::string language, Earlier earlier);
    /// What did not answer. It is told once, until speaking has worked again.
    std::optional<std::string> take_failure();

private:
    struct State;

    Worker::Mode mode_;
    /// Null until the first words, so that a silent game has no thread for it.
    std::shared_ptr<State> state_;
    /// One for each text that the voice has yet to take. Each is empty if it did.
    std::deque<Pending<std::string>> failures_;
    bool has_failed_ = false;
};

} // namespace ttt
