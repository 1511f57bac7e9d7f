// The faces that a player can pick from.
#include "scenes/scenes.hpp"

namespace ttt {
namespace {

constexpr Per<Avatar, Sentence> avatar_names{
    {tr("Bear"), tr("Frog"), tr("Panda"), tr("Dog"), tr("Penguin"), tr("Pig")}};

class FacesScene final : public Scene {
public:
    FacesScene(Context& context, PlayerId player)
        : Scene(context, "faces", tr("Pick a face"),
                {"face", index_of(context.avatar(player).value_or(Avatar::bear))}),
          player_(player) {}

    View view() override {
        const View all = grid(3);
        for (const Avatar avatar : every<Avatar>()) {
            const Id id{"face", index_of(avatar)};
            const View face =
                face_picture({avatar, screen().is_focused(id) ? Mood::glad : Mood::calm});
            const View content =
                column({face.width(70).height(70).roomy(150)}).name(avatar_names[avatar]);
            all.add(button(id, content.current(avatar == context_.avatar(player_)),
                           [this, avatar] { pick(avatar); }));
        }
        const View none = button("no-face", tr("No face"), [this] { pick({}); });
        return page(
            column({headline(title()), all, none.when(context_.avatar(player_).has_value())})
                .widest(width::column));
    }

private:
    void pick(std::optional<Avatar> avatar) {
        context_.store().keep(
            choice_of(avatar, {context_.store().progress(), player_}, context_.host().clock()));
        context_.close();
    }

    PlayerId player_;
};

} // namespace

View face_button(Context& context, PlayerId player, Id id) {
    const std::optional<Avatar> avatar = context.avatar(player);
    const View picture = avatar ? face_picture({*avatar}).size(44) : sprite({Sprite::face}, 34);
    const auto open = [&context, player] {
        context.open(std::make_shared<FacesScene>(context, player));
    };
    return button(id, row({picture}).width(height::tabs).name(tr("Pick a face")), open)
        .padding(space::tight, 0)
        .roomy(0);
}

} // namespace ttt
