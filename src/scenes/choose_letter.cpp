// The level, the opener and the letter, before a game against the computer.
#include "board/board_view.hpp"
#include "scenes/scenes.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/names.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

/// Left and right step through `letter`; a click on a `card` starts the game.
enum class Id : std::uint8_t { letter, card, level, opener };

constexpr float card_height = 250;
constexpr float card_corner = 32;

constexpr Per<Level, Sentence> levels_in_brief{
    {tr("Often forgets to block"), tr("Looks one move ahead"), tr("Sets traps, and seldom slips"),
     tr("Gives nothing away")}};

class ChooseLetter final : public Scene {
public:
    ChooseLetter(Context& context, const MoveList& moves)
        : Scene(context, {Id::letter, Control::whole}), letter_(context.settings().letter),
          moves_(moves) {}

    std::string_view name() const override { return "choose-letter"; }

    Next handle(const Action& action, const DrawList& frame) override {
        if (action.is(Command::letter_x) || action.is(Command::letter_o)) {
            letter_ = action.is(Command::letter_x) ? Mark::x : Mark::o;
        } else if (!action.for_menus().is(Command::confirm)) {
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
        const Colour soft = canvas.palette().soft_text;
        const Level level = context_.settings().level;
        const auto [heading, cards, level_line, levels, opener_line, openers] =
            stack(page.body.at_most(width::column, page.body.h),
                  {{height::button, space::apart},
                   {card_height, space::apart},
                   {space::far, space::hair},
                   {canvas.pressable(height::tabs), space::apart},
                   {space::far, space::hair},
                   {canvas.pressable(height::tabs)}});
        draw_heading(canvas, heading, tr("Choose your letter"));
        canvas.target({cards, {Id::letter, Control::whole}, true, Choice{index_of(letter_), 2}});
        for (const Mark mark : every<Mark>()) {
            draw_card(canvas, cards.column(index_of(mark), 2, card_corner), mark);
        }

        Rect caption = level_line.inset(space::hair, 0);
        canvas.text(caption.cut_left(caption.w / 3), tr("Computer"),
                    {type::note, soft, Align::left});
        canvas.text(caption, levels_in_brief[level], {type::note, soft, Align::right});
        draw_tabs(canvas, levels, Id::level, names::levels.values, index_of(level));
        canvas.text(opener_line.inset(space::hair, 0), tr("First move"),
                    {type::note, soft, Align::left});
        constexpr std::array opener_names{tr("Coin toss"), tr("You"), tr("Computer")};
        draw_tabs(canvas, openers, Id::opener, opener_names, index_of(opener()));

        draw_prompts(canvas, page.footer, context_,
                     {{Command::confirm, tr("Play as {mark}").with("mark", letter_of(letter_))},
                      {Command::back, tr("Back")}});
    }

private:
    void draw_card(Canvas& canvas, const Rect& rect, Mark mark) const {
        const Palette& palette = canvas.palette();
        const bool chosen = mark == letter_;
        canvas.panel(rect, card_corner, palette.tile.faded(chosen ? 1 : 0.6F));
        if (chosen) {
            const bool focused = focus_.control().as<Id>() == Id::letter;
            canvas.outline(rect.inset(-2), card_corner + 2, focused ? 4.5F : 2,
                           focused ? palette.focus : palette.soft_text);
        }
        const float size = chosen ? 1 : 0.86F;
        canvas.image(rect.square(), {sprite_of(mark), chosen && palette.glow, 1, {size, size}},
                     colour_of(mark, palette).faded(chosen ? 1 : 0.7F));
        canvas.target({rect, {Id::card, index_of(mark)}});
    }

    Setup setup() const {
        return context_.openers().setup_for(Opponent::computer, context_.settings());
    }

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
        case Id::opener: context_.choose_opener(static_cast<Opener>(control.index)); break;
        case Id::letter:
        case Id::card:
            letter_ = static_cast<Mark>(control.index);
            return control.as<Id>() == Id::card ? start() : Next{};
        }
        return {};
    }

    Next start() {
        context_.change(&Settings::letter, letter_);
        return Next::replace(
            game_scene(context_, {setup()}, context_.openers().game_after(moves_)));
    }

    Mark letter_;
    MoveList moves_;
};

} // namespace

ScenePointer choose_letter_scene(Context& context, const MoveList& moves) {
    return std::make_unique<ChooseLetter>(context, moves);
}

} // namespace ttt
