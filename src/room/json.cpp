// Reads each field as the type and within the range that it must have.
#include "room/json.hpp"

#include "base/name.hpp"
#include "room/link.hpp"
#include "rules/notation.hpp"

#include <nlohmann/json.hpp>

namespace ttt {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto results = spelled("x", "o", "draw");
constexpr int largest_count = 1'000'000'000;

/// A field that is null counts as one that is left out.
class Fields {
public:
    explicit Fields(const Json& object) : object_(object) {
        if (!object.is_object()) {
            throw BadJson("The body must be a JSON object, in UTF-8.");
        }
    }

    bool has(const char* key) const { return !(*this)[key].is_null(); }

    const Json& operator[](const char* key) const {
        static const Json absent;
        const auto found = object_.find(key);
        return found == object_.end() ? absent : *found;
    }

    template <class Number>
    Number number(const char* key, Number least, Number most) const {
        const Json& value = (*this)[key];
        if (!value.is_number_integer() || value.get<double>() < static_cast<double>(least) ||
            value.get<double>() > static_cast<double>(most)) {
            refuse(key,
                   "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
        }
        return value.get<Number>();
    }
    std::optional<int> count(const char* key) const {
        return has(key) ? std::optional(number(key, 0, largest_count)) : std::nullopt;
    }

    std::string_view text(const char* key) const {
        if (has(key) && !(*this)[key].is_string()) {
            refuse(key, "text");
        }
        return has(key) ? std::string_view((*this)[key].get_ref<const std::string&>()) : "";
    }

    bool flag(const char* key) const {
        return (*this)[key].is_boolean() && (*this)[key].get<bool>();
    }

    template <class Enum>
    Enum word(const char* key) const {
        const std::optional<Enum> value = parse_name<Enum>(text(key));
        if (!value) {
            refuse(key, "one of " + listed_names<Enum>());
        }
        return *value;
    }

    [[noreturn]] static void refuse(const char* key, const std::string& wanted) {
        throw BadJson('"' + std::string(key) + "\" must be " + wanted + ".");
    }

private:
    const Json& object_;
};

Json parsed(std::string_view text) {
    // The library copies a value by recursion, so a deep one would overflow the stack.
    constexpr std::ptrdiff_t most_brackets = 200;
    if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > most_brackets) {
        throw BadJson("The body has more than 200 brackets.");
    }
    return Json::parse(text, nullptr, false);
}

std::string written(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

template <class Value>
Json or_null(const std::optional<Value>& value) {
    if constexpr (std::is_enum_v<Value>) {
        return value ? Json(name_of(*value)) : Json();
    } else {
        return value ? Json(*value) : Json();
    }
}

int number_of(Move move) {
    return (move.is_nested() ? 10 * move.board().digit() : 0) + move.cell().digit();
}

std::optional<Move> move_in(const Json& number) {
    return number.is_number_integer() ? parse_digits(std::to_string(number.get<std::int64_t>()))
                                      : std::nullopt;
}

void write_terms(Json& object, const Terms& terms) {
    object["rules"] = name_of(terms.rules);
    object["best_of"] = or_null(terms.best_of);
    object["clock"] = terms.clock.count();
}

Terms terms_in(const Fields& fields) {
    const std::optional<int> best_of = fields.count("best_of");
    if (best_of && std::ranges::count(match_lengths, *best_of) == 0) {
        Fields::refuse("best_of", "1, 3, 5, 7 or 9");
    }
    const std::int64_t longest = Setup::longest_clock.count();
    return {fields.word<RuleSet>("rules"), best_of,
            std::chrono::seconds(
                fields.has("clock") ? fields.number<std::int64_t>("clock", 0, longest) : 0)};
}

Json object_of(const Guest& guest) {
    Json object;
    object["name"] = guest.name;
    object["present"] = guest.is_present;
    object["wins"] = guest.wins;
    object["rematch"] = guest.wants_rematch;
    object["offer"] = or_null(guest.offer);
    object["reaction"] = or_null(guest.emote);
    object["reactions"] = guest.emotes;
    return object;
}

/// An offer or a reaction that only a later release knows is passed over.
Guest guest_in(const Fields& fields) {
    return {clean_name(fields.text("name")),
            fields.flag("present"),
            fields.number("wins", 0, RoomState::most_games),
            fields.flag("rematch"),
            parse_name<Offer>(fields.text("offer")),
            parse_name<Emote>(fields.text("reaction")),
            fields.count("reactions").value_or(0)};
}

Game game_in(const Fields& fields, RuleSet rules) {
    Game game(rules, fields.word<Mark>("first"));
    const auto is_played = [&game](const Json& number) {
        const std::optional<Move> move = move_in(number);
        return move && !game.play(*move);
    };
    const Json& moves = fields["moves"];
    if (!moves.is_array() || !std::all_of(moves.begin(), moves.end(), is_played)) {
        Fields::refuse("moves", "a list of legal moves");
    }
    return game;
}

std::optional<Result> result_in(const Fields& fields, const Position& position) {
    if (!fields.has("result") && !position.outcome()) {
        return std::nullopt;
    }
    const auto outcome = std::ranges::find(results, fields.text("result")) - results.begin();
    const Ending unsaid = fields.text("result") == "draw" ? Ending::agreement : Ending::resignation;
    const Result result{static_cast<Outcome>(outcome),
                        fields.has("ending")
                            ? fields.word<Ending>("ending")
                            : Result::of(position).value_or(Result{{}, unsaid}).ending};
    if (outcome == std::ssize(results) || !result.fits(position)) {
        Fields::refuse("result", "what the moves allow");
    }
    return result;
}

RoomState state_in(const Fields& fields) {
    constexpr std::int64_t largest_exact = std::int64_t{1} << 49;
    RoomState state{fold_case(fields.text("room")),
                    fields.number<std::int64_t>("revision", 0, largest_exact), terms_in(fields),
                    fields.number("game", 1, RoomState::most_games)};
    state.game = game_in(fields, state.terms.rules);
    state.result = result_in(fields, state.game.position());
    state.draws = fields.has("draws") ? fields.number("draws", 0, RoomState::most_games)
                                      : static_cast<int>(fields.text("result") == "draw");
    state.takebacks = fields.count("takebacks").value_or(0);
    if (const std::optional<int> left = fields.count("time_left")) {
        state.time_left = std::min<std::chrono::milliseconds>(std::chrono::milliseconds(*left),
                                                              state.terms.clock);
    }
    for (const Mark mark : every<Mark>()) {
        if (const char* const key = name_of(mark).data(); fields.has(key)) {
            state.seats[mark] = guest_in(Fields(fields[key]));
        }
    }
    const Score score = state.score_before(Mark::x);
    const bool has_begun = state.game.length() > 0 || state.result || state.number > 1;
    if (!is_room_id(state.id) || std::min({score.wins, score.draws, score.losses}) < 0 ||
        (has_begun && !state.is_full())) {
        throw BadJson("No room can stand so.");
    }
    return state;
}

bool is_for_a_ply(Verb verb) {
    return verb == Verb::move || is_about_an_offer(verb);
}

bool is_for_a_game(Verb verb) {
    return is_for_a_ply(verb) || verb == Verb::resign || verb == Verb::rematch;
}

} // namespace

std::string json_of(const RoomState& state) {
    Json object;
    object["room"] = state.id;
    object["revision"] = state.revision;
    write_terms(object, state.terms);
    object["game"] = state.number;
    object["first"] = name_of(state.game.first());
    Json& moves = object["moves"] = Json::array();
    for (const Move move : state.game.moves()) {
        moves.push_back(number_of(move));
    }
    object["result"] = state.result ? Json(results.at(index_of(state.result->outcome))) : Json();
    object["ending"] = state.result ? Json(name_of(state.result->ending)) : Json();
    object["draws"] = state.draws;
    object["takebacks"] = state.takebacks;
    object["time_left"] = state.time_left ? Json(state.time_left->count()) : Json();
    for (const Mark mark : every<Mark>()) {
        object[name_of(mark).data()] = state.seats[mark] ? object_of(state.guest(mark)) : Json();
    }
    return written(object);
}

void add_field(std::string& object, std::string_view key, std::string_view text) {
    if (!text.empty()) {
        object.insert(object.size() - 1, ',' + written(key) + ':' + written(text));
    }
}

RoomAnswer answer_in(std::string_view json) {
    const Json object = parsed(json);
    const Fields fields(object);
    const auto address = [&](const char* key) {
        return server_address(fields.text(key)).value_or("");
    };
    return {state_in(fields), parse_name<Mark>(fields.text("you")), address("site"),
            address("household")};
}

std::string json_of(const RoomRequest& request) {
    const Verb verb = request.verb;
    Json object = Json::object();
    if (verb == Verb::create) {
        write_terms(object, request.terms);
        object["letter"] = name_of(request.letter);
    }
    if (verb == Verb::create || verb == Verb::join) {
        object["name"] = request.name;
    }
    if (is_for_a_game(verb)) {
        object["game"] = request.at.game;
    }
    if (is_for_a_ply(verb)) {
        object["ply"] = request.at.moves;
        object["takebacks"] = or_null(request.at.takebacks);
    }
    if (verb == Verb::move) {
        object["move"] = request.move ? number_of(*request.move) : 0;
    } else if (is_about_an_offer(verb)) {
        object["offer"] = name_of(request.offer);
    } else if (verb == Verb::react) {
        object["reaction"] = name_of(request.emote);
        object["number"] = or_null(request.emote_number);
    }
    return written(object);
}

RoomRequest request_in(Verb verb, std::string_view json) {
    const Json object = json.empty() ? Json::object() : parsed(json);
    const Fields fields(object);
    RoomRequest request{verb};
    if (verb == Verb::create) {
        request.terms = terms_in(fields);
        request.letter = fields.has("letter") ? fields.word<Mark>("letter") : Mark::x;
    }
    if (verb == Verb::create || verb == Verb::join) {
        request.name = clean_name(fields.text("name"));
    }
    if (is_for_a_game(verb)) {
        request.at.game = fields.number("game", 0, largest_count);
    }
    if (is_for_a_ply(verb)) {
        request.at.moves = fields.number<std::size_t>("ply", 0, largest_count);
        request.at.takebacks = fields.count("takebacks");
    }
    if (verb == Verb::move) {
        if (!fields["move"].is_number_integer()) {
            Fields::refuse("move", "a number: the cell, or in Ultimate the board and the cell");
        }
        request.move = move_in(fields["move"]);
    } else if (is_about_an_offer(verb)) {
        request.offer = fields.word<Offer>("offer");
    } else if (verb == Verb::react) {
        request.emote = fields.word<Emote>("reaction");
        request.emote_number = fields.count("number");
    }
    return request;
}

std::string json_of(Denial denial, std::string_view message) {
    return written({{"error", name_of(denial)}, {"message", message}});
}

std::optional<Denial> denial_in(std::string_view json) try {
    const Json object = parsed(json);
    const Fields fields(object);
    return fields.has("message") ? parse_name<Denial>(fields.text("error")) : std::nullopt;
} catch (const BadJson&) {
    return std::nullopt;
}

} // namespace ttt
