// Speaks without holding up a frame.
#pragma once

#include "base/worker.hpp"

#include <string>

namespace ttt {

class Speech {
public:
    explicit Speech(Worker::Mode mode) : mode_(mode) {}
    Speech(const Speech&) = delete;
    Speech& operator=(const Speech&) = delete;
    ~Speech();

    /// In place of whatever is being said, or waits to be.
    void say(std::string text, std::string language);
    /// What did not answer. It is told once, until speaking has worked again.
    std::optional<std::string> take_failure();

private:
    struct State;

    Worker::Mode mode_;
    /// Null until the first words, so that a silent game has no thread for it.
    std::shared_ptr<State> state_;
    Pending<std::string> failure_;
    bool has_failed_ = false;
};

} // namespace ttt
