// The board, while a game in a room is on.
#include "scenes/play/game_page.hpp"
#include "scenes/play/game_scene.hpp"
#include "scenes/rooms/rooms.hpp"
#include "text/match_words.hpp"
#include "text/position_words.hpp"
#include "text/room_words.hpp"

namespace ttt {
namespace {

class RoomBoard final : public BoardScene {
public:
    RoomBoard(Context& context, SharedGame game)
        : BoardScene(context, std::move(game), "playing") {}

    void tick() override { game_->tick(); }

    bool must_be_seen() const override {
        return referee().is_over() || (visit_.offer_to_us() && visit_.offer_to_us() != seen_offer_);
    }
    void refresh() override {
        seen_offer_ = visit_.offer_to_us();
        if (referee().is_over()) {
            context_.cut_to(result_scene(context_, game_));
        } else if (std::exchange(followed_, referee().game()) != referee().game()) {
            controls_.follow();
            context_.announce(turn_text(referee()));
            if (referee().awaits_person()) {
                context_.announce(controls_.guidance().value_or(Message()));
            }
        }
    }

    void handle(const Action& action, const Tree& tree) override {
        if (!plays()) {
            tree.obey(action);
        } else if (controls_.handle(action, tree)) {
            refresh();
        }
    }

    View view() override {
        const auto paint = [this](Canvas& canvas, const Rect& square) {
            BoardView board = controls_.view();
            board.cursor = visit_.seat() ? board.cursor : std::nullopt;
            draw_game_board(canvas, square, board, game_->slide());
        };
        return game_page(
            *game_, {.headline = visit_.has_given_up() ? tr("No live game") : turn_text(referee()),
                     .note = note(),
                     .lit = position().turn(),
                     .board = controls_.grid(paint),
                     .prompts = prompts()});
    }

private:
    const RoomState& state() const { return visit_.state().value(); }
    Mark theirs() const { return other(referee().setup().letter); }

    bool plays() const { return visit_.seat() && !visit_.has_given_up(); }

    View prompts() {
        const bool is_asked = visit_.offer_to_us().has_value();
        const auto react = [this] {
            if (visit_.can(Verb::react)) {
                context_.open(react_scene(context_, game_));
            }
        };
        return prompt_row(context_,
                          {{Digit{1}, tr("Place"), Prompt::informs_if(plays() && !is_asked)},
                           {Command::redo, tr("Accept"), Prompt::shown_if(is_asked),
                            Image{Sprite::tick}, [this] { answer(Verb::accept); }},
                           {Command::undo, tr("Decline"), Prompt::listed_if(is_asked),
                            Image{Sprite::x}, [this] { answer(Verb::decline); }},
                           {Command::hint, tr("React"), Prompt::listed_if(plays() && !is_asked),
                            Image{Sprite::talk}, react},
                           pause_prompt()});
    }

    /// With no offer to answer, the key for Decline asks to undo.
    void answer(Verb verb) {
        if (const std::optional<Offer> offer = visit_.offer_to_us()) {
            context_.play(Cue::menu, verb == Verb::accept ? step::on : step::back);
            visit_.ask(verb, *offer);
        } else if (!visit_.ask(Verb::offer, Offer::takeback)) {
            controls_.refuse(tr("You cannot ask for that now."));
        }
    }

    /// The one thing most worth saying under the title.
    View note() const {
        if (const std::optional<Offer> offer = visit_.offer_to_us(); offer && !visit_.outage()) {
            return text(offer_text(state(), theirs(), *offer)).colour(colours().good);
        }
        if (controls_.refusal() && !visit_.outage()) {
            return text(*controls_.refusal()).colour(colours().bad);
        }
        return connection_note(visit_, guidance());
    }

    Message guidance() const {
        if (!visit_.seat()) {
            return tr("You are watching.");
        }
        if (visit_.our_offer()) {
            return tr("Waiting for {name} to answer…").with("name", guest_text(state(), theirs()));
        }
        if (const std::optional<Message> warning = limit_warning(position());
            warning && !controls_.has_pick()) {
            return *warning;
        }
        const std::optional<Message> where = controls_.guidance();
        if (where && referee().awaits_person()) {
            return *where;
        }
        if (!referee().awaits_person() && visit_.is_present(theirs()) == false &&
            !referee().time_left()) {
            return tr("You can leave, and come back with Continue.");
        }
        return where ? Message() : names::rules_in_brief[state().terms.rules];
    }

    Visit& visit_ = *game_->visit();
    /// The one that the cursor and the speech have caught up with.
    std::optional<Game> followed_;
    std::optional<Offer> seen_offer_;
};

} // namespace

ScenePointer room_board_scene(Context& context, SharedGame game) {
    return std::make_shared<RoomBoard>(context, std::move(game));
}

} // namespace ttt
