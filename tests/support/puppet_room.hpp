// A room that stands however a test says, whatever is asked of it.
#pragma once

#include "live/courier.hpp"
#include "room/json.hpp"

namespace ttt::test {

class PuppetRoom final : public Courier {
public:
    static constexpr const char* server = "https://tic-tac-toe.some-school.example/games/";

    /// Sends `state`, or else `outage`, to every stream.
    void tell() {
        ++state.revision;
        for (const std::shared_ptr<Inbox>& stream : streams_) {
            outage ? stream->end(outage) : stream->add({200, "data: " + json_of(state) + "\n\n"});
        }
    }

    RoomState state{.id = "k7f2q9xw4mwm"};
    /// For whoever creates or joins it.
    Mark seat = Mark::x;
    std::optional<Outage> outage;

private:
    Cancel start(const WebRequest& request, std::shared_ptr<Inbox> inbox) override {
        if (request.url.ends_with("/events")) {
            streams_.push_back(std::move(inbox));
            tell();
        } else {
            std::string answer = json_of(state);
            add_field(answer, "you", name_of(seat));
            inbox->add({200, answer, true, outage});
        }
        return [] {};
    }

    std::vector<std::shared_ptr<Inbox>> streams_;
};

} // namespace ttt::test
