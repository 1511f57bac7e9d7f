// The rival, the opener and the letter, before a game against the computer.
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "shell/rival_cards.hpp"
#include "text/ladder_words.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

struct Heights {
    float heading;
    float rivals;
    float letters;
    float gap;
};

Heights heights_for(const Canvas& canvas, const Page& page) {
    if (canvas.is_upright()) {
        return {height::button, 380, 150, space::near};
    }
    return page.is_tight ? Heights{type::heading, 170, 90, space::tight}
                         : Heights{height::button, 250, 160, space::near + space::hair};
}

class ChooseLetter final : public Scene {
    /// Left and right step through `letter`; a click on a `card` starts the game.
    enum class Id : std::uint8_t { letter, card, level, opener };

public:
    ChooseLetter(Context& context, const MoveList& moves)
        : Scene(context, {Id::letter, Control::whole}), letter_(context.settings().letter),
          moves_(moves) {}

    std::string_view name() const override { return "choose-letter"; }
    Message title() const override {
        return tr("{rules}: choose your rival")
            .with("rules", names::rule_sets[context_.settings().rules]);
    }
    Passage about_focus() const override {
        return focus_.control().as<Id>() == Id::level ? about_rival() : Passage();
    }

    Next refresh() override {
        ladder_ = context_.ladder(context_.settings().rules, context_.profile().player);
        return {};
    }

    Next handle(const Action& action, const DrawList& frame) override {
        if (step_tabs(action, Id::level,
                      {index_of(context_.settings().level), enum_count<Level>})) {
            return {};
        }
        if (const Action meant = action.for_menus();
            meant.is(Command::letter_x) || meant.is(Command::letter_o)) {
            letter_ = meant.is(Command::letter_x) ? Mark::x : Mark::o;
        } else if (!meant.is(Command::confirm)) {
            Next next = Scene::handle(action, frame);
            if (const auto under = focus_.hovered(); under && under->as<Id>() == Id::card) {
                letter_ = static_cast<Mark>(under->index);
                focus_.move_to({Id::letter, Control::whole}, context_.timeline());
            }
            return next;
        }
        context_.play(Cue::menu, step::on);
        return start();
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        const Heights wanted = heights_for(canvas, page);
        const Level level = context_.settings().level;
        const float openers_height = canvas.pressable(height::tabs);
        StackRow rows[]{{wanted.heading, wanted.gap},
                        {0, wanted.gap},
                        {height::tabs, wanted.gap},
                        {wanted.letters, wanted.gap},
                        {openers_height}};
        rows[1].height = std::min(wanted.rivals, page.body.h - height_of(rows));
        const float widest = canvas.is_upright() ? width::list : width::page + space::far;
        const auto [heading, rivals, brief, letters, openers] =
            stack(page.body.at_most(widest, page.body.h), rows);

        draw_heading(canvas, heading, title());
        draw_rival_cards(canvas, rivals, Id::level, level, ladder_);
        canvas.text(brief, about_rival(), {type::body, canvas.palette().soft_text});

        const Rect cards = letters.at_most(width::column, letters.h);
        canvas.target({cards,
                       {Id::letter, Control::whole},
                       true,
                       Choice{index_of(letter_), 2},
                       letter_ == Mark::x ? tr("Play as X") : tr("Play as O")});
        for (const Mark mark : every<Mark>()) {
            draw_card(canvas, cards.column(index_of(mark), 2, space::apart), mark);
        }
        draw_openers(canvas, openers.at_most(width::column, openers.h));

        draw_prompts(canvas, page.footer, context_,
                     {{Command::confirm, tr("Play as {mark}").with("mark", letter_of(letter_)),
                       Prompt::shown_if(context_.device() != Device::touch)},
                      Prompt::for_tabs(tr("Rival")),
                      {Command::back, tr("Back")}});
    }

private:
    Passage about_rival() const {
        const Level level = context_.settings().level;
        const RuleSet rules = context_.settings().rules;
        Passage about = rival_in_brief(level, rules);
        about.add_line(star_goal(level, rules, ladder_.against[level]));
        return about;
    }

    void draw_card(Canvas& canvas, const Rect& rect, Mark mark) const {
        const Palette& palette = canvas.palette();
        const bool chosen = mark == letter_;
        canvas.panel(rect, corner::card, chosen ? palette.raised : palette.tile);
        if (chosen) {
            draw_choice_ring(canvas, rect, focus_.control().as<Id>() == Id::letter);
        }
        Rect rest = rect.inset(space::near, space::tight);
        const bool is_low = rect.h < 2 * height::button;
        const Rect picture = is_low ? rest.cut_left(rest.h) : rest.cut_top(rest.h - space::far);
        canvas.image(picture.square(), image_of(mark, palette, chosen), colour_of(mark, palette));
        canvas.text(rest.at_most(rest.w, height::line),
                    tr("Play as {mark}").with("mark", letter_of(mark)),
                    {type::label, palette.text});
        canvas.target({rect, {Id::card, index_of(mark)}});
    }

    void draw_openers(Canvas& canvas, Rect row) const {
        constexpr std::array opener_names{tr("Coin toss"), tr("You"), tr("Rival")};
        canvas.text(row.cut_left(row.w / 4).inset(space::tight, 0), tr("First move"),
                    {type::note, canvas.palette().soft_text});
        draw_tabs(canvas, row, Id::opener, opener_names, index_of(opener()));
    }

    Setup setup() const { return context_.setup_for(Opponent::computer); }

    /// The command line names the opener by letter; the screen, by seat.
    Opener opener() const {
        const Opener opener = context_.openers().game_after(moves_).opener.value_or(setup().opener);
        if (opener != Opener::x && opener != Opener::o) {
            return opener;
        }
        return (opener == Opener::x) == (letter_ == Mark::x) ? Opener::player : Opener::computer;
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::level: context_.change(&Settings::level, static_cast<Level>(control.index)); break;
        case Id::opener: context_.choose_first_move(static_cast<FirstMove>(control.index)); break;
        case Id::letter:
        case Id::card:
            letter_ = static_cast<Mark>(control.index);
            return control.as<Id>() == Id::card ? start() : Next{};
        }
        return {};
    }

    Next start() {
        context_.change(&Settings::letter, letter_);
        return Next::start_over(
            game_scene(context_, {setup()}, context_.openers().game_after(moves_)));
    }

    Mark letter_;
    MoveList moves_;
    RuleSetRecords ladder_;
};

} // namespace

ScenePointer choose_letter_scene(Context& context, const MoveList& moves) {
    return std::make_unique<ChooseLetter>(context, moves);
}

} // namespace ttt
