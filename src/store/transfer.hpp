// An export or an import, one step at a time, so that no frame waits for it.
#pragma once

#include "store/store.hpp"

namespace ttt {

class Transfer {
public:
    struct Done {
        Passage words;
        /// Empty unless a file was written.
        std::filesystem::path exported{};
    };
    /// An import that has been read waits for `take_in`, once its namesakes are settled.
    using News = std::variant<std::monostate, Import, Done>;

    explicit Transfer(Store& store) : store_(store) {}

    void start_export(const std::filesystem::path& place) { wanted_ = {place, true}; }
    void start_import(const std::filesystem::path& file) { wanted_ = {file, false}; }
    void take_in(Import import) { importing_ = store_.take_in(std::move(import)); }

    bool is_busy() const {
        return wanted_ || exporting_.is_waiting() || reading_.is_waiting() ||
               importing_.is_waiting();
    }
    /// `downloads` says that a browser hands an exported file over, so that its path is of no use.
    News poll(bool downloads);

private:
    struct Wanted {
        std::filesystem::path place;
        bool is_export;
    };

    Store& store_;
    /// Until the browser has fetched what it takes.
    std::optional<Wanted> wanted_;
    Pending<Exchanged> exporting_;
    Pending<std::variant<Import, Notice>> reading_;
    Pending<Exchanged> importing_;
};

} // namespace ttt
