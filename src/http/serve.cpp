// Wires the sockets to the service, and the service to the store's thread.
#include "http/serve.hpp"

#include "http/connection.hpp"
#include "http/machine.hpp"
#include "room/link.hpp"
#include "room/qr_code.hpp"
#include "server/desk.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>

#include <iostream>

namespace ttt::server {
namespace {

using namespace std::chrono_literals;
using asio::ip::tcp;
using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;

template <class Work>
auto or_fail(const std::string& what, Work work) {
    try {
        return work();
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error("cannot " + what + ": " + error.code().message());
    } catch (const std::runtime_error& error) {
        throw std::runtime_error("cannot " + what + ": " + error.what());
    }
}

std::string url_of(const asio::ip::address& address, std::uint16_t port) {
    const std::string host = address.is_unspecified() ? "127.0.0.1" : address.to_string();
    return "http://" + (host.find(':') == host.npos ? host : '[' + host + ']') + ':' +
           std::to_string(port) + '/';
}

class Server {
public:
    explicit Server(const ServerOptions& options) : options_(options) {}

    void run() {
        asio::signal_set signals(io_, SIGINT, SIGTERM);
        signals.async_wait([this](ErrorCode /*error*/, int /*signal*/) { io_.stop(); });
        announce();
        accept();
        tick();
        io_.run();

        // What has been stored is still answered.
        acceptor_.close();
        desk_.close();
        io_.restart();
        io_.run_for(50ms);
    }

private:
    Site read_site() const {
        return or_fail("serve " + options_.site.string(),
                       [this] { return options_.site.empty() ? Site() : Site(options_.site); });
    }

    Acceptor listen() {
        const std::string port = std::to_string(options_.port);
        return or_fail("listen on " + options_.host + ", port " + port, [&] {
            return Acceptor(io_,
                            tcp::resolver(io_).resolve(options_.host, port).begin()->endpoint());
        });
    }

    std::unique_ptr<RoomStore> open_store() {
        if (options_.store.find("://") == std::string::npos) {
            return or_fail("keep rooms in " + options_.store,
                           [this] { return open_sqlite_store(options_.store); });
        }
        const auto on_change = [this](const std::optional<std::string>& room) {
            asio::post(io_, [this, room] { service_.note_change(room, current_date()); });
        };
        // Its URL may have a password in it.
        return or_fail("reach Redis", [&] { return open_redis_store(options_.store, on_change); });
    }

    std::string household_url() const {
        const tcp::endpoint local = acceptor_.local_endpoint();
        if (!local.address().is_unspecified()) {
            return local.address().is_loopback() ? "" : url_of(local.address(), local.port());
        }
        const std::optional<std::string> address = household_address();
        return address ? url_of(asio::ip::make_address(*address), local.port()) : "";
    }

    std::string folder() const {
        const std::string& url = options_.public_url;
        return url.empty() ? "/" : url.substr(url.find('/', url.find("//") + 2));
    }

    void announce() const {
        const tcp::endpoint local = acceptor_.local_endpoint();
        std::cout << "listening " << url_of(local.address(), local.port()) << '\n';
        if (!local.address().is_loopback()) {
            const std::string url =
                options_.public_url.empty() ? household_url() : options_.public_url;
            std::cout << (url.empty() ? "This machine is on no network yet.\n"
                                      : "Others can open " + url + '\n' + QrCode(url).in_letters());
        }
        std::cout << std::flush;
    }

    void accept() {
        acceptor_.async_accept([this](ErrorCode error, Socket socket) {
            // Otherwise the next tick tries again.
            is_accepting_ = !error;
            if (!error) {
                admit(std::move(socket));
                accept();
            }
        });
    }

    void admit(Socket socket) {
        ErrorCode gone;
        const std::string address = party_of(socket.remote_endpoint(gone).address());
        socket.set_option(tcp::no_delay(true), gone);
        socket.non_blocking(true, gone);
        // Each stream has a second connection beside it, for the moves.
        const bool has_too_many =
            !options_.trusts_proxy && connections_.of(address) > 2 * options_.limits.streams;
        if (gone || has_too_many || connections_.total() >= most_connections_) {
            turn_away(std::move(socket));
            return;
        }
        connections_.add(address);
        Admission admission(nullptr,
                            [this, address](void* /*none*/) { connections_.remove(address); });
        converse(std::move(socket), address, std::move(admission), front_);
    }

    void tick() {
        service_.tick(current_date());
        if (acceptor_.is_open() && !std::exchange(is_accepting_, true)) {
            accept();
        }
        ticker_.expires_after(200ms);
        ticker_.async_wait([this](ErrorCode /*error*/) { tick(); });
    }

    static constexpr std::size_t spare_files = 32;

    const ServerOptions& options_;
    std::size_t most_connections_ =
        std::min(options_.limits.connections, most_open_files() - spare_files);
    /// Before all that can hold a connection.
    Census connections_;
    asio::io_context io_{1};
    Site site_ = read_site();
    std::unique_ptr<RoomStore> store_ = open_store();
    Acceptor acceptor_ = listen();
    bool is_accepting_ = true;
    asio::steady_timer ticker_{io_};
    Service service_{options_.limits,
                     {options_.public_url, household_url()},
                     [this](Errand errand) { desk_.submit(std::move(errand)); }};
    Front front_{service_, site_, folder(), options_.trusts_proxy};
    Clerk clerk_{*store_, options_.limits.rooms, std::cerr};
    Desk desk_{clerk_, [this](Batch batch) {
                   asio::post(io_, [this, done = std::move(batch)] {
                       service_.take(done, current_date());
                   });
               }};
};

} // namespace

void serve(const ServerOptions& options) {
    Server(options).run();
}

} // namespace ttt::server
