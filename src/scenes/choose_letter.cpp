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

constexpr Per<Level, Sentence> levels_in_brief{
    {tr("Often forgets to block"), tr("Looks one move ahead"), tr("Sets traps, and seldom slips"),
     tr("Gives nothing away")}};

class ChooseLetter final : public Scene {
public:
    explicit ChooseLetter(Context& context)
        : Scene(context, {Id::letter, Control::whole}), letter_(context.settings.letter) {}

    std::string_view name() const override { return "choose-letter"; }

    Next handle(const Action& action, const DrawList& frame) override {
        if (action.is(Command::letter_x) || action.is(Command::letter_o)) {
            letter_ = action.is(Command::letter_x) ? Mark::x : Mark::o;
        } else if (!action.for_menus().is(Command::confirm)) {
            Next next = Scene::handle(action, frame);
            if (const auto under = focus_.hovered(); under && under->as<Id>() == Id::card) {
                letter_ = static_cast<Mark>(under->index);
                focus_.move_to({Id::letter, Control::whole}, context_.timeline);
            }
            return next;
        }
        context_.play(Cue::menu, 4);
        return start();
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        const Colour soft = canvas.palette().soft_text;
        const Level level = context_.settings.level;
        Stack stack(page.body.at_most(540, page.body.h), 578);
        draw_heading(canvas, stack.next(60, 24), tr("Choose your letter"));

        const Rect cards = stack.next(250, 28);
        canvas.target({cards, {Id::letter, Control::whole}, true, Choice{index_of(letter_), 2}});
        for (const Mark mark : every<Mark>()) {
            draw_card(canvas, cards.column(index_of(mark), 2, 32), mark);
        }

        Rect caption = stack.next(36, 4).inset(4, 0);
        canvas.text(caption.cut_left(140), tr("Computer"), {type::note, soft, Align::left});
        canvas.text(caption, levels_in_brief[level], {type::note, soft, Align::right});
        draw_tabs(canvas, stack.next(56, 24), Id::level, names::levels.values, index_of(level));
        canvas.text(stack.next(36, 4).inset(4, 0), tr("First move"),
                    {type::note, soft, Align::left});
        const std::array openers{tr("Coin toss"), tr("You"), tr("Computer")};
        draw_tabs(canvas, stack.next(56), Id::opener, openers, index_of(opener()));

        draw_prompts(canvas, page.footer, context_.device,
                     {{words::confirm_keys, tr("Play as {mark}").with("mark", letter_of(letter_)),
                       Command::confirm},
                      {words::back_keys, tr("Back"), Command::back}});
    }

private:
    void draw_card(Canvas& canvas, const Rect& rect, Mark mark) const {
        const Palette& palette = canvas.palette();
        const bool chosen = mark == letter_;
        canvas.panel(rect, 32, palette.tile.faded(chosen ? 1 : 0.6F));
        if (chosen) {
            const bool focused = focus_.control().as<Id>() == Id::letter;
            canvas.outline(rect.inset(-2), 34, focused ? 4.5F : 2,
                           focused ? palette.focus : palette.soft_text);
        }
        const float size = chosen ? 1 : 0.86F;
        canvas.image(rect.square(), {sprite_of(mark), chosen && palette.glow, 1, {size, size}},
                     colour_of(mark, palette).faded(chosen ? 1 : 0.7F));
        canvas.target({rect, {Id::card, index_of(mark)}});
    }

    /// The command line names the opener by letter; the screen, by seat.
    Opener opener() const {
        const Launch& launch = context_.launch;
        const Opener opener =
            launch.first_opener(launch.setup_for(Opponent::computer, context_.settings));
        if (opener != Opener::x && opener != Opener::o) {
            return opener;
        }
        return (opener == Opener::x) == (letter_ == Mark::x) ? Opener::player : Opener::computer;
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::level: context_.settings.level = static_cast<Level>(control.index); break;
        case Id::opener:
            context_.launch.opener_against_computer = static_cast<Opener>(control.index);
            break;
        case Id::letter:
        case Id::card:
            letter_ = static_cast<Mark>(control.index);
            return control.as<Id>() == Id::card ? start() : Next{};
        }
        return {};
    }

    Next start() {
        context_.settings.letter = letter_;
        return Next::replace(new_match_scene(
            context_, context_.launch.setup_for(Opponent::computer, context_.settings)));
    }

    Mark letter_;
};

} // namespace

std::unique_ptr<Scene> choose_letter_scene(Context& context) {
    return std::make_unique<ChooseLetter>(context);
}

} // namespace ttt
