#include "support/running_server.hpp"

#include "live/tickets.hpp"

namespace ttt::test {

RunningServer::RunningServer(Words options, std::function<void()> prepare)
    : options_(std::move(options)), prepare_(std::move(prepare)) {
    start();
}

void RunningServer::start() {
    Words command{TTT_SERVER_EXECUTABLE, "--port", std::to_string(port_), "--store", store()};
    command.insert(command.end(), options_.begin(), options_.end());
    const std::string line = process_.emplace(command, Environment{}, prepare_).await("listening ");
    port_ = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

int RunningServer::stop(int signal) {
    process().signal(signal);
    return process().finish();
}

void RunningRedis::start() {
    process_.emplace(Words{"redis-server", "--bind", "127.0.0.1", "--port", std::to_string(port_),
                           "--dir", folder_.path(), "--save", "", "--logfile", "log",
                           "--appendonly", is_durable_ ? "yes" : "no", "--appendfsync", "always"});
    const bool answers = eventually([this] {
        Wire wire(port_);
        wire.send("PING\r\n");
        return wire.read_through("\r\n") == "+PONG\r\n";
    });
    if (!answers) {
        throw std::runtime_error("Redis does not start: " + read_file(folder_ / "log"));
    }
}

Duel::Duel(Wire& wire, RuleSet rules) : secrets_{{new_secret(), new_secret()}} {
    const RoomRequest create{.verb = Verb::create, .name = "Annabel", .terms = {rules}};
    state_ = answer_in(wire.ask("api/rooms", secret(Mark::x), json_of(create)).body).state;
    state_ = answer_in(wire.ask(path("/join"), secret(Mark::o), R"({"name":"Bo"})").body).state;
}

void Duel::send_next(Wire& wire) const {
    if (state_.result) {
        wire.request(path("/rematch"),
                     secret(state_.guest(Mark::x).wants_rematch ? Mark::o : Mark::x),
                     json_of(RoomRequest{Verb::rematch, {state_.number}}));
        return;
    }
    const Position& position = state_.game.position();
    const MoveList legal = position.legal_moves();
    const std::size_t choice = std::hash<std::string>{}(state_.id) >> state_.game.length() % 50;
    wire.request(path("/move"), secret(position.turn()),
                 json_of(RoomRequest{Verb::move, Ply::of(state_), legal[choice % legal.size()]}));
}

int Duel::take_answer(Wire& wire) {
    const HttpAnswer answer = wire.answer();
    if (answer.status == 200) {
        state_ = answer_in(answer.body).state;
    }
    return answer.status;
}

bool Duel::is_kept_in(const RoomState& stored) const {
    return stored.revision >= state_.revision &&
           (stored.number == state_.number ? state_.game.leads_to(stored.game)
                                           : stored.number == state_.number + 1);
}

} // namespace ttt::test
