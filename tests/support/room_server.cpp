#include "support/room_server.hpp"

#include "room/json.hpp"

namespace ttt::test {

using namespace server;

class Ear::Stream final : public EventStream {
public:
    explicit Stream(std::shared_ptr<Ear> ear) : ear_(std::move(ear)) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    ~Stream() override {
        ear_->on_end_ = {};
        ear_->hear_({.is_over = true});
    }

    void send(std::string_view bytes) override { ear_->hear_({200, std::string(bytes)}); }

private:
    std::shared_ptr<Ear> ear_;
};

void Ear::answer(Answer answer) {
    hear_({static_cast<int>(answer.status), std::move(answer.json), true});
}

std::unique_ptr<EventStream> Ear::start_stream(std::function<void()> on_end) {
    on_end_ = std::move(on_end);
    return std::make_unique<Stream>(shared_from_this());
}

/// One run's view of a store that outlasts it.
class RoomServer::Disk final : public RoomStore {
public:
    explicit Disk(RoomStore& rooms) : RoomStore(new_server_id()), rooms_(rooms) {}

    Pulse beat(Date now) override {
        Pulse pulse = rooms_.beat(now);
        up_since_ = up_since_.value_or(now);
        pulse.up_since = std::max(pulse.up_since, *up_since_);
        pulse.servers = {self()};
        return pulse;
    }
    void read(std::span<StoredRoom> rooms) override { rooms_.read(rooms); }
    std::vector<bool> write(std::span<const RoomUpdate> updates) override {
        if (is_full) {
            up_since_.reset();
            throw std::runtime_error("the disk is full");
        }
        return rooms_.write(updates);
    }

    bool is_full = false;

private:
    RoomStore& rooms_;
    std::optional<Date> up_since_;
};

RoomServer::RoomServer(Limits limits) : limits_(limits) {
    start();
}

RoomServer::~RoomServer() = default;

void RoomServer::stop() {
    service_.reset();
    waiting_.clear();
}

void RoomServer::start() {
    disk_ = std::make_unique<Disk>(*rooms_);
    clerk_.emplace(*disk_, limits_.rooms, log_);
    service_.emplace(limits_, Service::Addresses{},
                     [this](Errand errand) { waiting_.push_back(std::move(errand)); });
    work();
}

void RoomServer::set_disk_full(bool is_full) {
    disk_->is_full = is_full;
}

RoomStore& RoomServer::store() {
    return *rooms_;
}

void RoomServer::pass(std::chrono::milliseconds time) {
    for (const Date end = now_ + time; now_ < end;) {
        now_ = service_ ? std::min(end, now_ + Pulse::interval / 2) : end;
        if (service_) {
            service_->tick(now_);
            work();
        }
    }
}

void RoomServer::work() {
    for (bool has_more = true; service_ && has_more; has_more = !waiting_.empty()) {
        service_->take(clerk_->work(std::exchange(waiting_, {}), now_), now_);
        std::erase_if(ears_, [](const auto& ear) { return ear.expired(); });
        for (const std::weak_ptr<Ear>& weak : std::vector(ears_)) {
            if (const auto ear = weak.lock(); ear && ear->has_hung_up_ && ear->on_end_) {
                std::exchange(ear->on_end_, {})();
            }
        }
    }
}

void RoomServer::take(const ApiRequest& request, const std::shared_ptr<Ear>& ear) {
    if (!service_) {
        ear->hear_({.is_over = true, .failure = Outage::unreachable});
    } else if (!service_->admits(request.address, now_)) {
        ear->answer(Answer::of({Denial::too_many}));
    } else {
        ears_.push_back(ear);
        service_->handle(request, ear, now_);
        work();
    }
}

Delivery RoomServer::ask(std::string_view method, const std::string& path,
                         const std::string& secret, const std::string& body) {
    const auto heard = std::make_shared<Delivery>();
    const auto ear = std::make_shared<Ear>([heard](const Delivery& more) { *heard = more; });
    ear->hang_up();
    take({method, path, secret.empty() ? "" : "Bearer " + secret, body}, ear);
    return *heard;
}

RoomState RoomServer::state_of(const std::string& room) {
    return answer_in(ask("GET", "api/rooms/" + room).bytes).state;
}

struct Line::Wire {
    std::shared_ptr<Inbox> inbox;
    /// Of the last piece, since a stream's come in order.
    Date arrives_at{};
    bool is_dead = false;
};

Courier::Cancel Line::start(const WebRequest& request, std::shared_ptr<Inbox> inbox) {
    requests_.push_back(request);
    const auto wire = std::make_shared<Wire>(Wire{std::move(inbox)});
    const auto ear =
        std::make_shared<Ear>([this, wire, life = std::weak_ptr(life_)](const Delivery& more) {
            if (!life.expired()) {
                send_back(*wire, more);
            }
        });
    if (!is_cut_ && !happens(8)) {
        under_way_.emplace(some_time_later(400), [=, this] { send(request, ear); });
    }
    if (request.body && happens(15)) {
        // Late enough for the game to have gone on.
        under_way_.emplace(some_time_later(20'000), [=, this] {
            send(request, std::make_shared<Ear>([](const Delivery& /*lost*/) {}));
        });
    }
    return [ear] { ear->hang_up(); };
}

void Line::send(const WebRequest& request, const std::shared_ptr<Ear>& ear) {
    const std::string_view url = request.url;
    if (!url.starts_with(RoomServer::address)) {
        throw std::logic_error("a request went to " + request.url);
    }
    server_.take({request.body ? "POST" : "GET", url.substr(url.find("api/")),
                  "Bearer " + request.secret, request.body.value_or("")},
                 ear);
}

void Line::send_back(Wire& wire, const Delivery& delivery) {
    wire.is_dead = wire.is_dead || is_cut_ || happens(4);
    const bool is_reset = happens(4);
    if (!wire.is_dead) {
        wire.arrives_at = std::max(wire.arrives_at, some_time_later(600));
        under_way_.emplace(wire.arrives_at, [inbox = wire.inbox, delivery, is_reset] {
            is_reset ? inbox->end(Outage::unreachable) : inbox->add(delivery);
        });
    }
}

void Line::carry() {
    server_.work();
    while (!under_way_.empty() && under_way_.begin()->first <= server_.now()) {
        under_way_.extract(under_way_.begin()).mapped()();
    }
}

bool Line::happens(int in_a_hundred) {
    return chance_ && static_cast<int>((*chance_)() % 100) < in_a_hundred;
}

Date Line::some_time_later(int most_ms) {
    const auto delay = chance_ ? (*chance_)() % static_cast<unsigned>(most_ms) : 0;
    return server_.now() + std::chrono::milliseconds(delay);
}

} // namespace ttt::test
