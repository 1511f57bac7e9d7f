// The rows of versions 1 to 3, in which a name stood for a player, and their way to today's.
#pragma once

#include "format/rows.hpp"

namespace ttt {

struct Upgrade {
    Archive archive{};
    PlayerId playing = PlayerId::nobody;
    /// The id that each player's old key was given.
    std::map<std::string, PlayerId> ids{};
    /// The numbers of the rows whose games make no sense.
    std::vector<std::int64_t> unreadable{};
};

class OldRows {
public:
    /// A fact with this item says which id its player is to have.
    static constexpr std::string_view id_item = "id";

    /// `row` has the columns of its version's table, without the row's own number. Of two states
    /// of one game the later counts. Both return false for a row of another kind.
    bool add_game(std::int64_t number, std::string_view row);
    bool add_fact(std::string_view row);
    /// For a row that is known to be a game's, and that `add_game` has refused.
    void add_unreadable(std::int64_t number) { unreadable_.push_back(number); }

    /// Copies of one file give the same ids to its games, and to every player who has played one.
    Upgrade upgraded() const;

private:
    struct OldGame {
        std::int64_t number;
        Row row;
    };

    std::vector<OldGame> games_;
    std::vector<std::int64_t> unreadable_;
    std::map<std::pair<std::string, std::string>, std::string> facts_;
};

} // namespace ttt
