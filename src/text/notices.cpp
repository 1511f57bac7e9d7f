#include "text/notices.hpp"

#include "text/console_words.hpp"

namespace ttt {
namespace {

namespace files = words::files;

Sentence sentence_for(const Notice& notice) {
    using Kind = Notice::Kind;
    switch (notice.kind) {
    case Kind::bad_value: return files::bad_value;
    case Kind::settings_unparsed: return files::settings_unparsed;
    case Kind::settings_too_large: return files::settings_too_large;
    case Kind::settings_unreadable: return files::settings_unreadable;
    case Kind::settings_set_aside: return files::settings_set_aside;
    case Kind::newer_version: return files::newer_version;
    case Kind::database_set_aside: return files::database_set_aside;
    case Kind::game_skipped: return files::game_skipped;
    case Kind::cannot_save: break;
    }
    return notice.file.empty() ? files::no_home : files::cannot_save;
}

std::string detail_of(const Notice& notice) {
    if (notice.kind != Notice::Kind::bad_value) {
        return notice.detail;
    }
    if (notice.range) {
        return say_in_full(files::whole_number, arg("least", notice.range->least),
                           arg("most", notice.range->most));
    }
    return say_in_full(notice.detail.empty() ? files::true_or_false : files::one_of,
                       arg("names", notice.detail));
}

} // namespace

std::string notice_text(const Notice& notice, PathStyle style) {
    const std::filesystem::path file =
        style == PathStyle::whole ? notice.file : notice.file.filename();
    return say_in_full(sentence_for(notice), arg("file", file.string()), arg("key", notice.key),
                       arg("line", notice.line), arg("detail", detail_of(notice)));
}

} // namespace ttt
