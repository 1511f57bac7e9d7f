// The rivals' lines, and the choice among them.
#include "text/banter.hpp"

namespace ttt {
namespace {

/// Enough to remember every line of an occasion that comes once a game.
constexpr std::size_t most_remembered = 64;

// TRANSLATORS: What a rival says on starting, winning, losing and drawing. Keep each line short and
// kind, and find your own jokes.
constexpr Per<Level, std::array<Sentence, 4>> own_lines{{{
    {tr("Peep! Let’s play!"), tr("I did it! Peep!"), tr("You’re so good at this!"),
     tr("We both didn’t lose!")},
    {tr("Hop in!"), tr("Lucky me!"), tr("You outran me!"), tr("Ear to ear!")},
    {tr("I was having a nap."), tr("Purr. One more?"), tr("You’re the top cat."),
     tr("Nap time for us both.")},
    {tr("Mind my traps."), tr("Foxed you this time!"), tr("You outfoxed me!"),
     tr("Two clever foxes.")},
    {tr("Whoo’s ready?"), tr("A hoot of a game."), tr("Wisely played!"), tr("Wise, both of us.")},
    {tr("Eight arms, all ready."), tr("Wrapped it up!"), tr("You tied me in knots!"),
     tr("What a tangle.")},
    {tr("Ready to compute."), tr("Good game, human."), tr("Amazing. Beep!"),
     tr("Perfectly balanced.")},
}}};

std::array<Sentence, 3> shared_lines(Occasion occasion) {
    switch (occasion) {
    // TRANSLATORS: What any rival says of the move just made. Keep each line short and kind.
    // It stays on screen after the rival has replied, and must still make sense then.
    case Occasion::greeting: return {tr("Good luck!"), tr("Here we go!"), tr("Have fun!")};
    case Occasion::won:
        return {tr("Good game!"), tr("That one was mine."), tr("Shall we go again?")};
    case Occasion::lost: return {tr("Well played!"), tr("You got me!"), tr("That one is yours.")};
    case Occasion::drew:
        return {tr("All square."), tr("Nobody wins this one."), tr("Call it even.")};
    case Occasion::blocked:
        return {tr("Not so fast!"), tr("I saw that one."), tr("Phew, just in time.")};
    case Occasion::was_blocked:
        return {tr("You spotted it!"), tr("Good block!"), tr("There goes my line.")};
    case Occasion::forked:
        return {tr("Two ways to win!"), tr("One here, one there!"), tr("I have a double!")};
    case Occasion::was_forked:
        return {tr("Two ways? Oh no."), tr("I can’t block both!"), tr("A double! Clever.")};
    case Occasion::cornered:
        return {tr("Nowhere is safe!"), tr("You have cornered me."), tr("Only lines left. Oh no.")};
    case Occasion::took_board:
        return {tr("That board is mine."), tr("A board for me!"), tr("I’ll keep that one.")};
    case Occasion::lost_board:
        return {tr("Nice board!"), tr("That board is yours."), tr("I wanted that one!")};
    case Occasion::has_free_choice:
        return {tr("Thanks for the free choice!"), tr("I do like to choose!"),
                tr("Free choice? How kind.")};
    }
    return {};
}

} // namespace

std::vector<Sentence> lines_for(Level rival, Occasion occasion) {
    std::vector<Sentence> lines;
    if (index_of(occasion) < own_lines[rival].size()) {
        lines.push_back(own_lines[rival][index_of(occasion)]);
    }
    std::ranges::copy(shared_lines(occasion), std::back_inserter(lines));
    return lines;
}

Sentence Banter::line_for(Level rival, Occasion occasion) {
    const auto age = [this](Sentence line) {
        const auto found = std::ranges::find(said_, line);
        return found == said_.end() ? most_remembered
                                    : static_cast<std::size_t>(found - said_.begin());
    };
    const Sentence oldest = std::ranges::max(lines_for(rival, occasion), {}, age);
    said_.push_front(age(oldest) < least_gap ? Sentence{} : oldest);
    said_.resize(std::min(said_.size(), most_remembered));
    return said_.front();
}

} // namespace ttt
