// The rival, the opener and the letter, before a game against the computer.
#include "scenes/scenes.hpp"
#include "text/ladder_words.hpp"

namespace ttt {
namespace {

class ChooseLetter final : public Scene {
public:
    ChooseLetter(Context& context, const MoveList& moves)
        : Scene(context, "choose-letter",
                tr("{rules}: choose your rival")
                    .with("rules", names::rule_sets[context.settings().rules]),
                "letter"),
          letter_(context.settings().letter), moves_(moves) {}

    Staging staging() const override { return {settings().level}; }

    void refresh() override {
        ladder_ = context_.ladder(settings().rules, context_.profile().player);
    }

    void handle(const Action& action, const Tree& tree) override {
        const Action meant = action.for_menus();
        const bool is_letter = meant.is(Command::letter_x) || meant.is(Command::letter_o);
        if (is_letter || (meant.is(Command::confirm) && focus_.current() != "face")) {
            context_.play(Cue::menu, step::on);
            start(is_letter ? (meant.is(Command::letter_x) ? Mark::x : Mark::o) : letter_);
            return;
        }
        Scene::handle(action, tree);
        // A screen reader that only reads a card has not chosen it.
        const auto* const pointer = action.as<Pointer>();
        if (const Id under = focus_.hovered(); pointer != nullptr && !pointer->on &&
                                               under.whole() == "letter" &&
                                               under.index < enum_count<Mark>) {
            letter_ = static_cast<Mark>(under.index);
        }
    }

    View view() override {
        static constexpr std::array openers{tr("Coin toss"), tr("You"), tr("Rival")};
        const auto choose_opener = [this](FirstMove first) { context_.choose_first_move(first); };
        const Level level = settings().level;
        Passage about = rival_in_brief(level, settings().rules);
        about.add_line(star_goal(level, settings().rules, ladder_.against[level]));
        const View first =
            tab_row("opener", tr("First move"), openers, among(first_move(), choose_opener));
        const View body = column({
            headline(title()),
            rivals().help(about),
            soft_text(about, type::body).reserve(height::tabs),
            letters().widest(width::column),
            flow({soft_text(tr("First move")).unspoken(), first.grow(),
                  face_button(context_, context_.profile().player)})
                .widest(width::column + 70),
        });
        return page(body.widest(is_upright() ? width::list : width::page),
                    {Prompt::select(), Prompt::for_tabs(tr("Rival")), Prompt::back()});
    }

private:
    static Message play_as(Mark mark) { return tr("Play as {mark}").with("mark", letter_of(mark)); }

    /// Where they fit on one line, each stands a step above the last.
    View rivals() {
        const float step = is_cramped() ? 0 : space::tight;
        const View cards =
            grid(is_upright() ? 4 : enum_count<Level>).gap(is_low() ? space::tight : 10);
        for (const Level level : every<Level>()) {
            const bool is_chosen = level == settings().level;
            const float arrival = is_chosen && focus_.slid_from().whole() == "level"
                                      ? focus_.slide().progress(screen().now())
                                      : 1;
            const View face = face_picture({level, is_chosen ? Mood::glad : Mood::calm, arrival});
            const View content = column({
                face.height(height::tabs).roomy(is_low() ? 0 : 116),
                text(names::rivals[level]).when(!is_low()),
                soft_text(names::levels[level], type::small),
                star_row(ladder_.against[level].stars(), type::label),
            });
            const View card = option_card({"level", index_of(level)}, is_chosen, content.gap(0));
            const float below = step * static_cast<float>(index_of(level));
            const float above = step * (enum_count<Level> - 1) - below;
            cards.add(column({blank().height(above), card, blank().height(below)}).gap(0));
        }
        const auto choose = [this](Level level) { context_.change(&Settings::level, level); };
        return chooser("level", cards, among(settings().level, choose))
            .name(tr("Rival"))
            .turns_pages();
    }

    /// Left and right choose one, and a click starts the game.
    View letters() {
        const View cards = grid(2).gap(space::near);
        for (const Mark mark : every<Mark>()) {
            const View picture = mark_picture(mark).width(height::tabs).height(height::tabs);
            const View label = text(play_as(mark), type::label);
            const View card =
                is_low() ? row({picture, label}) : column({picture.roomy(112), label});
            option_card({"letter", index_of(mark)}, mark == letter_, card).gap(space::hair);
            card.node().press = [this, mark] { start(mark); };
            cards.add(card.role(ViewRole::button));
        }
        return chooser("letter", cards, among(letter_)).role(ViewRole::group);
    }

    Setup setup() const { return context_.setup_for(Opponent::computer); }

    /// The command line names the opener by letter; the screen, by seat.
    FirstMove first_move() const {
        const Opener opener = context_.options().game_after(moves_).opener.value_or(setup().opener);
        if (opener == Opener::toss) {
            return FirstMove::toss;
        }
        const bool is_ours = opener == Opener::player || opener == opener_of(letter_);
        return is_ours ? FirstMove::player : FirstMove::computer;
    }

    void start(Mark letter) {
        context_.change(&Settings::letter, letter);
        context_.start_over(game_scene(context_, {setup()}, context_.options().game_after(moves_)));
    }

    Mark letter_;
    MoveList moves_;
    RuleSetRecords ladder_;
};

} // namespace

ScenePointer choose_letter_scene(Context& context, const MoveList& moves) {
    return std::make_shared<ChooseLetter>(context, moves);
}

} // namespace ttt
