#include "base/name.hpp"
#include "gfx/font.hpp"
#include "support/catch.hpp"
#include "support/stage.hpp"
#include "text/catalogue.hpp"
#include "ui/language_in_use.hpp"

#include <set>

using namespace ttt;
using namespace ttt::test;

TEST_CASE("a locale finds the nearest language", "[text]") {
    const auto tag = [](const std::vector<std::string>& locales) {
        return tag_of(nearest_language(locales));
    };
    CHECK(tag({"de_AT.UTF-8"}) == "de");
    CHECK(tag({"pt-PT"}) == "pt-BR");
    CHECK(tag({"ZH-Hans"}) == "zh-CN");
    CHECK(tag({"", "nl_NL", "fr@euro", "de"}) == "fr");
    CHECK(tag({"C.UTF-8", "fil", "auto"}) == "en");
    CHECK((parse_name<RuleSet>("MİSERE") == RuleSet::misere &&
           parse_name<RuleSet>("classıc") == RuleSet::classic));
}

TEST_CASE("the built-in fonts have every letter of every language", "[text]") {
    const Language language = GENERATE(from_range(every<Language>()));
    if (language == Language::automatic) {
        return;
    }
    std::string tag = tag_of(language);
    std::ranges::replace(tag, '-', '_');
    CAPTURE(tag);
    use_language(language);
    const std::string catalogue =
        read_file(TTT_SOURCE_DIR "/assets/languages/" +
                  (language == Language::en ? "tictactoe.pot" : tag + ".po"));
    REQUIRE(catalogue.size() > 50'000);
    const std::vector<std::string_view> all = code_points_of(catalogue);
    Font font;
    for (const std::string_view letter : std::set(all.begin(), all.end())) {
        CAPTURE(letter);
        CHECK((letter == "\n" || font.has_letters(letter)));
    }
    for (const std::string_view name : own_names.values) {
        CHECK(font.has_letters(name));
    }
    CHECK_FALSE(font.has_letters("ش"));
    use_language(Language::en);
}

TEST_CASE("Polish and Russian have their three plural forms", "[text]") {
    use_language(GENERATE(Language::pl, Language::ru));
    const auto form = [](int count) {
        std::string text =
            to_text(tr_plural("{count} second", "{count} seconds").with("count", count));
        return text.erase(0, text.find(' '));
    };
    CHECK(std::set{form(1), form(3), form(5)}.size() == 3);
    CHECK((form(22) == form(3) && form(12) == form(5)));
    CHECK(form(21) == form(language_in_use() == Language::ru ? 1 : 5));
    use_language(Language::en);
}

TEST_CASE("the language follows the system, and changes at once in the settings", "[text]") {
    Stage::Script script;
    script.host.system_language = Language::de;
    Stage stage(script);
    CHECK(stage.shows("Optionen"));
    for (const char* button : {"settings", "group/3", "language/10"}) {
        stage.click(button);
        stage.settle();
    }
    CHECK((stage.shows("設定") && stage.shows("Русский") &&
           stage.director().settings().language == Language::ja));
    stage.click("language/0");
    CHECK(stage.shows("Optionen"));
}
