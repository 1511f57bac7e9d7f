// Reads words off the frame, and boards off their positions.
#include "shell/narrator.hpp"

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
    if (const Position* const position = scene.position_shown()) {
        for (const Message& words : board_in_words(*position, context_.keypad())) {
            context_.announce(words);
        }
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
