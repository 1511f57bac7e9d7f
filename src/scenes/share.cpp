// A game's code or link, ready to send.
#include "board/board_view.hpp"
#include "rules/game_code.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float code_height = 132;

/// A code has nowhere to break, and spaces would be taken for part of it.
std::string in_lines(std::string code) {
    constexpr std::size_t line_length = 36;
    for (std::size_t end = line_length; end < code.size(); end += line_length + 1) {
        code.insert(end, 1, '\n');
    }
    return code;
}

class ShareScene final : public Scene {
    enum class Id : std::uint8_t { send, label, menu };

public:
    ShareScene(Context& context, const Game& game, GameId id, SharedGame in_hand)
        : Scene(context, Id::send), game_(game), in_hand_(std::move(in_hand)),
          code_(code_of(game, id)), shown_(Message::plain(in_lines(code_))) {}

    std::string_view name() const override { return "share"; }

    void enter() override {
        context_.log().share(code_);
        context_.announce(advice());
        context_.announce(Message::plain(code_));
        // A code can be read off the screen too. By link, a slip may be undone until it is sent.
        if (in_hand_) {
            in_hand_->send(command::Share{.is_sent = false});
        }
    }

    Next handle(const Action& action, const DrawList& frame) override {
        if (const auto* report = action.as<Report>()) {
            outcome_ = *report;
            if (in_hand_ && (*report == Report::copied || *report == Report::shared)) {
                in_hand_->send(command::Share{});
            }
            context_.announce(advice());
            return {};
        }
        if (action.is(Command::undo) && can_undo()) {
            in_hand_->send(command::Undo{});
            return Next::pop();
        }
        return Scene::handle(action, frame);
    }

    void draw(Canvas& canvas) const override {
        const Palette& palette = canvas.palette();
        const float button = canvas.pressable(height::button);
        const StackRow rows[]{
            {height::heading, space::near},
            {game_.length() < Cell::count ? height::button : code_height, space::near},
            {button, space::near},
            {button}};
        const MenuPage page(canvas, height_of(rows));
        const auto [words, code, send, menu] = stack(page.buttons, rows);
        canvas.text(page.title, awaits_friend() ? tr("Send your move") : tr("Share"),
                    {type::title, palette.text, page.title_align});
        canvas.text(words, advice(), {type::body, advice_colour(palette), page.title_align});
        canvas.panel(code, corner::row, palette.well);
        canvas.text(
            code.inset(space::near, space::tight), shown_,
            {canvas.exactly(game_.length() < Cell::count ? type::body : type::note), palette.text});
        draw_button(canvas, send, {send_label(), Id::send});
        const std::size_t halves = is_by_link() ? 2 : 1;
        draw_button(canvas, menu.column(0, halves, space::near),
                    {awaits_friend() ? tr("Menu") : tr("Done"), Id::menu});
        if (is_by_link()) {
            draw_button(canvas, menu.column(1, halves, space::near),
                        {friends_name().empty() ? tr("Add a name") : Message::plain(friends_name()),
                         Id::label, 0, true});
        }
        draw_board(canvas, page.board, {game_.position(), at_rest_, game_.last_move()});
        draw_prompts(canvas, page.footer, context_,
                     {{Command::confirm, tr("Select"), Prompt::Use::informs},
                      {Command::undo, tr("Undo"), Prompt::shown_if(can_undo())},
                      {Command::back, tr("Back")}});
    }

private:
    bool is_link() const { return !context_.host().link_prefix.empty(); }
    bool is_by_link() const { return in_hand_ && in_hand_->referee().setup().is_by_link(); }
    const std::string& friends_name() const {
        return std::get<Friend>(in_hand_->referee().setup().opponent).name;
    }
    bool awaits_friend() const { return in_hand_ && in_hand_->referee().awaits_friend(); }
    bool can_undo() const { return awaits_friend() && in_hand_->referee().can(command::Undo{}); }

    Sentence send_label() const {
        if (context_.host().has_share_sheet) {
            return tr("Send the link");
        }
        return is_link() ? tr("Copy the link") : tr("Copy the code");
    }

    Colour advice_colour(const Palette& palette) const {
        if (outcome_ == Report::not_sent) {
            return palette.bad;
        }
        return outcome_ == Report::copied ? palette.good : palette.soft_text;
    }

    Sentence advice() const {
        if (outcome_ == Report::copied) {
            return tr("Copied. Now paste it into a message to your friend.");
        }
        if (outcome_ == Report::not_sent) {
            return tr("Nothing was sent or copied. Try again.");
        }
        if (game_.position().outcome()) {
            return tr("Whoever opens this sees the whole game, with the coach’s review.");
        }
        return tr("Whoever opens this plays the next move, and sends the game back.");
    }

    Next choose(Control control) override {
        if (control.as<Id>() == Id::menu) {
            return awaits_friend() ? Next::menu() : Next::pop();
        }
        if (control.as<Id>() == Id::label) {
            return Next::push(name_scene(
                context_, {tr("Who is your friend?"),
                           tr("Games with the same name share a score. Only you see it."),
                           friends_name(), [game = in_hand_](const std::string& name) {
                               game->name_friend(name);
                               return Next{};
                           }}));
        }
        context_.send(context_.host().link_prefix + code_,
                      game_.position().outcome() ? tr("See how this game of tic-tac-toe went:")
                                                 : tr("Your move in tic-tac-toe:"));
        outcome_.reset();
        return {};
    }

    Game game_;
    /// Null for a game that is only being looked at.
    SharedGame in_hand_;
    std::string code_;
    Message shown_;
    /// Of the last try to send it.
    std::optional<Report> outcome_;
    BoardMotion at_rest_;
};

} // namespace

ScenePointer share_scene(Context& context, const Game& game, GameId id) {
    return std::make_unique<ShareScene>(context, game, id, nullptr);
}

ScenePointer share_scene(Context& context, const SharedGame& game) {
    return std::make_unique<ShareScene>(context, game->referee().game(),
                                        game->referee().record().id, game);
}

} // namespace ttt
