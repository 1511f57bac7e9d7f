// Reads words off the frame, and boards off their positions.
#include "shell/narrator.hpp"

#include "shell/key_caps.hpp"
#include "text/board_words.hpp"
#include "text/catalogue.hpp"

#include <utility>

namespace ttt {
namespace {

/// So that a voice pauses between one thing and the next.
void append_as_sentence(std::string& speech, std::string_view words) {
    constexpr std::array stops{".", "!", "?", ":", "…", "。", "！", "？", "："};
    const bool is_closed =
        std::ranges::any_of(stops, [&](const char* stop) { return speech.ends_with(stop); });
    if (!speech.empty()) {
        speech += is_closed ? " " : ". ";
    }
    speech += words;
}

} // namespace

bool Narrator::handle(const Action& action, const Scene& scene, const DrawList& frame) {
    if (action.is(Command::speech)) {
        switch_speech();
    } else if (!action.is(Command::read_out) && !action.is(Command::repeat)) {
        return false;
    } else if (!context_.settings().speech) {
        context_.tell(speech_hint());
    } else if (action.is(Command::repeat)) {
        context_.announce(Message::plain(last_speech_));
    } else {
        read_out(scene, frame);
    }
    return true;
}

Message Narrator::speech_hint() const {
    return tr("Press {key} to turn speech on or off.")
        .with("key", key_name(context_, Command::speech));
}

void Narrator::switch_speech() {
    const bool is_on = !context_.settings().speech;
    context_.change(&Settings::speech, is_on);
    context_.toasts().flash(is_on ? tr("Speech on") : tr("Speech off"));
    context_.play(Cue::menu, is_on ? step::on : step::back);
    context_.announce(tr("Speech is on. {read} reads the board or the screen, and {again} says "
                         "the last words again.")
                          .with("read", key_name(context_, Command::read_out))
                          .with("again", key_name(context_, Command::repeat)));
    forget_focus();
}

void Narrator::follow_focus(const Scene& scene, const DrawList& frame) {
    std::string words = frame.words_on(scene.focus().control());
    const bool has_moved =
        std::exchange(focused_, scene.focus().control()) != scene.focus().control();
    if ((has_moved || words != focus_words_) && !words.empty()) {
        context_.announce(Message::plain(words));
        context_.announce(scene.about_focus());
    }
    focus_words_ = std::move(words);
}

void Narrator::read_out(const Scene& scene, const DrawList& frame) {
    const Position* const position = scene.position_shown();
    const std::vector<Message> sentences =
        position != nullptr ? board_in_words(*position, context_.keypad()) : scene.table_in_words();
    for (const Message& sentence : sentences) {
        context_.announce(sentence);
    }
    if (!sentences.empty()) {
        return;
    }
    std::string words;
    for (const Item& item : frame.items) {
        if (const auto* label = std::get_if<Label>(&item.what)) {
            words.append(words.empty() ? "" : " ").append(frame.text(*label));
        }
    }
    context_.announce(Message::plain(words));
}

std::string Narrator::speech_of(const std::vector<Passage>& announcements) {
    std::string speech;
    for (const Passage& passage : announcements) {
        std::string line = to_text(passage);
        std::ranges::replace(line, '\n', ' ');
        context_.log().say(line);
        append_as_sentence(speech, line);
    }
    if (!speech.empty()) {
        last_speech_ = speech;
    }
    return speech;
}

} // namespace ttt
