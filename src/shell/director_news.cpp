// How the director follows what changes by itself: the time, the store, an import, a language that
// is on its way, and a room.
#include "base/path.hpp"
#include "shell/director.hpp"
#include "text/code_words.hpp"
#include "text/room_words.hpp"
#include "ui/language_in_use.hpp"

#include <utility>

namespace ttt {
namespace {

/// Most of it is on the screen anyway, for as long as it holds.
void tell_of(RoomNews news, const Visit& visit, Context& context) {
    using enum RoomNews::Kind;
    const std::optional<Outage> outage = visit.outage();
    const Passage words = news.kind == lost && outage
                              ? connection_text(*outage, visit.room(), visit.has_given_up())
                              : news_text(news, visit.state().value());
    if (news.kind == declined || news.kind == too_late) {
        context.tell(words, Toast::reading_time / 2);
    } else {
        context.announce(words);
    }
    if (news.kind == offered || news.kind == emoted || news.kind == wants_rematch) {
        context.play(Cue::menu, step::on);
    }
}

} // namespace

bool Director::pass_time(Seconds elapsed) {
    // Not while anything moves, since a look at the file is a job for another thread.
    constexpr Seconds refresh_interval{0.3};
    since_refresh_ += elapsed;
    context_.time_in_sight_ += context_.is_hidden_ ? Seconds(0) : elapsed;
    context_.time_ += elapsed;
    const bool has_room_news = follow_visit();
    const bool looks = since_refresh_ >= refresh_interval && !is_busy();
    since_refresh_ = looks ? Seconds(0) : since_refresh_;
    const bool is_new_day = std::exchange(today_, context_.today()) != context_.today();
    if (is_new_day) {
        top().refresh();
    }
    const bool has_news = (looks ? look_for_news() : follow_store()) || is_new_day;
    Toasts& toasts = context_.toasts_;
    const Sentence standing =
        context_.store().has_failed() ? tr("Your latest changes are not saved yet.") : Sentence{};
    const bool is_new_standing = std::exchange(toasts.standing, standing) != standing;
    const bool flash_has_gone = toasts.flash.pass_time(elapsed);
    return toasts.message.pass_time(elapsed) || flash_has_gone || is_new_standing || has_news ||
           has_room_news;
}

/// The game in hand needs no care: every move of it is saved.
void Director::open_code(const Text& text) {
    const Opened found = open_text(text.letters);
    const auto* const sent =
        text.kind == Text::Kind::pasted ? std::get_if<SentGame>(&found) : nullptr;
    if (const auto* fault = std::get_if<CodeFault>(&found)) {
        context_.play(Cue::refused);
        tell(code_fault_text(*fault));
    } else if (sent == nullptr || !top().take_code(*sent)) {
        opened_ = found;
        await_store();
        follow_store();
    }
}

bool Director::look_for_news() {
    const bool had_news = follow_store();
    if (!context_.store().is_refreshing()) {
        context_.store().refresh();
    }
    return follow_store() || had_news;
}

void Director::await_store() {
    context_.store().refresh();
    awaits_store_ = true;
}

bool Director::follow_store() {
    const bool has_news = context_.store().poll();
    awaits_store_ = awaits_store_ && context_.store().is_refreshing();
    if (opened_ && !awaits_store_) {
        context_.start_over(scenes_.opened(context_, *std::exchange(opened_, std::nullopt)));
    } else if (has_news) {
        top().refresh();
    }
    follow_route();
    return has_news;
}

void Director::import_games(const std::string& file) {
    if (std::ranges::any_of(stack_, &Scene::shows_game) || context_.transfer_.is_busy()) {
        tell(tr("To import games, go to the menu first."));
        return;
    }
    context_.transfer_.start_import(path_from_utf8(file));
}

void Director::follow_transfer() {
    Transfer::News news = context_.transfer_.poll(context_.host_.can_pick_files);
    if (auto* const import = std::get_if<Import>(&news)) {
        scenes_.import(context_, std::move(*import));
    } else if (const auto* const done = std::get_if<Transfer::Done>(&news)) {
        tell(done->words);
        context_.feedback_.file_to_offer = done->exported.string();
        await_store();
    }
}

void Director::follow_language() {
    Language& chosen = context_.settings_.language;
    const Fetch state =
        use_language(chosen == Language::automatic ? context_.host_.system_language : chosen);
    is_fetching_language_ = state == Fetch::under_way;
    if (state == Fetch::failed) {
        tell(tr("That language could not be loaded. Check the connection, and try again."));
        (chosen == Language::automatic ? context_.host_.system_language : chosen) =
            language_in_use();
    }
}

bool Director::follow_visit() {
    const std::shared_ptr<Visit> visit = context_.visit_.lock();
    if (!visit || !visit->poll(context_.is_hidden_)) {
        return false;
    }
    for (const RoomNews news : visit->take_news()) {
        tell_of(news, *visit, context_);
    }
    const auto urgent = std::ranges::find_if(stack_, &Scene::must_be_seen);
    if (stack_.end() - urgent > 1) {
        context_.route_.closes = static_cast<std::size_t>(stack_.end() - urgent - 1);
    } else {
        top().refresh();
    }
    follow_route();
    announce_focus();
    return true;
}

std::string_view Director::room() const {
    const std::shared_ptr<Visit> visit = context_.visit_.lock();
    return visit ? std::string_view(visit->room().room) : "";
}

Message Director::title() const {
    const std::shared_ptr<Visit> visit = context_.visit_.lock();
    return visit && visit->is_our_turn() && context_.is_hidden_
               ? tr("Your turn · {game}").with("game", names::game)
               : names::game;
}

} // namespace ttt
