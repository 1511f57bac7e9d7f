#include "support/stage.hpp"

#include "app/options.hpp"
#include "board/board_cursor.hpp"
#include "gfx/font.hpp"
#include "rules/notation.hpp"
#include "scenes/scenes.hpp"
#include "support/positions.hpp"
#include "text/catalogue.hpp"
#include "ui/language_in_use.hpp"

namespace ttt::test {
namespace {

float measure(std::string_view text) {
    static Font font;
    return font.width(text);
}

class NoNetwork final : public Courier {
    Cancel start(const WebRequest& request, std::shared_ptr<Inbox> /*inbox*/) override {
        throw std::logic_error("nobody asked for " + request.url);
    }
};

Courier& no_network() {
    static NoNetwork courier;
    return courier;
}

Options options_in(const Words& words) {
    std::vector<const char*> arguments{"tictactoe"};
    for (const std::string& word : words) {
        arguments.push_back(word.c_str());
    }
    return Options::parse(arguments);
}

} // namespace

void click(Stage& stage, std::initializer_list<const char*> buttons) {
    for (const char* button : buttons) {
        stage.click(button);
        stage.settle();
    }
}

std::ptrdiff_t count_of(Stage& stage, Sprite sprite, bool only_solid) {
    return std::ranges::count_if(stage.director().draw().items, [&](const Item& item) {
        const auto* image = std::get_if<Image>(&item.what);
        return image != nullptr && image->sprite == sprite && image->style != Style::blurred &&
               (!only_solid || item.colour.a == 1);
    });
}

Games games_over_months() {
    using namespace std::chrono;
    Games games;
    const auto add = [&](year_month_day day, RuleSet rules, const Seat& opponent,
                         const char* moves) {
        games.push_back({{{rules, opponent}}, game_of(rules, moves)});
        games.back().started_at = sys_days(day) + 12h + seconds(games.size());
    };
    add(2019y / December / 10, RuleSet::classic, Level::easy, "1 4 2 5 3");
    for (const month in : {January, February, March}) {
        for (const int day : {10, 20}) {
            add(2020y / in / day, RuleSet::classic, Level::master, "1 4 2 5 9 6");
            add(2020y / in / day, RuleSet::classic, Person{}, "1 4 2 5");
            games.back() = resigned(games.back());
            add(2020y / in / day, RuleSet::classic, Person{}, "5 7 9 1 4 6 8 2 3");
            add(2020y / in / day, RuleSet::ultimate, Person{}, ultimate_middle);
        }
    }
    return games;
}

Stage::Stage(const Script& script) : Stage(script, options_in(script.options)) {}

Stage::Stage(const Script& script, const Options& options)
    : folder_(script.folder.empty() ? own_folder_.path() : script.folder),
      store_({folder_ / "settings.toml", games_file()}, script.mode),
      thinker_(script.mode, script.effort), viewport_(script.viewport), bindings_(script.bindings),
      director_(
          {{store_, thinker_, log_, script.courier == nullptr ? no_network() : *script.courier,
            script.listener, bindings_},
           script.host,
           options.applied_to(script.settings),
           {.against_computer = options.first, .clock = options.clock},
           options.seed.value_or(Seed{1})},
          {[&](Context& context) {
               store_.wait();
               for (GameRecord game : script.games) {
                   if (Person& player = game.series.setup.player; !game.setup().is_between_two()) {
                       player = player.id == PlayerId::nobody ? store_.playing() : player;
                   }
                   store_.save(game);
               }
               store_.wait();
               return first_scene(context, options.launch(context.settings().rules));
           },
           menu_scene, opened_scene, confirm_import},
          measure, script.viewport) {}

Stage::~Stage() {
    use_language(Language::en);
}

std::string Stage::heard() {
    director_.take_feedback();
    const Words lines = lines_of(events_.str());
    std::string said;
    for (; lines_heard_ < lines.size(); ++lines_heard_) {
        if (const std::string& line = lines[lines_heard_]; line.starts_with("say ")) {
            said.append(line, 4).append("\n");
        }
    }
    return said;
}

std::string Stage::announced() {
    std::string all;
    for (const Announcement& one : director_.take_feedback().announcements) {
        all.append(to_text(one.words)).append("|");
    }
    return all;
}

void Stage::act(const Action& action) {
    director_.handle(action);
    director_.tick();
}

void Stage::trigger(const Trigger& trigger, Device device) {
    if (director_.captures_input()) {
        act({trigger, device});
    } else if (const Binding* binding = binding_of(director_.bindings(), trigger)) {
        act(Action::of(*binding, device).value());
    }
}

void Stage::type(std::string_view digits, Device device) {
    for (const char digit : digits) {
        trigger(Chord{(device == Device::numpad ? Key::numpad_1 : Key::digit_1) + (digit - '1')},
                device);
    }
}

Vec2 Stage::in_points(Vec2 units) {
    return units * (director_.draw().pixels_per_unit / viewport_.pixels_per_point());
}

void Stage::point(Vec2 units, Pointer::Kind kind) {
    act({Pointer{kind, in_points(units)},
         director_.device() == Device::touch ? Device::touch : Device::mouse});
}

void Stage::await_result() {
    if (scene() == "result" && director_.tree().find("again") == nullptr) {
        settle();
    }
}

const Node* Stage::find(std::string_view id) {
    await_result();
    return director_.tree().find_if([id](const Node& node) { return node.id.spelled() == id; });
}

std::string Stage::words_on(std::string_view id) {
    const Node* const node = find(id);
    return node == nullptr ? "" : director_.tree().words_of(*node);
}

std::string Stage::help_on(std::string_view id) {
    const Node* const node = find(id);
    return node == nullptr ? "" : std::string(director_.tree()[node->help]);
}

void Stage::click(const std::string& id, Pointer::Kind kind) {
    const Node* node = find(id);
    if (node == nullptr) {
        throw std::runtime_error("no \"" + id + "\" among: " + text());
    }
    const float points_per_unit = in_points({0, 1}).y;
    Words scrolls;
    for (node = find(id); node != nullptr && !find(id)->is_in_sight(); node = node->parent) {
        if (node->overflow > 0) {
            scrolls.push_back(node->id.spelled());
        }
    }
    for (const std::string& scroll : scrolls) {
        const float distance = find(id)->rect.middle().y - find(scroll)->rect.middle().y;
        director_.handle({Assistance{Assistance::Kind::scroll, scroll, distance * points_per_unit},
                          Device::keyboard});
    }
    node = find(id);
    // A stepper's middle may be an arrow.
    point(node->role == ViewRole::slider ? node->children[0]->rect.middle() : node->rect.middle(),
          kind);
}

void Stage::click(Move place, Pointer::Kind kind) {
    click(cell_id.at(place.index()).spelled(), kind);
}

void Stage::wait(Seconds time) {
    for (; time.count() > 0; time -= tick_length) {
        director_.pass_time(tick_length);
        director_.tick();
    }
}

void Stage::settle() {
    const bool rested = eventually([this] {
        for (int ticks = 0; ticks < 1200 && director_.is_busy(); ++ticks) {
            director_.tick();
        }
        return !director_.is_busy();
    });
    if (!rested) {
        throw std::runtime_error(std::string(scene()) + " never comes to rest");
    }
}

std::string Stage::text() {
    if (scene() == "result") {
        settle();
    }
    const DrawList& frame = director_.draw();
    std::string all;
    for (const Item& item : frame.items) {
        if (const auto* label = std::get_if<Label>(&item.what)) {
            (all += frame.text(*label)) += ' ';
        }
    }
    return all;
}

std::string Stage::logged(std::string_view prefix) const {
    std::string found;
    for (const std::string& line : lines_of(events_.str())) {
        if (line.starts_with(prefix)) {
            found += found.empty() ? "" : ",";
            found += line.substr(prefix.size());
        }
    }
    return found;
}

} // namespace ttt::test
