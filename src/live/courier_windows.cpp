// Requests through WinHTTP, which calls back on threads of its own.
#include "live/courier.hpp"

#include "base/api_windows.hpp"

#include <winhttp.h>

namespace ttt {
namespace {

using InternetHandle = std::unique_ptr<void, windows::Releaser<WinHttpCloseHandle>>;

Outage outage_of(DWORD error) {
    switch (error) {
    case ERROR_WINHTTP_NAME_NOT_RESOLVED: return Outage::no_such_host;
    case ERROR_WINHTTP_TIMEOUT: return Outage::no_answer;
    case ERROR_WINHTTP_SECURE_FAILURE:
    case ERROR_WINHTTP_SECURE_CHANNEL_ERROR:
    case ERROR_WINHTTP_SECURE_INVALID_CA:
    case ERROR_WINHTTP_SECURE_CERT_CN_INVALID:
    case ERROR_WINHTTP_SECURE_CERT_DATE_INVALID: return Outage::bad_certificate;
    default: return Outage::unreachable;
    }
}

class Exchange : public std::enable_shared_from_this<Exchange> {
public:
    explicit Exchange(std::shared_ptr<Inbox> inbox) : inbox_(std::move(inbox)) {}

    void start(HINTERNET session, const WebRequest& request) {
        const std::scoped_lock lock(mutex_);
        if (!open(session, request)) {
            inbox_->end(outage_of(GetLastError()));
            return;
        }
        std::string headers = request.body ? "Content-Type: application/json\r\n" : "";
        headers += request.secret.empty() ? "" : "Authorization: Bearer " + request.secret + "\r\n";
        headers_ = windows::to_utf16(headers);
        body_ = request.body.value_or("");
        const auto size = static_cast<DWORD>(body_.size());
        check(WinHttpSendRequest(request_.get(), headers_.empty() ? nullptr : headers_.c_str(),
                                 static_cast<DWORD>(headers_.size()), body_.data(), size, size,
                                 reinterpret_cast<DWORD_PTR>(this)));
    }

    void cancel() {
        std::unique_lock lock(mutex_);
        // Closing may wait for a callback, which may be waiting for the lock.
        const InternetHandle closing = std::move(request_);
        lock.unlock();
    }

private:
    bool open(HINTERNET session, const WebRequest& request) {
        const std::wstring url = windows::to_utf16(request.url);
        URL_COMPONENTS parts{};
        parts.dwStructSize = sizeof parts;
        parts.dwHostNameLength = parts.dwUrlPathLength = static_cast<DWORD>(-1);
        if (WinHttpCrackUrl(url.c_str(), 0, 0, &parts) == FALSE) {
            return false;
        }
        const std::wstring host(parts.lpszHostName, parts.dwHostNameLength);
        connection_.reset(WinHttpConnect(session, host.c_str(), parts.nPort, 0));
        const DWORD security = parts.nScheme == INTERNET_SCHEME_HTTPS ? WINHTTP_FLAG_SECURE : 0;
        request_.reset(WinHttpOpenRequest(connection_.get(), request.body ? L"POST" : L"GET",
                                          parts.lpszUrlPath, nullptr, nullptr, nullptr,
                                          security | WINHTTP_FLAG_ESCAPE_DISABLE));
        DWORD unwanted =
            WINHTTP_DISABLE_REDIRECTS | WINHTTP_DISABLE_COOKIES | WINHTTP_DISABLE_AUTHENTICATION;
        auto context = reinterpret_cast<DWORD_PTR>(this);
        if (!request_ ||
            WinHttpSetOption(request_.get(), WINHTTP_OPTION_DISABLE_FEATURE, &unwanted,
                             sizeof unwanted) == FALSE ||
            WinHttpSetOption(request_.get(), WINHTTP_OPTION_CONTEXT_VALUE, &context,
                             sizeof context) == FALSE) {
            return false;
        }
        until_closed_ = shared_from_this();
        WinHttpSetStatusCallback(
            request_.get(), &Exchange::on_status,
            WINHTTP_CALLBACK_FLAG_ALL_COMPLETIONS | WINHTTP_CALLBACK_FLAG_HANDLES, 0);
        return true;
    }

    static void CALLBACK on_status(HINTERNET /*handle*/, DWORD_PTR context, DWORD status,
                                   void* detail, DWORD size) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how WinHTTP hands it back.
        auto* const exchange = reinterpret_cast<Exchange*>(context);
        const std::shared_ptr<Exchange> self = exchange->shared_from_this();
        const std::scoped_lock lock(self->mutex_);
        if (status == WINHTTP_CALLBACK_STATUS_HANDLE_CLOSING) {
            self->until_closed_.reset();
        } else if (self->request_) {
            self->go_on(status, detail, size);
        }
    }

    void go_on(DWORD status, const void* detail, DWORD size) {
        switch (status) {
        case WINHTTP_CALLBACK_STATUS_SENDREQUEST_COMPLETE:
            check(WinHttpReceiveResponse(request_.get(), nullptr));
            break;
        case WINHTTP_CALLBACK_STATUS_HEADERS_AVAILABLE: pass_on({status_code()}); break;
        case WINHTTP_CALLBACK_STATUS_DATA_AVAILABLE:
            read(*static_cast<const DWORD*>(detail));
            break;
        case WINHTTP_CALLBACK_STATUS_READ_COMPLETE:
            pass_on({0, std::string(buffer_.data(), size), size == 0});
            break;
        case WINHTTP_CALLBACK_STATUS_REQUEST_ERROR:
            inbox_->end(outage_of(static_cast<const WINHTTP_ASYNC_RESULT*>(detail)->dwError));
            break;
        default: break;
        }
    }

    /// It asks how much there is, since a plain read would wait until the buffer was full.
    void pass_on(const Delivery& delivery) {
        inbox_->add(delivery);
        if (!delivery.is_over) {
            check(WinHttpQueryDataAvailable(request_.get(), nullptr));
        }
    }

    void read(DWORD available) {
        if (available == 0) {
            inbox_->end();
        } else {
            check(WinHttpReadData(request_.get(), buffer_.data(),
                                  std::min(available, static_cast<DWORD>(buffer_.size())),
                                  nullptr));
        }
    }

    int status_code() const {
        DWORD code = 0;
        DWORD size = sizeof code;
        WinHttpQueryHeaders(request_.get(), WINHTTP_QUERY_STATUS_CODE | WINHTTP_QUERY_FLAG_NUMBER,
                            nullptr, &code, &size, nullptr);
        return static_cast<int>(code);
    }

    void check(BOOL succeeded) {
        if (succeeded == FALSE) {
            inbox_->end(outage_of(GetLastError()));
        }
    }

    std::shared_ptr<Inbox> inbox_;
    /// A callback may come from within the call that asked for it.
    std::recursive_mutex mutex_;
    std::shared_ptr<Exchange> until_closed_;
    InternetHandle connection_;
    InternetHandle request_;
    std::wstring headers_;
    std::string body_;
    std::array<char, 8192> buffer_{};
};

class WinHttpCourier final : public Courier {
public:
    using Courier::Courier;

private:
    Cancel start(const WebRequest& request, std::shared_ptr<Inbox> inbox) override {
        if (!session_) {
            session_.reset(WinHttpOpen(L"tictactoe", WINHTTP_ACCESS_TYPE_AUTOMATIC_PROXY, nullptr,
                                       nullptr, WINHTTP_FLAG_ASYNC));
        }
        const auto exchange = std::make_shared<Exchange>(std::move(inbox));
        exchange->start(session_.get(), request);
        return [exchange] { exchange->cancel(); };
    }

    InternetHandle session_;
};

} // namespace

std::unique_ptr<Courier> system_courier(std::function<void()> wake) {
    return std::make_unique<WinHttpCourier>(std::move(wake));
}

} // namespace ttt
