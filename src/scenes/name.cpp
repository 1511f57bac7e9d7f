// Typing a name, with a keyboard or with the keys on the screen.
#include "base/name.hpp"
#include "scenes/scenes.hpp"
#include "shell/letter_keys.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/language_in_use.hpp"
#include "ui/line_editor.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

namespace ttt {
namespace {

constexpr float keys_width = 900;
constexpr float keys_height = 268;
constexpr float upright_keys_height = 500;

class NameScene final : public Scene {
    enum class Id : std::uint8_t { letter, page, shift, space, erase, done };

public:
    NameScene(Context& context, Naming naming)
        : Scene(context, is_pad(context.device()) ? Id::letter : Id::done),
          naming_(std::move(naming)), line_(naming_.name) {}

    std::string_view name() const override { return "name"; }
    Message title() const override { return naming_.heading; }
    void enter() override { context_.announce(advice()); }

    Next handle(const Action& action, const DrawList& frame) override {
        const Action meant = action.for_menus();
        const auto* const pointer = action.as<Pointer>();
        if (const auto* text = action.as<Text>()) {
            take(*text);
        } else if (const std::optional<Edit> key = edit_meant_by(action)) {
            edit(*key);
        } else if (pointer != nullptr && pointer->is_press() &&
                   frame.field->rect.contains(pointer->at)) {
            line_.point_at(pointer->at.x);
        } else if (meant.is(Command::next_page) || meant.is(Command::previous_page)) {
            keys_.turn_page(meant.is(Command::next_page));
        } else {
            return Scene::handle(action, frame);
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        const Palette& palette = canvas.palette();
        const bool has_keys =
            !context_.host().has_touch_keyboard || context_.device() != Device::touch;
        const float row = canvas.pressable(height::tabs);
        const float keys = canvas.is_upright() ? upright_keys_height : keys_height;
        // The system's keyboard takes the lower half of the screen.
        const Rect body = Rect(page.body.at_most(keys_width, page.body.h))
                              .cut_top(has_keys ? page.body.h : std::max(page.body.h / 2, 4 * row));
        const auto [top, field, note, letters, foot] =
            stack(body, {{height::small_button, space::hair},
                         {row},
                         {height::line, space::hair},
                         {has_keys ? keys : 0, 2 * space::hair},
                         {row}});
        draw_heading(canvas, top, naming_.heading);

        const Rect box = field.at_most(width::column, field.h);
        canvas.box(box, corner::row, palette.well);
        canvas.outline(box, corner::row, 2, palette.soft_text);
        if (!context_.host().has_text_field) {
            line_.draw(canvas, box.inset(space::near, space::hair), type::button + space::hair);
        }
        canvas.report_field({box, line_.text(), palette.text});
        canvas.text(note, advice(),
                    {type::small, problem_.sentence().empty() ? palette.soft_text : palette.bad});

        const std::array buttons{Button{keys_.next_page_label(), Id::page},
                                 Button{Message::plain("Aa"), Id::shift},
                                 Button{tr_as("key", "Space"), Id::space},
                                 Button{tr("Erase"), Id::erase}, Button{tr("Done"), Id::done}};
        if (has_keys) {
            keys_.draw(canvas, letters, Id::letter, is_capital());
            for (std::size_t i = 0; i < buttons.size(); ++i) {
                draw_button(canvas, foot.column(i, buttons.size(), space::hair), buttons[i],
                            type::body);
            }
        } else {
            draw_button(canvas, foot.at_most(width::column, foot.h), buttons.back());
        }
        const bool is_typing = context_.device() == Device::keyboard || points(context_.device());
        draw_prompts(canvas, page.footer, context_,
                     {{Command::confirm, tr("Select"), Prompt::Use::informs},
                      {Command::erase, tr("Erase"), Prompt::informs_if(!is_typing)},
                      Prompt::for_tabs(tr("Alphabet")),
                      {Command::back, tr("Back")}});
    }

private:
    bool is_capital() const {
        return (line_.is_at_start_of_word() && keys_.has_capitals()) != is_shifted_;
    }

    Message advice() const { return problem_.sentence().empty() ? naming_.advice : problem_; }

    void refuse(const Message& problem) {
        problem_ = problem;
        context_.play(Cue::refused);
        context_.announce(problem);
    }

    /// The arrow keys move the caret while the name is being typed, and the focus once it has gone
    /// up to the keys on the screen.
    std::optional<Edit> edit_meant_by(const Action& action) const {
        const bool is_typing =
            action.device == Device::keyboard && focus_.control() == Control(Id::done);
        if (is_typing && (action.is(Direction::left) || action.is(Direction::right))) {
            return action.is(Direction::left) ? Edit::left : Edit::right;
        }
        if (action.for_menus().is(Command::erase)) {
            return Edit::erase_last;
        }
        return action.as<Edit>() == nullptr ? std::nullopt : std::optional(*action.as<Edit>());
    }

    void take(const Text& text) {
        focus_.move_to(Id::done, context_.timeline());
        if (text.kind == Text::Kind::composing) {
            line_.compose(text.letters);
            return;
        }
        const LineEditor before = line_;
        const bool is_whole = text.kind == Text::Kind::edited;
        if (is_whole) {
            line_ = LineEditor("");
        }
        // Otherwise a letter too many at the start would push one off the end.
        if (!write(text.letters) && is_whole && !before.text().empty()) {
            line_ = before;
        }
    }

    /// Whether they all fitted.
    bool write(std::string_view letters) {
        problem_ = {};
        const bool fits = line_.insert(letters, longest_name);
        if (fits) {
            context_.announce(Message::plain(line_.text()));
        } else {
            refuse(tr_plural("A name has at most {count} letter.",
                             "A name has at most {count} letters.")
                       .with("count", longest_name));
        }
        return fits;
    }

    void edit(Edit key) {
        line_.edit(key);
        if (key == Edit::erase_last || key == Edit::erase_next) {
            write("");
        }
    }

    Next finish() {
        Next next = naming_.done(clean_name(line_.text()));
        ++next.scenes_left;
        return next;
    }

    /// With a pad a name is slow work, and on a console Start would mean that it is done.
    Next go_back() override {
        if (!is_pad(context_.device()) || line_.text().empty() || line_.text() == naming_.name) {
            return Next::pop();
        }
        return Next::push(question_scene(context_, {"keep-name",
                                                    tr("Keep this name?"),
                                                    Message::plain(line_.text()),
                                                    {tr("Keep it"), [this] { return finish(); }},
                                                    {tr("Cancel"), Next::pop}}));
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::letter:
            write(keys_.letter(control.index, is_capital()));
            is_shifted_ = is_shifted_ && !keys_.has_capitals();
            break;
        case Id::page: keys_.turn_page(true); break;
        case Id::shift: is_shifted_ = !is_shifted_; break;
        case Id::space: write(" "); break;
        case Id::erase: edit(Edit::erase_last); break;
        case Id::done: return finish();
        }
        return {};
    }

    Naming naming_;
    LineEditor line_;
    Message problem_;
    LetterKeys keys_{language_in_use()};
    bool is_shifted_ = false;
};

} // namespace

ScenePointer name_scene(Context& context, Naming naming) {
    return std::make_unique<NameScene>(context, std::move(naming));
}

} // namespace ttt
