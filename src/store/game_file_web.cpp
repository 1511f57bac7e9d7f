// The games in a browser, where each player, fact and game is an item of its own in localStorage.
// It has no lock, so tabs that shared one item could lose each other's changes.
#include "base/number.hpp"
#include "disk/local_storage_web.hpp"
#include "store/game_file.hpp"

#include <utility>

namespace ttt {
namespace {

using local_storage::Writes;

constexpr std::int64_t storage_version = 4;

template <class Id>
std::string key_of(std::string_view folder, Id id) {
    return std::string(folder) + '/' + std::to_string(static_cast<std::int64_t>(id));
}

std::string key_of(const Fact& fact) {
    return key_of("facts", fact.player) + '/' + std::string(name_of(fact.topic)) + '/' + fact.item;
}

/// Of the item "format": its version, and then who is playing.
std::int64_t number_in_format(std::size_t cell) {
    const std::string row = local_storage::read("format").value_or("");
    return parse_number<std::int64_t>(cells_of(row, 2)[cell]).value_or(0);
}

/// What release 2 left in the folders "game" and "progress".
struct OldItems {
    OldItems() {
        const std::vector<local_storage::OldItem> games = local_storage::old_items_in("game");
        OldRows rows;
        std::set<std::int64_t> taken;
        for (std::int64_t number = 0; const auto& [key, row] : games) {
            if (rows.add_game(++number, row)) {
                taken.insert(number);
            }
        }
        for (const auto& [key, row] : local_storage::old_items_in("progress")) {
            rows.add_fact(row);
            says_who_plays = says_who_plays || cells_of(row, 2)[1] == "playing";
            // The ids go last, since they are what a second attempt needs.
            const bool is_id = cells_of(row, 2)[1] == OldRows::id_item;
            deletions.insert(is_id ? deletions.end() : deletions.begin(), {key, std::nullopt});
        }
        // A tab of release 2 that was left open knows of no player but the first.
        if (const std::int64_t playing = number_in_format(1); playing != 0) {
            rows.add_fact(row_of_cells({"", OldRows::id_item, std::to_string(playing)}));
        }
        upgrade = rows.upgraded();
        for (const std::int64_t number : upgrade.unreadable) {
            taken.erase(number);
        }
        Writes game_deletions;
        for (const std::int64_t number : taken) {
            game_deletions.push_back(
                {games[static_cast<std::size_t>(number - 1)].key, std::nullopt});
        }
        deletions.insert(deletions.begin(), game_deletions.begin(), game_deletions.end());
    }

    Upgrade upgrade;
    bool says_who_plays = false;
    Writes deletions;
};

class StorageTables final : public Tables {
public:
    /// Given old items, the next `write` takes their place.
    explicit StorageTables(const OldItems* old = nullptr) : old_(old) {}

    void read_players(Contents& into) override {
        into.take_lines(local_storage::lines_in("players"));
    }
    void read_progress(Contents& into) override {
        into.take_lines(local_storage::lines_in("facts", true));
    }

    void read_games(Scope scope, Contents& into) override {
        into.take_lines(local_storage::lines_in("games"));
        if (scope == Scope::everything) {
            into.take_lines(local_storage::lines_in("past"));
        }
    }

    void read_game(GameId id, Contents& into) override {
        for (const char* folder : {"games", "past"}) {
            if (const std::optional<std::string> rows = local_storage::read(key_of(folder, id))) {
                into.take_lines(*rows + '\n');
            }
        }
    }

    PlayerId playing() override { return PlayerId{number_in_format(1)}; }

    /// In such an order that a kill between any two items loses nothing.
    void write(const Edits& edits) override {
        Writes items = notes_of_ids(true);
        for (const Player& player : edits.players) {
            items.push_back({key_of("players", player.id), row_of(player)});
        }
        for (const Fact& fact : edits.facts) {
            items.push_back({key_of(fact), fact.value});
        }
        for (const Fact& fact : edits.facts_forgotten) {
            items.push_back({key_of(fact), std::nullopt});
        }
        for (const Edits::GameRows& game : edits.games) {
            add_game(game, items);
        }
        if (edits.playing) {
            items.push_back({"format", row_of_cells({std::to_string(storage_version),
                                                     key_of("", *edits.playing).substr(1)})});
        }
        if (old_ != nullptr) {
            items.insert(items.end(), old_->deletions.begin(), old_->deletions.end());
            std::ranges::copy(notes_of_ids(false), std::back_inserter(items));
        }
        local_storage::write_all(items);
    }

private:
    void add_game(const Edits::GameRows& game, Writes& items) const {
        std::optional<std::string> text;
        for (const Row& row : game.rows) {
            text = text ? *text + '\n' + row : row;
        }
        items.push_back({key_of(game.is_in_use ? "games" : "past", game.id), text});
        items.push_back({key_of(game.is_in_use ? "past" : "games", game.id), std::nullopt});
        if (old_ != nullptr) {
            // At once, since there may be no room for all games twice.
            items.push_back({key_of("game", game.id), std::nullopt});
        }
    }

    /// An upgrade that was cut short has fewer old games to work the players' ids out from.
    Writes notes_of_ids(bool are_wanted) const {
        Writes items;
        if (old_ != nullptr) {
            for (const auto& [key, id] : old_->upgrade.ids) {
                items.push_back(
                    {local_storage::old_fact_key(key, std::string(OldRows::id_item)),
                     are_wanted ? std::optional(key_of("", id).substr(1)) : std::nullopt});
            }
        }
        return items;
    }

    const OldItems* old_;
};

void upgrade_old_items() {
    const OldItems old;
    if (!old.deletions.empty()) {
        StorageTables tables(&old);
        const bool is_known = !old.says_who_plays && tables.playing() != PlayerId::nobody;
        save_to(tables, {.archive = old.upgrade.archive,
                         .playing = is_known ? tables.playing() : old.upgrade.playing});
    }
}

} // namespace

std::optional<Notice> GameFile::attempt(Access /*access*/,
                                        const std::function<void(Tables&)>& work) try {
    if (number_in_format(0) > storage_version) {
        return Notice{notice::newer_version, file_};
    }
    const bool has_news = std::exchange(stamp_, stamp()) != stamp();
    is_stale_ = is_stale_ || has_news;
    if (has_news || !is_checked_) {
        is_checked_ = false;
        upgrade_old_items();
        is_checked_ = true;
    }
    StorageTables tables;
    work(tables);
    return std::nullopt;
} catch (const std::system_error& error) {
    const bool is_full = error.code() == std::errc::no_space_on_device;
    return Notice{is_full ? notice::storage_full : notice::storage_refused, file_};
}

Upgrade GameFile::read_as_it_is() const try {
    Upgrade found = OldItems().upgrade;
    found.archive.merge(StorageTables().read(Scope::everything).archive);
    return found;
} catch (const std::system_error&) {
    // That storage is refused has been told already.
    return {};
}

std::string GameFile::stamp() const {
    return std::to_string(local_storage::changes_by_others());
}

} // namespace ttt
