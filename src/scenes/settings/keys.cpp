// One device's keys or buttons, to change.
#include "scenes/scenes.hpp"
#include "shell/key_caps.hpp"
#include "text/catalogue.hpp"
#include "text/control_words.hpp"

#include <utility>

namespace ttt {
namespace {

using namespace std::chrono_literals;

/// Any key can be the answer, so only waiting or the pointer can call it off.
constexpr Seconds time_to_press = 6s;

/// The numpad's Alt+Enter is with the numpad, where it does not look like the other one.
bool is_listed_for(const Trigger& trigger, Device device) {
    const auto* chord = std::get_if<Chord>(&trigger);
    return is_on(chord == nullptr ? trigger : Chord{chord->key}, device);
}

class KeysScene final : public Scene {
public:
    KeysScene(Context& context, Device device)
        : Scene(context, "keys",
                tr("{device}: choose what to change").with("device", name_of_keys(device))),
          device_(device) {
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

    bool captures_input() const override { return asking_.has_value(); }

    void handle(const Action& action, const Tree& tree) override {
        const auto* pointer = action.as<Pointer>();
        // A screen reader that goes elsewhere has called it off.
        if (!asking_ || (pointer != nullptr && pointer->on)) {
            asking_.reset();
            Scene::handle(action, tree);
            return;
        }
        const auto* pressed = action.as<Trigger>();
        if (pointer != nullptr && !pointer->is_press()) {
            return;
        }
        const Binding binding = binding_at(std::exchange(asking_, std::nullopt).value_or(0));
        if (pressed == nullptr || pressed->index() != binding.trigger.index() ||
            *pressed == binding.trigger) {
            context_.announce(unchanged);
        } else {
            rebind(binding, *pressed);
        }
    }

    void tick() override {
        if (asking_ && waiting_.is_over(context_.timeline().now())) {
            asking_.reset();
            context_.announce(unchanged);
        }
    }

    View view() override {
        const View rows = grid(is_upright() ? 1 : 2).gap(8).start();
        for (std::size_t i = 0; i < listed_.size(); ++i) {
            const KeyCap cap = asking_ == i ? KeyCap{Message::plain("…")}
                                            : cap_of(context_, binding_at(i).trigger);
            const View content =
                row({text(meaning_text(binding_at(i).meaning)).start().grow(), cap.view(device_)});
            rows.add(button({"binding", i}, content, [this, i] {
                         ask_for_key(i);
                     }).height(height::tabs));
        }
        const float left = asking_ ? 1 - waiting_.progress(screen().now()) : 0;
        const View body = column({
            headline(asking_ ? question(*asking_) : title(), type::headline),
            progress_bar(left, colours().star, colours().tile.faded(asking_ ? 1 : 0))
                .widest(width::column),
            scroll("bindings", rows).height(150).grow(),
        });
        // While it waits, any prompt would be untrue, since its key would be taken for the answer.
        if (asking_) {
            return framed_page(body.widest(width::page),
                               pressable(soft_text(way_out)).height(height::tabs));
        }
        return page(body.widest(width::page),
                    {Prompt::select(), Prompt::for_tabs(tr("More")), Prompt::back()});
    }

private:
    static constexpr Sentence way_out = tr("To leave it as it is, just wait.");
    static constexpr Sentence unchanged = tr("Nothing is changed.");

    const Binding& binding_at(std::size_t row) const {
        return context_.bindings()[listed_.at(row)];
    }

    Message question(std::size_t row) const {
        return (is_pad(device_) ? tr("Press a button for “{action}”")
                                : tr("Press a key for “{action}”"))
            .with("action", to_text(meaning_text(binding_at(row).meaning)));
    }

    void ask_for_key(std::size_t row) {
        asking_ = row;
        waiting_ = context_.timeline().wait(time_to_press);
        context_.announce(question(row));
        context_.announce(way_out);
    }

    void rebind(const Binding& binding, const Trigger& pressed) {
        const auto swap = [this, from = binding.trigger, pressed] {
            Remap keys = settings().keys;
            keys.move(from, pressed);
            context_.change_keys(keys);
        };
        const auto taken = std::ranges::find(context_.bindings(), pressed, &Binding::trigger);
        if (taken == context_.bindings().end()) {
            swap();
            return;
        }
        const auto name_of = [this](const Trigger& trigger) {
            return to_text(cap_of(context_, trigger).name);
        };
        ask(context_, {"key-taken",
                       tr("{key} is taken").with("key", name_of(pressed)),
                       // TRANSLATORS: {key} is the other key, which takes over {action}.
                       tr("It means “{action}”. If you swap the two, {key} will mean that instead.")
                           .with("action", to_text(meaning_text(taken->meaning)))
                           .with("key", name_of(binding.trigger)),
                       {{"cancel", tr("Cancel")}, {"swap", tr("Swap"), swap}}});
    }

    Device device_;
    /// Places in the bindings.
    std::vector<std::size_t> listed_;
    /// The row whose new key is awaited.
    std::optional<std::size_t> asking_;
    Tween waiting_;
};

} // namespace

ScenePointer keys_scene(Context& context, Device device) {
    return std::make_shared<KeysScene>(context, device);
}

} // namespace ttt
