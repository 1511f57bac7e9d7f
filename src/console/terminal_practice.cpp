// Sets each exercise, and tells what its referee does.
#include "console/terminal_practice.hpp"

#include "learn/launched_course.hpp"
#include "learn/own_mistakes.hpp"
#include "live/visit.hpp"
#include "rules/notation.hpp"
#include "text/coach/clues.hpp"
#include "text/names.hpp"

namespace ttt {
namespace {

// TRANSLATORS: The three commands are typed in English.
constexpr Sentence practice_commands = tr("At your turn you can also type hint, skip or quit.");

class TerminalPractice {
public:
    TerminalPractice(Dialogue& dialogue, Store& store, EventLog& log, std::string site)
        : dialogue_(dialogue), store_(store), log_(log), site_(std::move(site)) {}

    Course own_mistakes(RuleSet rules) {
        const Profile profile = store_.profile();
        OwnMistakes mistakes(games_of(profile.player, store_.all_games().wait()), rules, profile,
                             Coach(thinker_), keeper());
        mistakes.find_one();
        return mistakes.waiting();
    }

    /// Whether the player would go on after the last.
    bool run(Course course) {
        dialogue_.tell(practice_commands);
        for (;;) {
            const Exit exit = play(course);
            const Day today = day_of(current_date());
            std::optional<std::size_t> next = (course.current + 1) % course.exercises.size();
            if (exit == Exit::solved) {
                next = course.following(store_.progress());
            }
            if (!next && !course.farewell.sentence().empty()) {
                dialogue_.tell(course.farewell_on(today));
            }
            if (!next && course.day) {
                dialogue_.tell(daily_result(store_.profile(), *course.day, site_));
            }
            if (!next && course.is_outdated(today)) {
                course = daily_course(store_.profile(), today);
                next = 0;
            }
            if (exit == Exit::left || !next) {
                return exit != Exit::left;
            }
            if (exit == Exit::solved &&
                !means_yes(dialogue_.ask(tr("Do you want the next one (yes or no)?")))) {
                return false;
            }
            course.current = *next;
        }
    }

private:
    enum class Exit : std::uint8_t { solved, skipped, left };

    std::function<void(const Fact&)> keeper() {
        return [this](const Fact& fact) {
            store_.keep(fact);
            store_.wait();
        };
    }

    Exit play(const Course& course) {
        const Exercise& exercise = course.exercises[course.current];
        dialogue_.explain(exercise.start.rules(), practice_commands);
        Passage heading = course.place();
        heading.add_line(names::rules_in_brief[exercise.start.rules()]);
        heading.add_line(exercise.title);
        dialogue_.out() << '\n';
        dialogue_.tell(heading);
        const auto log_game = [this](const GameEvent& event, const Referee& changed) {
            log_.game(event, changed);
        };
        Table table = table_for(exercise, {thinker_, Seed{}, log_game}, log_, keeper());
        const Referee& referee = table.referee();
        log_.scene(name_of(exercise.kind));
        clues_ = {};
        while (!referee.is_solved()) {
            if (referee.awaits_judgement()) {
                table.advance();
                miss_ = referee.is_refuting() ? Miss::in(exercise, referee).words({}) : Passage();
            } else if (!referee.awaits_person()) {
                advance(table);
            } else if (const std::optional<Exit> exit = take_turn(exercise, table)) {
                return *exit;
            }
        }
        dialogue_.show(referee.position());
        Passage praise = tr("Solved!");
        praise.add(exercise.moral);
        dialogue_.tell(praise);
        return Exit::solved;
    }

    void advance(Table& table) {
        const Referee& referee = table.referee();
        if (referee.can(command::Retry{})) {
            dialogue_.show(referee.position());
            Passage text = miss_;
            text.add(tr("The move is taken back."));
            dialogue_.tell(text);
            table.advance();
            return;
        }
        const Mark mover = referee.position().turn();
        table.advance();
        dialogue_.tell(tr("{mark} plays {cell}.")
                           .with("mark", letter_of(mover))
                           .with("cell", to_digits(referee.game().moves().back())));
    }

    /// Asks until a move is made, or the exercise ends.
    std::optional<Exit> take_turn(const Exercise& exercise, Table& table) {
        const Referee& referee = table.referee();
        dialogue_.show(referee.position());
        dialogue_.tell(exercise.task(referee.game()));
        for (const std::size_t length = referee.game().length();
             referee.game().length() == length;) {
            const std::optional<std::string> answer = dialogue_.ask_for_move(table);
            if (!answer || answer == "skip") {
                return answer ? Exit::skipped : Exit::left;
            }
            if (answer != "hint") {
                dialogue_.play(*answer, table);
                continue;
            }
            std::ranges::for_each(exercise.count(Setback::hint), keeper());
            const Clue clue = clues_.next(exercise, referee, {});
            if (clue.move) {
                log_.hint(*clue.move);
            }
            dialogue_.tell(clue.words);
        }
        return std::nullopt;
    }

    Dialogue& dialogue_;
    Store& store_;
    EventLog& log_;
    std::string site_;
    Thinker thinker_{Worker::Mode::at_once};
    Clues clues_;
    /// Of the move that is being refuted.
    Passage miss_;
};

} // namespace

bool practise_in_terminal(Dialogue& dialogue, const Launch& launch, const Settings& settings,
                          Store& store, EventLog& log) {
    const RuleSet rules = settings.rules;
    TerminalPractice practice(dialogue, store, log, usual_server(settings));
    if (std::optional<Course> course =
            launched_course(launch, rules, store.profile(), day_of(current_date()))) {
        return practice.run(*course) && course->leads_to_game &&
               means_yes(dialogue.ask(tr("Do you want to play now (yes or no)?")));
    }
    for (Course course; !(course = practice.own_mistakes(rules)).exercises.empty();) {
        if (!practice.run(course)) {
            return false;
        }
    }
    dialogue.tell(tr("No mistake from your games of {rules} is waiting.")
                      .with("rules", names::rule_sets[rules]));
    return false;
}

} // namespace ttt
