// Tours every scene in every theme and shape of window, and inspects the draw lists.
#include "support/catch.hpp"
#include "support/positions.hpp"
#include "support/test_catalogue.hpp"
#include "support/tour.hpp"
#include "text/catalogue.hpp"

#include <regex>

using namespace ttt;
using namespace ttt::test;

namespace {

bool overlap(const Rect& one, const Rect& two) {
    return std::min(one.right(), two.right()) - std::max(one.x, two.x) > 0.5F &&
           std::min(one.bottom(), two.bottom()) - std::max(one.y, two.y) > 0.5F;
}

bool inside(const Rect& inner, const Rect& outer) {
    const Rect roomy = outer.inset(-0.5F);
    return roomy.contains({inner.x, inner.y}) && roomy.contains({inner.right(), inner.bottom()});
}

bool is_surface(const Item& item) {
    const auto* box = std::get_if<Box>(&item.what);
    return box != nullptr && box->stroke == 0 && item.angle == 0;
}

bool is_scenery(const Item& item, const Rect& window) {
    return inside(item.clip, window) && inside(window, item.clip);
}

Rect shown_part(const Item& item) {
    return item.rect.within(item.clip);
}

void check_frame(const DrawList& frame, const Rect& window) {
    for (const Item& item : frame.items) {
        EXPECT(item.angle != 0 || inside(shown_part(item), window));
        const auto* label = std::get_if<Label>(&item.what);
        if (label == nullptr) {
            continue;
        }
        INFO(frame.text(*label) << " at " << label->size << " units");
        EXPECT(label->fit != Fit::overflows);
        EXPECT(label->size * frame.pixels_per_unit >= 12);
        for (const Item& other : frame.items) {
            EXPECT(&other == &item || !std::holds_alternative<Label>(other.what) ||
                   !overlap(shown_part(item), shown_part(other)));
        }
        // Text lies wholly on the last surface that it touches.
        const auto surface =
            std::find_if(frame.items.rbegin(), frame.items.rend(), [&](const Item& other) {
                return is_surface(other) && !is_scenery(other, window) &&
                       overlap(shown_part(item), shown_part(other));
            });
        EXPECT(surface == frame.items.rend() || inside(shown_part(item), shown_part(*surface)));
    }
}

/// This also sees what has been scrolled out of sight.
void check_tree(const Tree& tree, const Rect& window) {
    EXPECT(inside(tree.shown().front()->rect, window));
    for (const Node* node : tree.shown().subspan(1)) {
        INFO(node->id.spelled() << ": " << tree.words_of(*node));
        EXPECT(node->parent->overflow > 0 || inside(node->rect, node->parent->rect));
        for (const Node* other : node->parent->children) {
            EXPECT(other == node || other->is_left_out || !overlap(node->rect, other->rect));
        }
        EXPECT(node->id.empty() || node->is_option || tree.find(node->id) == node);
    }
}

void check_layout(const DrawList& frame, const Tree& tree, Vec2 size) {
    const Rect window{0, 0, size.x / frame.pixels_per_unit, size.y / frame.pixels_per_unit};
    check_tree(tree, window);
    check_frame(frame, window);
}

void check_words_are_whole(const DrawList& frame) {
    for (const Item& item : frame.items) {
        if (const auto* label = std::get_if<Label>(&item.what)) {
            INFO(frame.text(*label));
            EXPECT(label->fit == Fit::whole);
        }
    }
}

/// tests/e2e/stages_test.cpp does the same with real pixels, which the stages need.
void check_contrast(const DrawList& frame, float least) {
    for (auto item = frame.items.begin(); item != frame.items.end(); ++item) {
        const auto* label = std::get_if<Label>(&item->what);
        for (const bool is_low : {false, true}) {
            Colour behind;
            for (auto under = frame.items.begin(); label != nullptr && under != item; ++under) {
                if (is_surface(*under) && shown_part(*under).contains(item->rect.middle())) {
                    const Colour colour =
                        is_low ? std::get<Box>(under->what).lowest.value_or(under->colour)
                               : under->colour;
                    behind = between(behind, colour, colour.a);
                }
            }
            const float ratio = contrast(between(behind, item->colour, item->colour.a), behind);
            if (label != nullptr && ratio < least) {
                FAIL(frame.text(*label) << " has a contrast of " << ratio);
            }
        }
    }
}

float size_of(const DrawList& frame, std::string_view text) {
    for (const Item& item : frame.items) {
        if (const auto* label = std::get_if<Label>(&item.what);
            label != nullptr && frame.text(*label) == text) {
            return label->size * frame.pixels_per_unit;
        }
    }
    return 0;
}

} // namespace

TEST_CASE("nothing is clipped, overlapping or tiny in any scene at any size", "[scenes][slow]") {
    const Vec2 size = GENERATE(Vec2{480, 360}, Vec2{480, 481}, Vec2{480, 720}, Vec2{800, 600},
                               Vec2{1000, 1000}, Vec2{1280, 720}, Vec2{1280, 800}, Vec2{1080, 1920},
                               Vec2{1600, 360}, Vec2{5120, 1440}, Vec2{3840, 2160});
    const int text_size = GENERATE(100, 120, 150);
    CAPTURE(size.x, size.y, text_size);
    tour({.text_size_percent = text_size}, size, [&](const DrawList& frame, const Tree& tree) {
        check_layout(frame, tree, size);
        check_words_are_whole(frame);
    });
}

TEST_CASE("a language a third longer than English fits too, and no sentence stays English",
          "[scenes][slow]") {
    const TestCatalogue pseudo("pseudo");
    const Vec2 size = GENERATE(Vec2{480, 360}, Vec2{480, 720}, Vec2{1280, 800});
    CAPTURE(size.x, size.y);
    // The pseudo-language puts "ü" after each vowel. These are the same in every language.
    const std::regex untranslated(
        "[a-z]+-[xo]-[0-9a-z-]*|a\\.db|Žofia( Nováková)?|^(Aa|[a-z]|Options|Share)$|"
        "[-.a-z]+\\.example(/[^ "
        "]*)?|English|Deutsch|Español|Français|Italiano|Polski|Português|Türkçe");
    const std::regex english("[aeiou](?!ü)");
    tour({}, size, [&](const DrawList& frame, const Tree& tree) {
        check_layout(frame, tree, size);
        for (const Node* node : tree.shown()) {
            const std::string text(tree[node->text]);
            INFO(text);
            EXPECT(!std::regex_search(std::regex_replace(text, untranslated, ""), english));
        }
    });
}

TEST_CASE("nothing is clipped or overlapping in any language", "[scenes][slow]") {
    const Language language = GENERATE(
        filter([](Language one) { return one > Language::en; }, from_range(every<Language>())));
    const auto [size, text_size, device] =
        GENERATE(table<Vec2, int, Device>({{{480, 360}, 100, Device::keyboard},
                                           {{480, 720}, 100, Device::keyboard},
                                           {{1280, 800}, 100, Device::keyboard},
                                           {{1280, 800}, 150, Device::keyboard},
                                           {{360, 640}, 100, Device::touch},
                                           {{320, 480}, 150, Device::touch},
                                           {{640, 360}, 100, Device::touch}}));
    const std::string language_tag = tag_of(language);
    CAPTURE(language_tag, size.x, size.y, text_size);
    tour(
        {.text_size_percent = text_size, .language = language}, size,
        [size = size](const DrawList& frame, const Tree& tree) { check_layout(frame, tree, size); },
        device);
}

TEST_CASE("on a phone the board fills the width, and every button suits a finger",
          "[scenes][slow]") {
    const Vec2 size = GENERATE(Vec2{360, 640}, Vec2{360, 780}, Vec2{390, 664}, Vec2{430, 932});
    CAPTURE(size.x, size.y);
    tour(
        {}, size,
        [&](const DrawList& frame, const Tree& tree) {
            check_layout(frame, tree, size);
            check_words_are_whole(frame);
            // The analysis board shares the height with its controls, and a message takes some too.
            const bool is_shared =
                std::ranges::any_of(std::array{"share", "set-up", "turn", "message"},
                                    [&](const char* id) { return tree.find(id) != nullptr; });
            EXPECT(!frame.board || frame.board->w * frame.pixels_per_unit >=
                                       (is_shared ? 0.7F * size.x : size.x - 50));
            for (const Node* node : tree.shown()) {
                INFO(node->id.spelled());
                EXPECT(!node->is_control() || node->role == ViewRole::cell ||
                       std::min(node->rect.w, node->rect.h) * frame.pixels_per_unit >= 44);
            }
        },
        Device::touch);
}

TEST_CASE("nothing is clipped on a short or a turned phone", "[scenes][slow]") {
    const Vec2 size =
        GENERATE(Vec2{320, 480}, Vec2{360, 560}, Vec2{640, 360}, Vec2{780, 330}, Vec2{820, 1180});
    CAPTURE(size.x, size.y);
    tour(
        {}, size, [&](const DrawList& frame, const Tree& tree) { check_layout(frame, tree, size); },
        Device::touch);
}

TEST_CASE("in German at 150% on a phone, every text is large and no word is cut", "[scenes]") {
    const Vec2 size{360, 640};
    tour(
        {.text_size_percent = 150, .language = Language::de}, size,
        [&](const DrawList& frame, const Tree& tree) {
            check_layout(frame, tree, size);
            check_words_are_whole(frame);
            for (const Node* node : tree.shown()) {
                EXPECT(node->text.length == 0 || node->style.size * frame.pixels_per_unit >= 18);
            }
        },
        Device::touch);
}

TEST_CASE("all text has enough contrast in every theme", "[scenes]") {
    const Theme theme = GENERATE(Theme::dark, Theme::light, Theme::high_contrast, Theme::paper);
    CAPTURE(name_of(theme));
    tour({.theme = theme}, {1280, 800}, [&](const DrawList& frame, const Tree&) {
        check_contrast(frame, theme == Theme::high_contrast ? 7 : 4.5F);
    });
}

TEST_CASE("text at 150% is half as large again", "[scenes]") {
    Stage stage({});
    const float normal = size_of(stage.director().draw(), "Records");
    stage.director().settings().text_size_percent = 150;
    CHECK(std::abs(size_of(stage.director().draw(), "Records") / normal - 1.5F) < 0.01F);
}

TEST_CASE("large text helps in the smallest window too, and takes little from the board",
          "[scenes]") {
    const Vec2 size = GENERATE(Vec2{480, 360}, Vec2{1280, 800});
    Stage::Script script = Stage::with({"--moves", "5"});
    script.viewport = {size, size};
    Stage stage(script);
    const auto sizes = [&] {
        const DrawList& frame = stage.director().draw();
        return std::pair(size_of(frame, "Undo"), frame.board.value().w * frame.pixels_per_unit);
    };
    const auto [text, board] = sizes();
    stage.director().settings().text_size_percent = 150;
    CHECK(sizes().first > 1.45F * text);
    CHECK(sizes().second > 0.85F * board);
}
