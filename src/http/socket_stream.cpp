// Writes without a buffer of its own: what the system's cannot take ends the stream.
#include "http/socket_stream.hpp"

#include "http/machine.hpp"

namespace ttt::server {
namespace {

/// The body ends with the connection. The last header keeps nginx from holding events back.
constexpr std::string_view head = "HTTP/1.1 200 OK\r\n"
                                  "Content-Type: text/event-stream\r\n"
                                  "Cache-Control: no-store, no-transform\r\n"
                                  "Connection: close\r\n"
                                  "X-Accel-Buffering: no\r\n\r\n";

class SocketStream final : public EventStream {
public:
    SocketStream(Socket socket, Admission admission, std::function<void()> on_end)
        : socket_(std::move(socket)), admission_(std::move(admission)),
          on_end_(std::make_shared<std::function<void()>>(std::move(on_end))) {
        constexpr int room_for_events = 64 * 1024;
        ErrorCode ignored;
        socket_.set_option(Socket::send_buffer_size(room_for_events), ignored);
        give_up_if_unanswered(socket_.native_handle(), 2 * heartbeat_interval);
        // A reader has nothing more to say, so whatever comes is its end.
        socket_.async_wait(Socket::wait_read, [weak = std::weak_ptr(on_end_)](ErrorCode /*cause*/) {
            if (const auto tell = weak.lock()) {
                (*tell)();
            }
        });
    }

    void send(std::string_view bytes) override {
        const std::array parts{asio::buffer(std::exchange(unsent_head_, "")), asio::buffer(bytes)};
        ErrorCode error;
        if (socket_.write_some(parts, error) != asio::buffer_size(parts)) {
            socket_.close(error);
        }
    }

private:
    Socket socket_;
    Admission admission_;
    std::shared_ptr<std::function<void()>> on_end_;
    std::string_view unsent_head_ = head;
};

} // namespace

std::unique_ptr<EventStream> stream_over(Socket socket, Admission admission,
                                         std::function<void()> on_end) {
    return std::make_unique<SocketStream>(std::move(socket), std::move(admission),
                                          std::move(on_end));
}

} // namespace ttt::server
