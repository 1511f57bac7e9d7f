#include "match/avatar.hpp"
#include "support/catch.hpp"

using namespace ttt;
using namespace std::chrono_literals;

TEST_CASE("the face that was picked last wins, in any order and with a slow clock", "[match]") {
    const PlayerId player = new_player_id();
    Progress here;
    const Fact pig = choice_of(Avatar::pig, {here, player}, Date(9000ms));
    const Fact bear = choice_of(Avatar::bear, {here, player}, Date(10000ms));
    const bool is_in_order = GENERATE(true, false);
    here.merge(is_in_order ? pig : bear);
    here.merge(is_in_order ? bear : pig);
    CHECK(avatar_of({here, player}) == Avatar::bear);
    here.merge(choice_of(Avatar::dog, {here, player}, Date(5ms)));
    CHECK(avatar_of({here, player}) == Avatar::dog);
    CHECK_FALSE(avatar_of({here, new_player_id()}));
}
