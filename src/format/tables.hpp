// Where rows are kept: in SQLite on a desktop, and in localStorage in a browser.
#pragma once

#include "format/rows.hpp"

namespace ttt {

/// How many of the games to read.
enum class Scope : std::uint8_t {
    /// `Archive::games_in_use`, as of the last game that ended, and all that were saved since.
    in_use,
    everything
};

/// What one save does. An empty list of rows deletes a game.
struct Edits {
    struct GameRows {
        GameId id;
        Rows rows;
        bool is_in_use;
    };

    std::vector<Player> players;
    Facts facts;
    Facts facts_forgotten;
    std::vector<GameRows> games;
    std::optional<PlayerId> playing;
};

/// Any call may throw.
class Tables {
public:
    Tables() = default;
    Tables(const Tables&) = delete;
    Tables& operator=(const Tables&) = delete;
    virtual ~Tables() = default;

    virtual void read_players(Contents& into) = 0;
    virtual void read_progress(Contents& into) = 0;
    virtual void read_games(Scope scope, Contents& into) = 0;
    virtual void read_game(GameId id, Contents& into) = 0;
    /// Whoever plays alone on this device.
    virtual PlayerId playing() = 0;
    /// All of it or none.
    virtual void write(const Edits& edits) = 0;

    Contents read(Scope scope);
};

/// What is to be saved.
struct Changes {
    /// First of all.
    bool clears_records = false;
    Archive archive{};
    std::optional<PlayerId> playing{};

    bool empty() const { return !clears_records && archive.empty() && !playing; }
    /// So that these do what `later` would have done after them.
    void add(const Changes& later);
    void apply_to(Archive& stored) const;
};

/// Merges the changes into what is stored now, whoever stored it. It reads only what they can
/// touch.
void save_to(Tables& tables, const Changes& changes);

/// What would store the whole archive in empty tables.
Edits edits_for(const Archive& archive);

} // namespace ttt
