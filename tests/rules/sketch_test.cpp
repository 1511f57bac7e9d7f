#include "ai/solver.hpp"
#include "rules/sketch.hpp"
#include "support/catch.hpp"
#include "support/positions.hpp"

using namespace ttt;
using namespace ttt::test;

namespace {

Sketch sketch_of(RuleSet rules, const char* xs, const char* os) {
    Sketch sketch(Position(rules, Mark::x));
    for (const Move place : moves_in(os)) {
        while (sketch.mark_at(place) != Mark::o) {
            sketch.change(place);
        }
    }
    for (const Move place : moves_in(xs)) {
        sketch.change(place);
    }
    return sketch;
}

} // namespace

TEST_CASE("any position of a game can be set up again, and has no fault", "[rules]") {
    Random random(Seed{5});
    for (int round = 0; round < 40; ++round) {
        for (Position position(static_cast<RuleSet>(round % 4), Mark::o); !position.outcome();) {
            position.play(random.pick(position.legal_moves()));
            const Sketch sketch(position);
            EXPECT(!sketch.fault() && sketch.turn() == position.turn());
            EXPECT(position.is_nested()
                       ? sketch.position() == position
                       : sketch.position().small().key() == position.small().key());
        }
    }
}

TEST_CASE("an impossible position is named", "[rules]") {
    using enum PositionFault;
    CHECK(sketch_of(RuleSet::classic, "1 2", "").fault() == mark_count);
    CHECK(sketch_of(RuleSet::ultimate, "11 22 33", "44").fault() == mark_count);
    CHECK(sketch_of(RuleSet::misere, "1 2 3", "4 5 6").fault() == both_won_game);
    CHECK(sketch_of(RuleSet::ultimate, "51 52 53", "54 55 56").fault() == both_won_board);
    Sketch sketch = sketch_of(RuleSet::classic, "5", "");
    CHECK((sketch.turn() == Mark::o && !sketch.fault()));
    sketch.set_turn(Mark::x);
    CHECK(sketch.fault() == wrong_turn);
    sketch = sketch_of(RuleSet::classic, "1 2 3", "4 5 9");
    sketch.set_turn(Mark::x);
    CHECK(sketch.fault() == winner_to_move);
}

TEST_CASE("a won board's empty cells may hide marks, but no more than one each", "[rules]") {
    CHECK_FALSE(sketch_of(RuleSet::ultimate, "51 52 53", "").fault());
    Sketch sketch = sketch_of(RuleSet::ultimate, "51 52 53 11 22 33 44", "");
    CHECK((sketch.turn() == Mark::o && !sketch.fault()));
    sketch.change(move_of(66));
    CHECK(sketch.fault() == PositionFault::mark_count);
}

TEST_CASE("whatever has no fault, the solver knows", "[rules]") {
    Random random(Seed{6});
    for (const RuleSet rules : small_rule_sets) {
        Sketch sketch(Position(rules, Mark::x));
        for (int press = 0; press < 5000; ++press) {
            sketch.change(random.pick(sketch.position().places()));
            sketch.set_turn(random.below(2) == 0 ? Mark::x : Mark::o);
            if (const Position position = sketch.position();
                !sketch.fault() && !position.outcome()) {
                EXPECT(solve(position.small()).is_proven());
            }
        }
    }
}
