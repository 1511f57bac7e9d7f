// The sentences about the ladder.
#include "text/ladder_words.hpp"

#include "text/names.hpp"

namespace ttt {
namespace {

Sentence style_of(Level level, RuleSet rules) {
    switch (level) {
    // TRANSLATORS: {name} is a rival's name.
    case Level::beginner: return tr("{name} is still learning the rules.");
    case Level::easy:
        return rules == RuleSet::misere ? tr("{name} often makes a line by mistake.")
                                        : tr("{name} often forgets to block.");
    case Level::medium: return tr("{name} looks one move ahead.");
    case Level::hard: return tr("{name} sets traps, and slips now and then.");
    case Level::expert: return tr("{name} plans ahead, and seldom slips.");
    case Level::champion: return tr("{name} hardly ever slips.");
    case Level::master: break;
    }
    if (rules == RuleSet::vanishing) {
        return tr("{name} is perfect: you can win only if you go first.");
    }
    return cannot_be_beaten(level, rules) ? tr("{name} cannot be beaten.")
                                          : tr("{name} plays at full strength.");
}

} // namespace

Message rival_in_brief(Level level, RuleSet rules) {
    return style_of(level, rules).with("name", names::rivals[level]);
}

Message star_goal(Level level, RuleSet rules, const Tally& tally) {
    if (tally.stars() == most_stars) {
        return tr("You have all three stars.");
    }
    return cannot_be_beaten(level, rules) ? tr("Next star: hold the draw without help.")
                                          : tr("Next star: win without help.");
}

std::optional<Message> star_news(const GameRecord& finished, const Tally& tally) {
    GameRecord unaided = finished;
    unaided.assisted = false;
    const std::optional<Level> level = finished.setup().level();
    if (!level || !earns_star(unaided)) {
        return std::nullopt;
    }
    if (finished.assisted && tally.stars() < most_stars) {
        return tr("Do that without help to earn a star.");
    }
    if (!adds_star(finished, tally)) {
        return std::nullopt;
    }
    if (tally.has_trophy()) {
        return tr("Three stars! {name}’s trophy is yours.").with("name", names::rivals[*level]);
    }
    return (finished.winner() ? tr("A star! You beat {name} without help.")
                              : tr("A star! {name} cannot be beaten, and you held the draw."))
        .with("name", names::rivals[*level]);
}

} // namespace ttt
