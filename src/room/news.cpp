// Compares two states of a room.
#include "room/news.hpp"

#include "room/request.hpp"

namespace ttt {

std::vector<RoomNews> news_between(const std::optional<RoomState>& before, const RoomState& after,
                                   std::optional<Mark> seat) {
    using enum RoomNews::Kind;
    std::vector<RoomNews> news;
    for (const Mark mark : every<Mark>()) {
        const auto add_if = [&](bool is_so, RoomNews::Kind kind) {
            if (is_so) {
                news.push_back({kind, mark});
            }
        };
        const Guest was = before ? before->guest(mark) : Guest{};
        const Guest& is = after.guest(mark);
        add_if(before && is.emote && is.emotes > was.emotes, emoted);
        if (!seat || mark == seat) {
            continue;
        }
        const bool is_same_ply = before && Ply::of(*before).is_now_in(after);
        add_if(is.is_present != was.is_present, is.is_present ? came : left);
        add_if(is.offer && (is.offer != was.offer || !is_same_ply), offered);
        add_if(is_same_ply && before->guest(*seat).offer && !after.guest(*seat).offer, declined);
        add_if(is.wants_rematch && !was.wants_rematch, wants_rematch);
    }
    return news;
}

} // namespace ttt
