// Reads words off the tree.
#include "shell/narrator.hpp"

#include "shell/key_caps.hpp"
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

bool Narrator::handle(const Action& action, const Scene& scene, const Tree& tree) {
    if (action.is(Command::speech)) {
        switch_speech();
    } else if (!action.is(Command::read_out) && !action.is(Command::repeat)) {
        return false;
    } else if (!context_.settings().speech) {
        context_.tell(speech_hint());
    } else if (action.is(Command::repeat)) {
        context_.announce(Message::plain(last_speech_));
    } else {
        read_out(scene, tree);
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
    context_.play(Cue::menu, is_on ? step::on : step::back);
    if (is_on) {
        context_.flash(tr("Speech on"),
                       tr("Speech is on. {read} reads the board or the screen, and {again} says "
                          "the last words again.")
                           .with("read", key_name(context_, Command::read_out))
                           .with("again", key_name(context_, Command::repeat)));
    } else {
        context_.flash(tr("Speech off"));
    }
    forget_focus();
}

void Narrator::follow_focus(Id focus, const Tree& tree) {
    const Node* const control = tree.find(focus);
    if (control == nullptr) {
        return;
    }
    const Node* const option = control->role == ViewRole::slider || !control->choice.select
                                   ? nullptr
                                   : tree.find(focus.at(control->choice.selected));
    std::string words = tree.words_of(option != nullptr ? *option : *control);
    words.append(control->value.length > 0 ? " " : "").append(tree[control->value]);
    if (std::exchange(focused_, focus) != focus || words != focus_words_) {
        context_.announce(Message::plain(words), Announcement::Kind::focus);
        if (control->help.length > 0) {
            context_.announce(Message::plain(tree[control->help]), Announcement::Kind::focus);
        }
    }
    focus_words_ = std::move(words);
}

void Narrator::read_out(const Scene& scene, const Tree& tree) {
    const std::vector<Message> sentences = scene.read_out();
    for (const Message& sentence : sentences) {
        context_.announce(sentence);
    }
    std::string words;
    for (const Node* node : sentences.empty() ? tree.shown() : std::span<const Node* const>()) {
        words.append(words.empty() || node->text.length == 0 ? "" : " ").append(tree[node->text]);
    }
    context_.announce(words.empty() ? Message() : Message::plain(words));
}

void Narrator::put_into_words(Feedback& feedback) {
    // That speech is now off is still said, which cuts off whatever was waiting.
    const bool speaks = std::exchange(was_on_, context_.settings().speech) || was_on_;
    for (const auto& [words, kind] : feedback.announcements) {
        std::string line = to_text(words);
        std::ranges::replace(line, '\n', ' ');
        if (speaks) {
            context_.log().say(line);
            append_as_sentence(feedback.speech, line);
        }
        if (kind == Announcement::Kind::urgent) {
            hurry();
        }
        if (kind != Announcement::Kind::focus) {
            append_as_sentence(feedback.news, line);
        }
    }
    if (!feedback.speech.empty()) {
        last_speech_ = feedback.speech;
        feedback.earlier_speech = std::exchange(earlier_, Earlier::finish);
    }
}

} // namespace ttt
