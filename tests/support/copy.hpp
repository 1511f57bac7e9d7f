#pragma once

#include "database/sqlite.hpp"
#include "match/records.hpp"
#include "match/table.hpp"
#include "rules/notation.hpp"
#include "store/store.hpp"
#include "support/catch.hpp"
#include "support/process.hpp"
#include "text/catalogue.hpp"

namespace ttt::test {

/// One running copy of the game, with no front end.
struct Copy {
    explicit Copy(const std::filesystem::path& folder, Worker::Mode mode = Worker::Mode::at_once)
        : store({folder / "settings.toml", folder / "games.db"}, mode) {
        store.wait();
    }

    Table::Services services() {
        return {thinker, Seed{1}, std::bind_front(&Store::follow, &store)};
    }

    Table start(RuleSet rules, const char* moves) {
        Table table(services(), Series{{rules}});
        play(table, moves);
        return table;
    }
    Table resume() { return {services(), saved()}; }

    static void play(Table& table, std::string_view moves) {
        for (auto word = take_word(moves); !word.empty(); word = take_word(moves)) {
            REQUIRE_FALSE(table.send(command::Play{parse_digits(word).value_or(Move())}).empty());
        }
    }

    void refresh() {
        store.refresh();
        store.wait();
    }
    Games unfinished() {
        refresh();
        return unfinished_games_of(store.playing().id, store.games_in_use());
    }
    /// What Continue offers. Throws if that is nothing.
    GameRecord saved() { return unfinished().at(0); }
    /// Of every player.
    Games games() {
        Games all = store.all_games().wait();
        std::erase_if(all, std::not_fn(&GameRecord::is_listed));
        return all;
    }

    /// As `tictactoe players` has them, with bars between.
    std::string players() {
        refresh();
        std::string list;
        for (const Player& player : store.players().listed()) {
            list += (list.empty() ? "" : "|") +
                    std::to_string(games_played_alone(player.id, games())) + ' ' + player.name;
        }
        return list;
    }

    /// The moves of every game, the one played last first, with bars between.
    std::string listed() {
        std::string list;
        for (const GameRecord& game : games()) {
            list.append(list.empty() ? "" : "|").append(to_digits(game.game.moves()));
        }
        return list;
    }

    /// Every notice so far.
    const std::string& said() {
        for (const Notice& notice : store.take_notices()) {
            notices.append(to_text(notice.with_name())).append("\n");
        }
        return notices;
    }

    bool comes_to_say(std::string_view words) {
        return eventually([&] {
            store.poll();
            return contains(said(), words);
        });
    }

    Thinker thinker{Worker::Mode::at_once};
    Store store;
    std::string notices;
};

/// The names in a folder, in order, with spaces between.
inline std::string files_in(const std::filesystem::path& folder) {
    Words names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        names.push_back(entry.path().filename().string());
    }
    std::ranges::sort(names);
    std::string list;
    for (const std::string& name : names) {
        list.append(list.empty() ? "" : " ").append(name);
    }
    return list;
}

} // namespace ttt::test
