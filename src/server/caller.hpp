// Whoever has sent a request, as the service sees them: with no socket in sight.
#pragma once

#include "server/room.hpp"

#include <functional>
#include <memory>

namespace ttt::server {

struct Answer {
    static Answer of(const Denied& denied);

    unsigned status;
    std::string json;
};

/// It is closed by dropping it.
class EventStream {
public:
    EventStream() = default;
    EventStream(const EventStream&) = delete;
    EventStream& operator=(const EventStream&) = delete;
    virtual ~EventStream() = default;

    /// Never waits. A reader who has fallen far behind is hung up on, and can come back.
    virtual void send(std::string_view bytes) = 0;
};

class Caller {
public:
    Caller() = default;
    Caller(const Caller&) = delete;
    Caller& operator=(const Caller&) = delete;
    virtual ~Caller() = default;

    /// Each request gets one of these two.
    virtual void answer(Answer answer) = 0;
    /// `on_end` is called once either side has hung up, and never from within a call to the stream.
    virtual std::unique_ptr<EventStream> start_stream(std::function<void()> on_end) = 0;
};

} // namespace ttt::server
