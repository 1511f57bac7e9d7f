#pragma once

#include "coach/thinker.hpp"
#include "match/archive.hpp"
#include "match/event_log.hpp"
#include "settings/settings.hpp"
#include "text/coach_words.hpp"
#include "ui/action.hpp"
#include "ui/feedback.hpp"
#include "ui/timeline.hpp"

namespace ttt {

/// What every scene shares. The director owns it.
struct Context {
    Settings settings;
    Launch launch;
    /// Gives each match its seed.
    Random seeds;
    Thinker& thinker;
    Archive archive;
    EventLog& log;

    Timeline timeline{};
    Feedback feedback{};
    bool quit = false;

    /// The device used last, the pad used last, and whether the numpad has been used since the
    /// top-row digits were.
    Device device = Device::keyboard;
    Device pad = Device::xbox;
    bool on_numpad = false;

    Keypad keypad() const { return {settings.digit_order == DigitOrder::phone && !on_numpad}; }
    Seed next_seed() { return Seed{seeds.next()}; }
    void play(Cue cue, int step = 0) { feedback.sounds.push_back({cue, step}); }
};

} // namespace ttt
