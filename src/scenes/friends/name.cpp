// Typing a name, with a keyboard or with the keys on the screen.
#include "base/name.hpp"
#include "scenes/friends/letter_keys.hpp"
#include "scenes/scenes.hpp"
#include "ui/language_in_use.hpp"
#include "ui/line_editor.hpp"

namespace ttt {
namespace {

class NameScene final : public Scene {
public:
    NameScene(Context& context, Naming naming)
        : Scene(context, "name", naming.heading,
                is_pad(context.device()) ? Id("letter", 0) : "done"),
          naming_(std::move(naming)), line_(naming_.name) {}

    void enter() override { context_.announce(advice()); }

    void handle(const Action& action, const Tree& tree) override {
        const Action meant = action.for_menus();
        const auto* const pointer = action.as<Pointer>();
        if (const auto* text = action.as<Text>()) {
            take(*text);
        } else if (const std::optional<Edit> key = edit_meant_by(action)) {
            edit(*key);
        } else if (pointer != nullptr && pointer->is_press() && !pointer->on &&
                   tree.find("field")->rect.contains(pointer->at)) {
            line_.point_at(pointer->at.x);
        } else if (meant.is(Command::next_page) || meant.is(Command::previous_page)) {
            page_.selected = page_.round(meant.is(Command::next_page));
        } else {
            Scene::handle(action, tree);
        }
    }

    View view() override {
        const Palette& palette = colours();
        const bool has_keys =
            !context_.host().has_touch_keyboard || context_.device() != Device::touch;
        const View field = drawing([this](Canvas& canvas, const Rect& box) {
            if (!context_.host().has_text_field) {
                line_.draw(canvas, box);
            }
            canvas.report_field({box, line_.text(), canvas.palette().text});
        });
        const auto key = [has_keys](Id id, const Message& label, Act press) {
            return button(id, label, std::move(press), type::body).when(has_keys);
        };
        const View foot = button_row({
            key("alphabet", Message::plain(alphabets()[page_.round(true)].label),
                [this] { page_.selected = page_.round(true); }),
            key("shift", Message::plain("Aa"), [this] { is_shifted_ = !is_shifted_; }),
            key("space", tr_as("key", "Space"), [this] { write(" "); }),
            key("erase", tr("Erase"), [this] { edit(Edit::erase_last); }),
            button(
                "done", tr("Done"), [this] { finish(); }, type::body)
                .widest(width::column),
        });
        pressable(field).id("field").surface({palette.well, corner::row, palette.soft_text});
        const View note =
            text(advice(), type::small)
                .colour(problem_.sentence().empty() ? palette.soft_text : palette.bad);
        const View body = column(
            {headline(title()), field.reserve(height::tabs).widest(width::column),
             column({note}).reserve(type::label), letters().when(has_keys), foot.gap(space::hair)});
        const bool is_typing = context_.device() == Device::keyboard || points(context_.device());
        const Prompt erase{Command::erase, tr("Erase"), Prompt::informs_if(!is_typing)};
        // The system's keyboard takes the lower half of the screen.
        return page(body.gap(8).align(has_keys ? Align::middle : Align::start).widest(900),
                    {Prompt::select(), erase, Prompt::for_tabs(tr("Alphabet")), Prompt::back()});
    }

private:
    View letters() {
        const View keys = grid(is_upright() ? 7 : 13).gap(space::hair).start();
        for (std::size_t i = 0; i < alphabet().small.size(); ++i) {
            const auto type = [this, i] {
                write(letter(i));
                is_shifted_ = is_shifted_ && !alphabet().has_capitals;
            };
            keys.add(button({"letter", i}, Message::plain(letter(i)), type).padding(2, 2));
        }
        return scroll("letters", keys).height(150).grow().tallest(is_upright() ? 510 : 276);
    }

    const Alphabet& alphabet() const { return alphabets()[page_.selected]; }

    std::string_view letter(std::size_t index) const {
        const bool is_capital =
            (line_.is_at_start_of_word() && alphabet().has_capitals) != is_shifted_;
        return (is_capital ? alphabet().capital : alphabet().small).at(index);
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
        const bool is_typing = action.device == Device::keyboard && focus_.current() == "done";
        if (is_typing && (action.is(Direction::left) || action.is(Direction::right))) {
            return action.is(Direction::left) ? Edit::left : Edit::right;
        }
        if (action.for_menus().is(Command::erase)) {
            return Edit::erase_last;
        }
        return action.as<Edit>() == nullptr ? std::nullopt : std::optional(*action.as<Edit>());
    }

    void take(const Text& text) {
        focus_.move_to("done");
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

    void finish() {
        context_.close();
        naming_.done(clean_name(line_.text()));
    }

    /// With a pad a name is slow work, and on a console Start would mean that it is done.
    void go_back() override {
        if (!is_pad(context_.device()) || line_.text().empty() || line_.text() == naming_.name) {
            context_.close();
            return;
        }
        ask(context_,
            {"keep-name",
             tr("Keep this name?"),
             Message::plain(line_.text()),
             {{"keep", tr("Keep it"), [this] { finish(); }}, {"cancel", tr("Cancel"), closes()}}});
    }

    Naming naming_;
    LineEditor line_;
    Message problem_;
    Choice page_{page_of_alphabet(language_in_use()), alphabets().size()};
    bool is_shifted_ = false;
};

} // namespace

ScenePointer name_scene(Context& context, Naming naming) {
    return std::make_shared<NameScene>(context, std::move(naming));
}

} // namespace ttt
