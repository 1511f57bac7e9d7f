// Requests through libcurl, on one thread. Linking it would load thirty libraries at each launch,
// so it is opened when it is first needed.
#include "live/courier.hpp"

#include "room/link.hpp"

#include <curl/curl.h>

#include <cstdlib>
#include <map>
#include <thread>

#include <dlfcn.h>

namespace ttt {
namespace {

struct Curl {
    void* find(const char* name) {
        void* const found = library == nullptr ? nullptr : ::dlsym(library, name);
        is_whole = is_whole && found != nullptr;
        return found;
    }

    void* library = ::dlopen("libcurl.so.4", RTLD_NOW | RTLD_LOCAL);
    bool is_whole = true;

// NOLINTBEGIN(bugprone-macro-parentheses): it makes a declaration.
#define TTT_FROM_CURL(name)                                                                        \
    decltype(&curl_##name) name = reinterpret_cast<decltype(&curl_##name)>(find("curl_" #name))
    // NOLINTEND(bugprone-macro-parentheses)
    TTT_FROM_CURL(easy_init);
    TTT_FROM_CURL(easy_setopt);
    TTT_FROM_CURL(easy_getinfo);
    TTT_FROM_CURL(easy_cleanup);
    TTT_FROM_CURL(slist_append);
    TTT_FROM_CURL(slist_free_all);
    TTT_FROM_CURL(multi_init);
    TTT_FROM_CURL(multi_add_handle);
    TTT_FROM_CURL(multi_remove_handle);
    TTT_FROM_CURL(multi_perform);
    TTT_FROM_CURL(multi_info_read);
    TTT_FROM_CURL(multi_poll);
    TTT_FROM_CURL(multi_wakeup);
    TTT_FROM_CURL(multi_cleanup);
#undef TTT_FROM_CURL
};

const Curl& curl() {
    static const Curl loaded;
    return loaded;
}

std::optional<Outage> outage_of(CURLcode code) {
    switch (code) {
    case CURLE_OK: return std::nullopt;
    case CURLE_COULDNT_RESOLVE_HOST: return Outage::no_such_host;
    case CURLE_OPERATION_TIMEDOUT: return Outage::no_answer;
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE: return Outage::bad_certificate;
    case CURLE_UNSUPPORTED_PROTOCOL:
    case CURLE_WEIRD_SERVER_REPLY: return Outage::not_a_server;
    default: return Outage::unreachable;
    }
}

class CurlTransfer {
public:
    CurlTransfer(CURLM* all, const WebRequest& request, std::shared_ptr<Inbox> inbox)
        : all_(all), inbox_(std::move(inbox)) {
        set(CURLOPT_URL, request.url.c_str());
        set(CURLOPT_WRITEFUNCTION, &CurlTransfer::take_bytes);
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_PRIVATE, this);
        set(CURLOPT_NOSIGNAL, 1L);
        // Otherwise hanging up would wait for a name that is still being looked up.
        set(CURLOPT_QUICK_EXIT, 1L);
        // With HTTP/2 a retry would share the dead connection that it is to replace.
        set(CURLOPT_HTTP_VERSION, static_cast<long>(CURL_HTTP_VERSION_1_1));
        if (is_this_machine(request.url)) {
            set(CURLOPT_NOPROXY, "*");
        }
        if (const char* const authorities = std::getenv("SSL_CERT_FILE")) {
            set(CURLOPT_CAINFO, authorities);
        }
        if (!request.secret.empty()) {
            add_header("Authorization: Bearer " + request.secret);
        }
        if (request.body) {
            add_header("Content-Type: application/json");
            set(CURLOPT_COPYPOSTFIELDS, request.body->c_str());
        }
        set(CURLOPT_HTTPHEADER, headers_);
        curl().multi_add_handle(all_, handle_);
    }
    CurlTransfer(const CurlTransfer&) = delete;
    CurlTransfer& operator=(const CurlTransfer&) = delete;
    ~CurlTransfer() {
        curl().multi_remove_handle(all_, handle_);
        curl().easy_cleanup(handle_);
        curl().slist_free_all(headers_);
    }

    void end(CURLcode code) { inbox_->add({status(), "", true, outage_of(code)}); }

private:
    template <class Value>
    void set(CURLoption option, Value value) {
        (curl().easy_setopt)(handle_, option, value);
    }
    void add_header(const std::string& line) {
        headers_ = curl().slist_append(headers_, line.c_str());
    }

    int status() const {
        long code = 0;
        (curl().easy_getinfo)(handle_, CURLINFO_RESPONSE_CODE, &code);
        return static_cast<int>(code);
    }

    static std::size_t take_bytes(char* bytes, std::size_t /*one*/, std::size_t size, void* own) {
        const auto& self = *static_cast<CurlTransfer*>(own);
        self.inbox_->add({self.status(), std::string(bytes, size)});
        return size;
    }

    CURLM* all_;
    std::shared_ptr<Inbox> inbox_;
    CURL* handle_ = curl().easy_init();
    curl_slist* headers_ = nullptr;
};

class CurlCourier final : public Courier {
public:
    using Courier::Courier;
    CurlCourier(const CurlCourier&) = delete;
    CurlCourier& operator=(const CurlCourier&) = delete;
    ~CurlCourier() override {
        if (thread_.joinable()) {
            post([this] { is_closing_ = true; });
            thread_.join();
        }
    }

private:
    Cancel start(const WebRequest& request, std::shared_ptr<Inbox> inbox) override {
        const int number = ++calls_;
        post([this, number, request, inbox = std::move(inbox)] {
            if (all_ == nullptr) {
                inbox->end(Outage::no_library);
            } else {
                transfers_.try_emplace(number, all_, request, inbox);
            }
        });
        if (!thread_.joinable()) {
            thread_ = std::thread([this] { run(); });
        }
        return [this, number] { post([this, number] { transfers_.erase(number); }); };
    }

    void post(std::function<void()> job) {
        const std::scoped_lock lock(mutex_);
        jobs_.push_back(std::move(job));
        if (all_ != nullptr) {
            curl().multi_wakeup(all_);
        }
    }

    void run() {
        if (curl().is_whole) {
            const std::scoped_lock lock(mutex_);
            all_ = curl().multi_init();
        }
        for (do_jobs(); !is_closing_; do_jobs()) {
            if (all_ == nullptr) {
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
            } else {
                transfer();
            }
        }
        transfers_.clear();
        if (const std::scoped_lock lock(mutex_); all_ != nullptr) {
            curl().multi_cleanup(std::exchange(all_, nullptr));
        }
    }

    void do_jobs() {
        std::unique_lock lock(mutex_);
        const std::vector<std::function<void()>> jobs = std::exchange(jobs_, {});
        lock.unlock();
        for (const std::function<void()>& job : jobs) {
            job();
        }
    }

    void transfer() {
        constexpr int longest_sleep_ms = 60'000;
        int count = 0;
        curl().multi_perform(all_, &count);
        while (const CURLMsg* const done = curl().multi_info_read(all_, &count)) {
            void* own = nullptr;
            (curl().easy_getinfo)(done->easy_handle, CURLINFO_PRIVATE, &own);
            static_cast<CurlTransfer*>(own)->end(done->data.result);
        }
        curl().multi_poll(all_, nullptr, 0, longest_sleep_ms, nullptr);
    }

    int calls_ = 0;
    std::mutex mutex_;
    std::vector<std::function<void()>> jobs_;
    /// Only the thread changes these three.
    CURLM* all_ = nullptr;
    std::map<int, CurlTransfer> transfers_;
    bool is_closing_ = false;
    std::thread thread_;
};

} // namespace

std::unique_ptr<Courier> system_courier(std::function<void()> wake) {
    return std::make_unique<CurlCourier>(std::move(wake));
}

} // namespace ttt
