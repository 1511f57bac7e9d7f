// Takes each step of an export or an import once the one before it is done.
#include "store/transfer.hpp"

namespace ttt {

Transfer::News Transfer::poll() {
    if (const Fetch state = wanted_ ? fetch_export_format() : Fetch::under_way;
        state != Fetch::under_way) {
        const auto [place, is_export] = *std::exchange(wanted_, std::nullopt);
        if (state == Fetch::failed) {
            return Exchanged{false, {{notice::no_export_format}}};
        }
        if (is_export) {
            exporting_ = store_.export_to(place);
        } else {
            reading_ = store_.read_import(place);
        }
    }
    if (std::optional<Exchanged> report = exporting_.take()) {
        return Exported{std::move(*report)};
    }
    if (auto read = reading_.take()) {
        if (const auto* problem = std::get_if<Notice>(&*read)) {
            return Exchanged{false, {*problem}};
        }
        return std::move(std::get<Import>(*read));
    }
    if (std::optional<Exchanged> report = importing_.take()) {
        return std::move(*report);
    }
    return {};
}

} // namespace ttt
