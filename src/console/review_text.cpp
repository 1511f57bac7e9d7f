// Prints a review for a program, or tells it to a person.
#include "console/review_text.hpp"

#include "coach/study.hpp"
#include "rules/notation.hpp"
#include "text/catalogue.hpp"
#include "text/coach/review_words.hpp"

#include <fmt/core.h>

namespace ttt {
namespace {

std::string worth_of(Verdict verdict) {
    return verdict.is_proven() ? std::string(name_of(verdict.worth))
                               : fmt::format("{}%", percent_of(verdict));
}

std::string comment_on(const Review& review, std::size_t index, const Voice& voice) {
    Passage comment;
    add_comment(comment, review, index, voice);
    Passage better;
    const Passage whole =
        review.mistake(index) == nullptr ? Passage() : better_text(review, index, voice);
    // Both moves may be about the same lines.
    for (const Passage::Part& part : whole.parts()) {
        if (std::ranges::count(comment.parts(), part.message, &Passage::Part::message) == 0) {
            better.add(part.message);
        }
    }
    std::string line = to_text(comment) + (better.empty() ? "" : ' ' + to_text(better));
    std::ranges::replace(line, '\n', ' ');
    return line;
}

} // namespace

void print_review(std::ostream& out, const Game& game, Mark player, Coach coach) {
    Study study(coach, game);
    const Review& review = study.finish();
    for (std::size_t index = 0; index < game.length(); ++index) {
        const Analysis& analysis = *review.analysis(index);
        out << fmt::format("{} {} {} {} {} {} {} {}\n", index + 1, letter_of(game.mover_of(index)),
                           to_digits(game.moves()[index]), worth_of(review.played(index)->verdict),
                           to_digits(analysis.best().move), worth_of(analysis.worth()),
                           review.mistake(index) != nullptr ? "mistake" : "ok",
                           comment_on(review, index, {}));
    }
    const std::optional<std::size_t> point = review.turning_point(player);
    out << "turning-point " << (point ? std::to_string(*point + 1) : "none") << '\n';
}

void tell_review(std::ostream& out, const Game& game, Mark learner, const Voice& voice, Coach coach,
                 BoardStyle style) {
    if (game.position().is_nested()) {
        out << to_text(tr("Studying the game takes a few seconds…")) << '\n' << std::flush;
    }
    Study study(coach, game);
    const Review& review = study.finish();
    const Summary summary = summary_of(review, learner, voice);
    out << '\n'
        << to_text(summary.sentence) << '\n'
        << to_text(accuracy_text(review, voice)) << '\n';
    for (std::size_t index = 0; index < game.length(); ++index) {
        if (review.mistake(index) == nullptr) {
            continue;
        }
        const Position position = game.truncated(index).position();
        out << '\n' << to_text(review_heading(review, index, voice)) << '\n';
        if (index == summary.index) {
            out << board_text(position, style);
        }
        out << to_text(played_text(position, game.moves()[index], voice)) << ' '
            << comment_on(review, index, voice) << '\n';
    }
    out << '\n';
}

} // namespace ttt
