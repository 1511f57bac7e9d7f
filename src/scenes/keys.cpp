// One device's keys or buttons, to change.
#include "scenes/scenes.hpp"
#include "shell/key_caps.hpp"
#include "shell/page.hpp"
#include "shell/prompts.hpp"
#include "text/catalogue.hpp"
#include "text/control_words.hpp"
#include "ui/metrics.hpp"
#include "ui/widgets.hpp"

#include <utility>

namespace ttt {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t on_a_page = 8;
/// Any key can be the answer, so only waiting or the pointer can call it off.
constexpr Seconds time_to_press = 6s;

/// The numpad's Alt+Enter is with the numpad, where it does not look like the other one.
bool is_listed_for(const Trigger& trigger, Device device) {
    const auto* chord = std::get_if<Chord>(&trigger);
    return is_on(chord == nullptr ? trigger : Chord{chord->key}, device);
}

class KeysScene final : public Scene {
    enum class Id : std::uint8_t { binding, more };

public:
    KeysScene(Context& context, Device device) : Scene(context, Id::binding), device_(device) {
        const Bindings& standard = context.standard_bindings();
        for (std::size_t i = 0; i < standard.size(); ++i) {
            if (is_listed_for(standard[i].trigger, device)) {
                listed_.push_back(i);
            }
        }
        // The keys of one meaning go together, in the order of the first of them.
        std::ranges::stable_sort(listed_, {}, [&](std::size_t i) {
            return std::ranges::find(standard, meaning_text(standard[i].meaning),
                                     [](const Binding& one) { return meaning_text(one.meaning); });
        });
    }

    std::string_view name() const override { return "keys"; }
    Message title() const override {
        return tr("{device}: choose what to change").with("device", name_of_keys(device_));
    }
    bool captures_input() const override { return asking_.has_value(); }

    Next handle(const Action& action, const DrawList& frame) override {
        if (!asking_) {
            return step_tabs(action, Id::more, {page_, pages()}) ? Next{}
                                                                 : Scene::handle(action, frame);
        }
        const auto* pointer = action.as<Pointer>();
        const auto* pressed = action.as<Trigger>();
        if (pointer != nullptr && !pointer->is_press()) {
            return {};
        }
        const Binding binding = binding_at(std::exchange(asking_, std::nullopt).value_or(0));
        if (pressed == nullptr || pressed->index() != binding.trigger.index() ||
            *pressed == binding.trigger) {
            context_.announce(unchanged);
            return {};
        }
        return rebind(binding, *pressed);
    }

    Next tick() override {
        if (asking_ && waiting_.is_over(context_.timeline().now())) {
            asking_.reset();
            context_.announce(unchanged);
        }
        return {};
    }

    void draw(Canvas& canvas) const override {
        const Page page(canvas);
        const std::size_t columns = canvas.is_upright() ? 1 : 2;
        const std::size_t rows = on_a_page / columns;
        const float gap = page.is_tight || canvas.is_upright() ? space::hair : space::near;
        const float row = canvas.pressable(height::button);
        const auto [heading, bar, list, more] =
            stack(page.body.at_most(width::page, page.body.h),
                  {{height::tabs},
                   {space::tight, 2 * gap},
                   {static_cast<float>(rows) * (row + gap), gap},
                   {canvas.pressable(height::small_button)}});
        draw_heading(canvas, heading, asking_ ? question(*asking_) : title());
        if (asking_) {
            draw_bar(canvas, bar.at_most(width::column, bar.h), 1 - waiting_.progress(canvas.now()),
                     canvas.palette().star, canvas.palette().tile);
        }
        for (std::size_t i = 0; i < shown(); ++i) {
            draw_binding(canvas,
                         list.row(i % rows, rows, gap).column(i / rows, columns, space::near), i);
        }
        draw_button(
            canvas, more.at_most(width::column, more.h),
            {tr("More: page {number} of {total}").with("number", page_ + 1).with("total", pages()),
             {Id::more, (page_ + 1) % pages()}},
            type::note);
        if (asking_) {
            // Any prompt would be untrue, since its key would be taken for the answer.
            canvas.text(page.footer.inset(space::near, 0), way_out,
                        {type::note, canvas.palette().soft_text});
        } else {
            draw_usual_prompts(canvas, page.footer, context_, tr("More"));
        }
    }

private:
    static constexpr Sentence way_out = tr("To leave it as it is, just wait.");
    static constexpr Sentence unchanged = tr("Nothing is changed.");

    std::size_t pages() const { return (listed_.size() + on_a_page - 1) / on_a_page; }
    std::size_t shown() const { return std::min(on_a_page, listed_.size() - page_ * on_a_page); }
    const Binding& binding_at(std::size_t row) const {
        return context_.bindings()[listed_.at(page_ * on_a_page + row)];
    }

    Message question(std::size_t row) const {
        return (is_pad(device_) ? tr("Press a button for “{action}”")
                                : tr("Press a key for “{action}”"))
            .with("action", to_text(meaning_text(binding_at(row).meaning)));
    }

    void draw_binding(Canvas& canvas, const Rect& row, std::size_t index) const {
        const Binding& binding = binding_at(index);
        const Colour ink = draw_key(canvas, row, {Id::binding, index});
        const KeyCap cap =
            asking_ == index ? KeyCap{Message::plain("…")} : cap_of(context_, binding.trigger);
        Rect rest = row.inset(space::near, space::hair);
        const Rect for_cap = rest.cut_right(cap.width(canvas));
        canvas.text(rest.inset(space::hair, 0), meaning_text(binding.meaning),
                    {type::body, ink, Align::left});
        cap.draw(canvas, for_cap.middle(), device_);
    }

    Next rebind(const Binding& binding, const Trigger& pressed) {
        const auto swap = [this, from = binding.trigger, pressed] {
            Remap keys = context_.settings().keys;
            keys.move(from, pressed);
            context_.change_keys(keys);
            return Next{};
        };
        const auto taken = std::ranges::find(context_.bindings(), pressed, &Binding::trigger);
        if (taken == context_.bindings().end()) {
            return swap();
        }
        const auto name_of = [this](const Trigger& trigger) {
            return to_text(cap_of(context_, trigger).name);
        };

        return Next::push(question_scene(
            context_, {"key-taken",
                       tr("{key} is taken").with("key", name_of(pressed)),

                       // TRANSLATORS: {key} is the other key, which takes over {action}.
                       tr("It means “{action}”. If you swap the two, {key} will mean that instead.")
                           .with("action", to_text(meaning_text(taken->meaning)))
                           .with("key", name_of(binding.trigger)),
                       {tr("Cancel")},
                       {tr("Swap"), swap}}));
    }

    Next choose(Control control) override {
        if (control.as<Id>() == Id::binding) {
            asking_ = control.index;
            waiting_ = context_.timeline().wait(time_to_press);
            context_.announce(question(control.index));
            context_.announce(way_out);
            return {};
        }
        page_ = control.index;
        const bool is_on_more = focus_.control().as<Id>() == Id::more;
        focus_.move_to(is_on_more ? Control(Id::more, (page_ + 1) % pages()) : Control(Id::binding),
                       context_.timeline());
        return {};
    }

    Device device_;
    /// Places in the bindings.
    std::vector<std::size_t> listed_;
    std::size_t page_ = 0;
    /// The row whose new key is awaited.
    std::optional<std::size_t> asking_;
    Tween waiting_;
};

} // namespace

ScenePointer keys_scene(Context& context, Device device) {
    return std::make_unique<KeysScene>(context, device);
}

} // namespace ttt
