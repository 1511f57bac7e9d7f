#include "support/catch.hpp"
#include "ui/canvas.hpp"

using namespace ttt;

namespace {

/// Every byte is one unit wide.
Typesetter monospaced() {
    return Typesetter([](std::string_view text) { return static_cast<float>(text.size()); });
}

std::string wrapped(std::string_view text, float width) {
    Typesetter typesetter = monospaced();
    typesetter.load(Message::plain(text));
    std::string lines;
    for (const std::string_view line : typesetter.wrap(width, 1)) {
        lines.append(line).append("|");
    }
    return lines;
}

} // namespace

TEST_CASE("lines break where the script allows, and nowhere else", "[ui]") {
    CHECK(wrapped("one two three", 7) == "one two|three|");
    CHECK(wrapped("a\nb unbreakable c", 5) == "a|b|unbreakable|c|");
    CHECK(wrapped("Oui\u00A0! Non", 4) == "Oui\u00A0!|Non|");
    // Japanese has no spaces, and no line may start with its full stop.
    CHECK(wrapped("あなたの番。次", 15) == "あなたの|番。次|");
}

TEST_CASE("text shrinks to fit, but below the least size it is marked as not fitting", "[ui]") {
    const auto label_in = [](float width) {
        DrawList list;
        Typesetter typesetter = monospaced();
        const Palette palette{};
        const Focus focus(Control{});
        Canvas(list, {palette, typesetter, focus, {}, {}})
            .text({0, 0, width, 30}, tr("Word"), {22, {}});
        return std::get<Label>(list.items.at(0).what);
    };
    CHECK(label_in(100) == Label{0, 4, 22, true});
    CHECK(label_in(64) == Label{0, 4, 16, true});
    CHECK(label_in(20) == Label{0, 4, type::least, false});
}

TEST_CASE("no Japanese line starts with a long vowel, a small kana or a stop", "[ui]") {
    Typesetter typesetter([](std::string_view text) { return static_cast<float>(text.size()); });
    typesetter.load(Message::plain("ボードをちょっと。"));
    const std::span lines = typesetter.wrap(1, 1);
    CHECK(std::vector(lines.begin(), lines.end()) ==
          std::vector<std::string_view>{"ボー", "ド", "を", "ちょっ", "と。"});
}
