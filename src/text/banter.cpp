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

/// The face that goes with those, and with silence.
Mood usual_mood(Occasion occasion) {
    switch (occasion) {
    case Occasion::greeting:
    case Occasion::drew: return Mood::calm;
    case Occasion::won:
    case Occasion::blocked:
    case Occasion::forked:
    case Occasion::took_board:
    case Occasion::has_free_choice: return Mood::glad;
    case Occasion::was_forked:
    case Occasion::cornered: return Mood::worried;
    case Occasion::lost:
    case Occasion::was_blocked:
    case Occasion::lost_board: break;
    }
    return Mood::impressed;
}

std::array<Remark, 3> shared_lines(Occasion occasion) {
    const auto all = [mood = usual_mood(occasion)](Sentence one, Sentence two, Sentence three,
                                                   std::optional<Mood> third_mood = {}) {
        return std::array<Remark, 3>{
            {{one, mood}, {two, mood}, {three, third_mood.value_or(mood)}}};
    };
    switch (occasion) {
    // TRANSLATORS: What any rival says of the move just made. Keep each line short and kind.
    // It stays on screen after the rival has replied, and must still make sense then.
    case Occasion::greeting: return all(tr("Good luck!"), tr("Here we go!"), tr("Have fun!"));
    case Occasion::won:
        return all(tr("Good game!"), tr("That one was mine."), tr("Shall we go again?"));
    case Occasion::lost:
        return all(tr("Well played!"), tr("You got me!"), tr("That one is yours."));
    case Occasion::drew:
        return all(tr("All square."), tr("Nobody wins this one."), tr("Call it even."));
    case Occasion::blocked:
        return all(tr("Not so fast!"), tr("I saw that one."), tr("Phew, just in time."));
    case Occasion::was_blocked:
        return all(tr("You spotted it!"), tr("Good block!"), tr("There goes my line."),
                   Mood::sulking);
    case Occasion::forked:
        return all(tr("Two ways to win!"), tr("One here, one there!"), tr("I have a double!"));
    case Occasion::was_forked:
        return all(tr("Two ways? Oh no."), tr("I can’t block both!"), tr("A double! Clever."),
                   Mood::impressed);
    case Occasion::cornered:
        return all(tr("Nowhere is safe!"), tr("You have cornered me."),
                   tr("Only lines left. Oh no."));
    case Occasion::took_board:
        return all(tr("That board is mine."), tr("A board for me!"), tr("I’ll keep that one."));
    case Occasion::lost_board:
        return all(tr("Nice board!"), tr("That board is yours."), tr("I wanted that one!"),
                   Mood::sulking);
    case Occasion::has_free_choice:
        return all(tr("Thanks for the free choice!"), tr("I do like to choose!"),
                   tr("Free choice? How kind."));
    }
    return {};
}

} // namespace

std::vector<Remark> remarks_for(Level rival, Occasion occasion) {
    std::vector<Remark> remarks;
    if (index_of(occasion) < own_lines[rival].size()) {
        remarks.push_back({own_lines[rival][index_of(occasion)], usual_mood(occasion)});
    }
    std::ranges::copy(shared_lines(occasion), std::back_inserter(remarks));
    return remarks;
}

Remark Banter::remark_for(Level rival, Occasion occasion) {
    const auto age = [this](const Remark& remark) {
        const auto found = std::ranges::find(said_, remark.line);
        return found == said_.end() ? most_remembered
                                    : static_cast<std::size_t>(found - said_.begin());
    };
    const Remark oldest = std::ranges::max(remarks_for(rival, occasion), {}, age);
    const Remark remark = age(oldest) < least_gap ? Remark{{}, usual_mood(occasion)} : oldest;
    said_.push_front(remark.line);
    said_.resize(std::min(said_.size(), most_remembered));
    return remark;
}

} // namespace ttt
