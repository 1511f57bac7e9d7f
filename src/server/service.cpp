// Refuses what needs no store to refuse, and makes an errand of the rest.
#include "server/service.hpp"

#include "room/json.hpp"
#include "room/link.hpp"
#include "server/hashes.hpp"

#include <variant>

namespace ttt::server {
namespace {

using namespace std::chrono_literals;

/// A whole class opens the page in the same moment.
constexpr std::chrono::seconds burst = 10s;

/// Only the kind, the room and the verb.
std::optional<Errand> errand_at(std::string_view path) {
    constexpr std::string_view rooms = "api/rooms/";
    if (path == "api/health") {
        return Errand{Errand::Kind::health};
    }
    if (path == "api/rooms") {
        return Errand{.request = {Verb::create}};
    }
    if (!path.starts_with(rooms)) {
        return std::nullopt;
    }
    path.remove_prefix(rooms.size());
    const std::size_t slash = path.find('/');
    const std::optional<Verb> verb =
        slash == path.npos ? Verb::look : parse_name<Verb>(path.substr(slash + 1));
    if (!verb || (slash != path.npos && verb < Verb::events)) {
        return std::nullopt;
    }
    return Errand{.room = fold_case(path.substr(0, slash)), .request = {*verb}};
}

std::variant<Errand, Denied> errand_for(const ApiRequest& request) try {
    std::optional<Errand> errand = errand_at(request.path);
    if (!errand) {
        return Denied{Denial::no_path};
    }
    const Verb verb = errand->request.verb;
    const bool is_head = request.method == "HEAD" && verb == Verb::look;
    if (request.method != (only_reads(verb) ? "GET" : "POST") && !is_head) {
        return Denied{Denial::wrong_method};
    }
    errand->key = key_in(request.authorization).value_or("");
    if (!only_reads(verb)) {
        if (errand->key.empty()) {
            return Denied{Denial::no_secret};
        }
        errand->request = request_in(verb, request.body);
    }
    if (verb == Verb::create) {
        errand->room = room_id_for(errand->key, errand->request);
    }
    if (errand->kind == Errand::Kind::request && !is_room_id(errand->room)) {
        return Denied{Denial::no_room};
    }
    return std::move(*errand);
} catch (const BadJson& fault) {
    return Denied{Denial::malformed, fault.what()};
}

} // namespace

Service::Service(const Limits& limits, Addresses addresses, std::function<void(Errand)> submit)
    : most_streams_(limits.streams), addresses_(std::move(addresses)), submit_(std::move(submit)),
      requests_(limits.requests_a_second * burst.count(), burst),
      new_rooms_(limits.rooms_a_day, 24h) {}

void Service::handle(const ApiRequest& request, const std::shared_ptr<Caller>& caller, Date now) {
    std::variant<Errand, Denied> found = errand_for(request);
    Errand* const errand = std::get_if<Errand>(&found);
    if (errand == nullptr) {
        caller->answer(Answer::of(std::get<Denied>(found)));
        return;
    }
    errand->received_at = now;
    errand->caller = caller;
    errand->address = request.address;
    if (const std::optional<Denied> denied = past_a_limit(*errand, now)) {
        caller->answer(Answer::of(*denied));
        return;
    }
    if (errand->request.verb == Verb::events) {
        audience_.expect(*errand);
    }
    submit_(std::move(*errand));
}

std::optional<Denied> Service::past_a_limit(const Errand& errand, Date now) {
    const Verb verb = errand.request.verb;
    if (verb == Verb::create && !new_rooms_.take(errand.address, now)) {
        return Denied{Denial::too_many, "This address has opened too many rooms today."};
    }
    if (verb == Verb::events && audience_.streams_of(errand.address) >= most_streams_) {
        return Denied{Denial::too_many, "This address has too many streams open."};
    }
    return std::nullopt;
}

void Service::take(const Batch& batch, Date now) {
    for (std::size_t i = 0; i < batch.errands.size(); ++i) {
        const Errand& errand = batch.errands[i];
        const Receipt& receipt = batch.receipts[i];
        audience_.take(errand, receipt, now);
        if (errand.caller && (receipt.denied || errand.request.verb != Verb::events)) {
            errand.caller->answer(answer_to(errand, receipt));
        }
    }
    if (batch.touches_all) {
        audience_.look_again(std::nullopt, now);
    }
}

Answer Service::answer_to(const Errand& errand, const Receipt& receipt) const {
    if (receipt.denied) {
        return Answer::of(*receipt.denied);
    }
    const Verb verb = errand.request.verb;
    Answer answer{verb == Verb::create ? 201U : 200U,
                  receipt.room ? receipt.room->json : R"({"healthy":true})"};
    if (receipt.seat && (verb == Verb::create || verb == Verb::join)) {
        add_field(answer.json, "you", name_of(*receipt.seat));
        add_field(answer.json, "site", addresses_.site);
        add_field(answer.json, "household", addresses_.household);
    }
    return answer;
}

void Service::tick(Date now) {
    audience_.tick(now);
    if (std::chrono::abs(now - swept_at_) > burst) {
        swept_at_ = now;
        requests_.sweep(now);
        new_rooms_.sweep(now);
    }
}

} // namespace ttt::server
