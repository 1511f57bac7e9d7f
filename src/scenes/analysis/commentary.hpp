// What the coach says and shows of the position on the analysis board.
#pragma once

#include "board/annotation.hpp"

namespace ttt {

struct Commentary {
    Message heading;
    Annotation::Tone tone = Annotation::Tone::plain;
    Passage words{};
    std::optional<Annotation> annotation{};
    const Plan* plan = nullptr;
    /// Every move's worth.
    const Analysis* values = nullptr;
};

} // namespace ttt
