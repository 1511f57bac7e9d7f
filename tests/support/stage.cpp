#include "support/stage.hpp"

#include "app/options.hpp"
#include "gfx/font.hpp"
#include "scenes/scenes.hpp"
#include "text/catalogue.hpp"

namespace ttt::test {
namespace {

float measure(std::string_view text) {
    static Font font;
    return font.width(text);
}

} // namespace

Stage::Stage(const Script& script)
    : store_({folder_ / "settings.toml", folder_ / "games.db"}, script.mode),
      thinker_(script.mode, script.effort), viewport_(script.viewport),
      director_(context_for(script), {first_scene, menu_scene}, measure, script.viewport) {}

Context Stage::context_for(const Script& script) {
    std::vector<const char*> arguments{"tictactoe"};
    for (const std::string& option : script.options) {
        arguments.push_back(option.c_str());
    }
    const Options options = Options::parse(arguments);
    const Settings settings = options.applied_to(script.settings);
    Archive archive = store_.archive(log_);
    if (script.listener) {
        archive.journal = [journal = archive.journal, listener = script.listener] {
            return [saving = journal(), listener](MatchEvent event, const Match& match) {
                saving(event, match);
                listener(event, match);
            };
        };
    }
    return {settings,
            options.launch(settings.rules),
            Random(options.seed.value_or(Seed{1})),
            thinker_,
            archive,
            log_};
}

void Stage::act(const Action& action) {
    director_.handle(action);
    director_.tick();
}

void Stage::type(std::string_view digits, Device device) {
    for (const char digit : digits) {
        act({Digit{digit - '0'}, device});
    }
}

void Stage::point(Vec2 units, Pointer::Kind kind) {
    const float points_per_unit = director_.draw().pixels_per_unit / viewport_.pixels_per_point();
    act({Pointer{kind, units * points_per_unit}, Device::pointer});
}

void Stage::click(const std::string& english, Pointer::Kind kind) {
    const std::string wanted = to_text(Sentence{english.c_str()});
    const DrawList& frame = director_.draw();
    // Each label with those that follow it, for text that wraps.
    std::string onwards;
    for (auto item = frame.items.rbegin(); item != frame.items.rend(); ++item) {
        const auto* label = std::get_if<Label>(&item->what);
        if (label == nullptr) {
            onwards.clear();
            continue;
        }
        onwards.insert(0, " ").insert(0, frame.text(*label));
        if (wanted.starts_with(frame.text(*label)) && onwards.starts_with(wanted + ' ')) {
            point(item->rect.middle(), kind);
            return;
        }
    }
    throw std::runtime_error("no \"" + wanted + "\" among: " + text());
}

void Stage::click(Move place, Pointer::Kind kind) {
    const Rect board = director_.draw().board.value_or(Rect{});
    const auto offset = [](Cell cell) {
        return Vec2{static_cast<float>(cell.column() - 1), static_cast<float>(cell.row() - 1)};
    };
    const Vec2 thirds = place.is_nested()
                            ? offset(place.board()) + offset(place.cell()) * (1 / 3.0F)
                            : offset(place.cell());
    point(board.middle() + thirds * (board.w / 3), kind);
}

void Stage::wait(Seconds time) {
    for (; time.count() > 0; time -= tick_length) {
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
