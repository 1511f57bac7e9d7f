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
    std::string lines;
    for (const std::string_view line : typesetter.wrap(text, 1, width).lines) {
        lines.append(line).append("|");
    }
    return lines;
}

} // namespace

TEST_CASE("lines break where the script allows, and nowhere else", "[ui]") {
    CHECK(wrapped("one two three", 7) == "one two|three|");
    CHECK(wrapped("a\nb unbreakable c", 5) == "a|b|unbre|akabl|e c|");
    CHECK(wrapped("Oui\u00A0! Non", 6) == "Oui\u00A0!|Non|");
    // Japanese has no spaces, and no line may start with its full stop.
    CHECK(wrapped("あなたの番。次", 15) == "あなたの|番。次|");
}

TEST_CASE("text never shrinks, and is marked if it had to be split or does not fit", "[ui]") {
    const auto label_in = [](float width, float height) {
        DrawList list;
        Typesetter typesetter = monospaced();
        const Palette palette{};
        Canvas(list, {palette, typesetter, {}, Ambience(), everywhere})
            .text({0, 0, width, height}, "Word", {22});
        return std::get<Label>(list.items.at(0).what);
    };
    CHECK(label_in(100, 30) == Label{0, 4, 22, Fit::whole});
    CHECK(label_in(64, 60) == Label{0, 2, 22, Fit::word_is_split});
    CHECK(label_in(64, 30) == Label{0, 2, 22, Fit::overflows});
}

TEST_CASE("no Japanese line starts with a long vowel, a small kana or a stop", "[ui]") {
    CHECK(wrapped("ボードをちょっと。", 9) == "ボード|を|ちょっ|と。|");
    CHECK(wrapped("ドボー", 6) == "ド|ボー|");
}
