// Takes each step of an export or an import once the one before it is done.
#include "store/transfer.hpp"

namespace ttt {
namespace {

Passage words_of(const Exchanged& done, bool with_paths) {
    Passage passage;
    for (const Notice& notice : done.notices) {
        passage.add(with_paths ? notice.with_path() : notice.with_name());
    }
    return passage;
}

} // namespace

Transfer::News Transfer::poll(bool downloads) {
    if (const Fetch state = wanted_ ? fetch_export_format() : Fetch::under_way;
        state != Fetch::under_way) {
        const auto [place, is_export] = *std::exchange(wanted_, std::nullopt);
        if (state == Fetch::failed) {
            return Done{notice::no_export_format};
        }
        if (is_export) {
            exporting_ = store_.export_to(place);
        } else {
            reading_ = store_.read_import(place);
        }
    }
    if (std::optional<Exchanged> report = exporting_.take()) {
        if (report->succeeded && downloads) {
            // Nothing tells a page whether its download arrived.
            report->notices.front().message = tr("{file} is ready to download.");
        }
        return Done{words_of(*report, !downloads),
                    report->succeeded ? report->notices.front().file : ""};
    }
    if (auto read = reading_.take()) {
        if (const auto* problem = std::get_if<Notice>(&*read)) {
            return Done{problem->with_name()};
        }
        return std::move(std::get<Import>(*read));
    }
    if (std::optional<Exchanged> report = importing_.take()) {
        return Done{words_of(*report, false)};
    }
    return {};
}

} // namespace ttt
