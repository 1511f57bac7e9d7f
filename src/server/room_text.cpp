// The first line is cells with tabs between them. docs/server.md lists them.
#include "server/room_text.hpp"

#include "base/number.hpp"
#include "format/rows.hpp"
#include "room/json.hpp"
#include "rules/notation.hpp"

namespace ttt::server {
namespace {

constexpr std::string_view format_version = "1";
constexpr std::string_view left = "left,";
constexpr std::size_t cells_of_a_place = 3;

} // namespace

std::string text_of(const Room& room, std::string_view state_json) {
    Row row =
        row_of_cells({format_version, std::to_string(room.played_at.time_since_epoch().count())});
    for (const Room::Place& place : room.places.values) {
        std::string servers;
        for (const ServerId server : place.servers) {
            servers.append(std::to_string(static_cast<std::int64_t>(server))).append(",");
        }
        std::string offers;
        for (const Offer offer : every<Offer>()) {
            offers += place.has_offered[offer] ? std::string(name_of(offer)) + ',' : "";
        }
        add_cell(row, place.key);
        add_cell(row, servers);
        add_cell(row, offers.append(place.has_left ? left : ""));
    }
    return row.append("\n").append(state_json);
}

std::optional<Room> room_in(std::string_view text) try {
    const std::size_t line_end = text.find('\n');
    const std::vector<std::string_view> cells =
        cells_of(text.substr(0, line_end), 2 + enum_count<Mark> * cells_of_a_place);
    const std::optional<std::int64_t> played_at = parse_number<std::int64_t>(cells[1]);
    if (cells[0] != format_version || !played_at) {
        return std::nullopt;
    }
    Room room{.state = answer_in(text.substr(line_end + 1)).state,
              .played_at = Date(std::chrono::milliseconds(*played_at))};
    room.state.time_left.reset();
    for (const Mark mark : every<Mark>()) {
        const std::span own = std::span(cells).subspan(2 + index_of(mark) * cells_of_a_place);
        Room::Place& place = room.places[mark];
        place.key = own[0];
        place.has_left = own[2].ends_with(left);
        for (std::string_view servers = own[1]; !servers.empty();) {
            if (const auto id = parse_number<std::int64_t>(take_word(servers))) {
                place.servers.insert(ServerId{*id});
            }
        }
        for (const Offer offer : every<Offer>()) {
            place.has_offered[offer] = own[2].find(name_of(offer)) != std::string_view::npos;
        }
    }
    return room;
} catch (const BadJson&) {
    return std::nullopt;
}

} // namespace ttt::server
