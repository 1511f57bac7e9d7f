// Typing a name, with a keyboard or with the keys on the screen.
#include "base/name.hpp"
#include "base/unicode.hpp"
#include "scenes/scenes.hpp"
#include "shell/letter_keys.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "ui/language_in_use.hpp"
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
          naming_(std::move(naming)), typed_(naming_.name) {}

    std::string_view name() const override { return "name"; }
    Message title() const override { return naming_.heading; }
    void enter() override { context_.announce(advice()); }

    Next handle(const Action& action, const DrawList& frame) override {
        const Action meant = action.for_menus();
        if (const auto* text = action.as<Text>()) {
            write((text->kind == Text::Kind::edited ? "" : typed_) + text->letters);
            focus_.move_to(Id::done, context_.timeline());
        } else if (meant.is(Command::erase)) {
            erase();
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
        canvas.text(box.inset(space::near, space::hair), Message::plain(typed_ + '|'),
                    {.size = type::button + space::hair, .colour = palette.text, .may_cut = true});
        canvas.report_field({box, typed_});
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
        const bool starts_word = typed_.empty() || typed_.ends_with(' ');
        return (starts_word && keys_.has_capitals()) != is_shifted_;
    }

    Message advice() const { return problem_.sentence().empty() ? naming_.advice : problem_; }

    void refuse(const Message& problem) {
        problem_ = problem;
        context_.play(Cue::refused);
        context_.announce(problem);
    }

    void write(const std::string& text) {
        // Far more than is kept, but little enough to count its letters at once.
        const std::string line = as_one_line(text.substr(0, 1024));
        problem_ = {};
        if (letters_of(line).size() > longest_name) {
            refuse(tr_plural("A name has at most {count} letter.",
                             "A name has at most {count} letters.")
                       .with("count", longest_name));
            typed_ = clean_name(line);
        } else {
            typed_ = line;
            context_.announce(Message::plain(typed_));
        }
    }

    void erase() {
        const std::vector<std::string> letters = letters_of(typed_);
        write(typed_.substr(0, letters.empty() ? 0 : typed_.size() - letters.back().size()));
    }

    Next finish() {
        Next next = naming_.done(clean_name(typed_));
        ++next.scenes_left;
        return next;
    }

    /// With a pad a name is slow work, and on a console Start would mean that it is done.
    Next go_back() override {
        if (!is_pad(context_.device()) || typed_.empty() || typed_ == naming_.name) {
            return Next::pop();
        }
        return Next::push(question_scene(context_, {"keep-name",
                                                    tr("Keep this name?"),
                                                    Message::plain(typed_),
                                                    {tr("Keep it"), [this] { return finish(); }},
                                                    {tr("Cancel"), Next::pop}}));
    }

    Next choose(Control control) override {
        switch (control.as<Id>()) {
        case Id::letter:
            write(typed_ + std::string(keys_.letter(control.index, is_capital())));
            is_shifted_ = is_shifted_ && !keys_.has_capitals();
            break;
        case Id::page: keys_.turn_page(true); break;
        case Id::shift: is_shifted_ = !is_shifted_; break;
        case Id::space: write(typed_ + ' '); break;
        case Id::erase: erase(); break;
        case Id::done: return finish();
        }
        return {};
    }

    Naming naming_;
    std::string typed_;
    Message problem_;
    LetterKeys keys_{language_in_use()};
    bool is_shifted_ = false;
};

} // namespace

ScenePointer name_scene(Context& context, Naming naming) {
    return std::make_unique<NameScene>(context, std::move(naming));
}

} // namespace ttt
