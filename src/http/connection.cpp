// Reads a request with Beast, and writes a file or the service's answer.
#include "http/connection.hpp"

#include "http/socket_stream.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/span_body.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include <sstream>

namespace ttt::server {
namespace {

using namespace std::chrono_literals;
namespace http = boost::beast::http;

using Request = http::request<http::string_body>;
using Response = http::response<http::span_body<const char>>;

/// For a whole request, counted from the last answer.
constexpr auto reading_time = 30s;
constexpr auto writing_time = 300s;
constexpr auto lingering_time = 2s;

bool takes_gzip(const Request& request) {
    for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
        if (boost::beast::iequals(coding, "gzip")) {
            return std::none_of(parameters.begin(), parameters.end(), [](const auto& parameter) {
                return parameter.second.find_first_not_of("0.") == std::string_view::npos;
            });
        }
    }
    return false;
}

/// The last, since that is the one which the proxy itself has added.
std::optional<std::string> forwarded_address(const Request& request) {
    std::string_view list;
    for (auto [field, end] = request.equal_range("X-Forwarded-For"); field != end; ++field) {
        list = field->value();
    }
    ErrorCode error;
    const asio::ip::address address =
        asio::ip::make_address(std::string(list.substr(list.find_last_of(", ") + 1)), error);
    return error ? std::nullopt : std::optional(party_of(address));
}

/// It refers to the answer's text.
Response response_with(const Answer& answer) {
    Response response;
    response.result(answer.status);
    response.set(http::field::content_type, "application/json");
    response.set(http::field::cache_control, "no-store");
    if (response.result() == http::status::unauthorized) {
        response.set(http::field::www_authenticate, "Bearer");
    } else if (response.result() == http::status::too_many_requests ||
               response.result() == http::status::service_unavailable) {
        response.set(http::field::retry_after, "1");
    }
    response.body() = {answer.json.data(), answer.json.size()};
    return response;
}

Response response_with(const Site::File& file, const Request& request) {
    Response response;
    response.set(http::field::cache_control,
                 file.never_changes ? "public, max-age=31536000, immutable" : "no-cache");
    response.set(http::field::etag, file.etag);
    response.set(http::field::vary, "Accept-Encoding");
    if (request[http::field::if_none_match].find(file.etag) != std::string_view::npos) {
        response.result(http::status::not_modified);
        return response;
    }
    const bool is_packed = !file.gzipped.empty() && takes_gzip(request);
    if (is_packed) {
        response.set(http::field::content_encoding, "gzip");
    }
    const std::string& bytes = is_packed ? file.gzipped : file.bytes;
    response.set(http::field::content_type, file.type);
    response.body() = {bytes.data(), bytes.size()};
    return response;
}

class Connection final : public Caller, public std::enable_shared_from_this<Connection> {
public:
    Connection(Socket socket, std::string address, Admission admission, const Front& front)
        : socket_(std::move(socket)), address_(std::move(address)),
          admission_(std::move(admission)), front_(front) {}

    void start() {
        read();
        watch_deadline();
    }

    void answer(Answer answer) override {
        answer_ = std::move(answer);
        write(response_with(answer_));
    }

    std::unique_ptr<EventStream> start_stream(std::function<void()> on_end) override {
        return stream_over(std::move(socket_), std::move(admission_), std::move(on_end));
    }

private:
    using Clock = std::chrono::steady_clock;

    /// Moving a timer for every request would cost more than waking now and then.
    void watch_deadline() {
        timer_.expires_at(std::min(deadline_, Clock::now() + reading_time));
        timer_.async_wait([weak = weak_from_this()](ErrorCode cancelled) {
            const std::shared_ptr<Connection> self = cancelled ? nullptr : weak.lock();
            if (self && Clock::now() < self->deadline_) {
                self->watch_deadline();
            } else if (self) {
                self->socket_.close(cancelled);
            }
        });
    }

    void read() {
        deadline_ = Clock::now() + reading_time;
        parser_.emplace();
        parser_->header_limit(Limits::header);
        parser_->body_limit(Limits::body);
        http::async_read(socket_, buffer_, *parser_,
                         [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
                             self->take_request(error);
                         });
    }

    void take_request(ErrorCode error) {
        deadline_ = Clock::now() + writing_time;
        stays_open_ = !error && parser_->get().keep_alive();
        if (!error) {
            route(parser_->get());
        } else if (error == http::error::body_limit || error == http::error::header_limit ||
                   error == http::error::buffer_overflow) {
            answer(Answer::of({Denial::too_large}));
        } else if (error.category() == ErrorCode(http::error::bad_method).category() &&
                   error != http::error::end_of_stream && error != http::error::partial_message) {
            answer(Answer::of({Denial::malformed, "That is not an HTTP request."}));
        }
    }

    void route(const Request& request) {
        const Date now = current_date();
        const std::string address =
            front_.trusts_proxy ? forwarded_address(request).value_or(address_) : address_;
        std::string_view path = request.target().substr(0, request.target().find('?'));
        path.remove_prefix(path.starts_with(front_.folder) ? front_.folder.size()
                           : path.starts_with('/')         ? 1
                                                           : 0);
        const Site::File* const file = front_.site.find(path);
        if (!front_.service.admits(address, now)) {
            answer(Answer::of({Denial::too_many}));
        } else if (!path.empty() && front_.folder == '/' + std::string(path) + '/') {
            Response response(http::status::moved_permanently, request.version());
            response.set(http::field::location, front_.folder);
            write(std::move(response));
        } else if (file == nullptr) {
            front_.service.handle({request.method_string(), path,
                                   request[http::field::authorization], request.body(), address},
                                  shared_from_this(), now);
        } else if (request.method() == http::verb::get || request.method() == http::verb::head) {
            write(response_with(*file, request));
        } else {
            answer(Answer::of({Denial::wrong_method}));
        }
    }

    void write(Response response) {
        response_ = std::move(response);
        response_.set("X-Content-Type-Options", "nosniff");
        stays_open_ = stays_open_ && parser_->get().version() == response_.version();
        response_.keep_alive(stays_open_);
        if (response_.result() != http::status::not_modified) {
            response_.prepare_payload();
        }
        if (parser_->get().method() == http::verb::head) {
            response_.body() = {};
        }
        http::async_write(socket_, response_,
                          [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
                              if (!error) {
                                  self->stays_open_ ? self->read() : self->hang_up();
                              }
                          });
    }

    /// Closing with bytes unread would reset the connection, and the answer could be lost.
    void hang_up() {
        ErrorCode ignored;
        socket_.shutdown(Socket::shutdown_send, ignored);
        deadline_ = Clock::now() + lingering_time;
        watch_deadline();
        buffer_.clear();
        drain();
    }

    void drain() {
        socket_.async_read_some(buffer_.prepare(Limits::header),
                                [self = shared_from_this()](ErrorCode error, std::size_t /*size*/) {
                                    if (!error) {
                                        self->drain();
                                    }
                                });
    }

    Socket socket_;
    std::string address_;
    Admission admission_;
    const Front& front_;
    asio::steady_timer timer_{socket_.get_executor()};
    Clock::time_point deadline_;
    boost::beast::flat_buffer buffer_{2 * Limits::header};
    std::optional<http::request_parser<http::string_body>> parser_;
    Answer answer_{};
    Response response_;
    bool stays_open_ = false;
};

} // namespace

void converse(Socket socket, std::string address, Admission admission, const Front& front) {
    std::make_shared<Connection>(std::move(socket), std::move(address), std::move(admission), front)
        ->start();
}

void turn_away(Socket socket) {
    static const std::string refusal = [] {
        const Answer answer = Answer::of({Denial::too_many, "There are too many connections."});
        Response response = response_with(answer);
        response.keep_alive(false);
        response.prepare_payload();
        std::ostringstream text;
        text << response.base() << answer.json;
        return text.str();
    }();
    ErrorCode ignored;
    std::array<char, Limits::header> unread{};
    socket.read_some(asio::buffer(unread), ignored);
    socket.write_some(asio::buffer(refusal), ignored);
}

} // namespace ttt::server
