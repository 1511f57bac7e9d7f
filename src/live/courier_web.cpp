// Requests through the browser's fetch, in web/page/courier.js.
#include "live/courier.hpp"

#include "base/page_web.hpp"

#include <emscripten/bind.h>

#include <map>

namespace ttt {
namespace {

std::map<int, std::shared_ptr<Inbox>> inboxes;

class FetchCourier final : public Courier {
public:
    using Courier::Courier;

private:
    Cancel start(const WebRequest& request, std::shared_ptr<Inbox> inbox) override {
        const int number = page::part("courier").call<int>(
            "start", request.url, request.body.value_or(""), request.secret);
        inboxes[number] = std::move(inbox);
        return [number] {
            inboxes.erase(number);
            page::part("courier").call<void>("cancel", number);
        };
    }
};

/// A page is not told why a request has failed.
void take_delivery(int number, int status, const std::string& bytes, const std::string& state) {
    if (const auto found = inboxes.find(number); found != inboxes.end()) {
        const Fetch fetch = page::fetch_state(state);
        found->second->add(
            {status, bytes, fetch != Fetch::under_way,
             fetch == Fetch::failed ? std::optional(Outage::unreachable) : std::nullopt});
    }
}

} // namespace

std::unique_ptr<Courier> system_courier(std::function<void()> wake) {
    return std::make_unique<FetchCourier>(std::move(wake));
}

EMSCRIPTEN_BINDINGS(courier) {
    emscripten::function("takeDelivery", take_delivery);
}

} // namespace ttt
