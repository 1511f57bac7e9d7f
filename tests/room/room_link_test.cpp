#include "room/link.hpp"
#include "room/qr_code.hpp"
#include "rules/notation.hpp"
#include "support/catch.hpp"

using namespace ttt;

namespace {

std::string link_in(const std::string& text) {
    const Opened opened = open_text(text);
    const auto* const link = std::get_if<RoomLink>(&opened);
    return link == nullptr ? "" : link->text();
}

std::optional<CodeFault::Kind> link_fault_in(const std::string& text) {
    const Opened opened = open_text(text);
    const auto* const fault = std::get_if<CodeFault>(&opened);
    return fault == nullptr ? std::nullopt : std::optional(fault->kind);
}

} // namespace

TEST_CASE("a room's link is found however it is passed on", "[room]") {
    const std::string clean = "https://play.example/ttt/#room-k7f2q9xw4m";
    const std::string twice = clean + " " + clean;
    for (const std::string& text : std::vector<std::string>{
             clean, " " + clean + "\r\n", "Play tic-tac-toe with me: " + clean + ".",
             "<" + clean + ">", "(" + clean + ")", "[join](" + clean + ")", "“" + clean + "”",
             "遊ぼう" + clean + "。", "\xEF\xBB\xBF" + clean, twice,
             "HTTPS://Play.Example/ttt/#ROOM-K7F2Q9XW4M", "play.example/ttt#room-k7f2q9xw4m",
             "https://play.example/ttt/index.html?fbclid=1#room-k7f2q9xw4m",
             "https://play.example/ttt/%23room-k7f2q9xw4m"}) {
        CAPTURE(text);
        CHECK(link_in(text) == clean);
    }
}

TEST_CASE("a link that is cut or ambiguous is refused with its cause", "[room]") {
    using enum CodeFault::Kind;
    CHECK(link_fault_in("https://play.example/#room-k7f2q") == room_cut_short);
    CHECK(link_fault_in("https://play.example/#room-k7f2q9xw4m…") == room_cut_short);
    CHECK(link_fault_in("https://a.example/#room-k7f2q9xw4m https://a.example/#room-a7f2q9xw4m") ==
          different_games);
    CHECK(link_fault_in("https://bank.example@evil.example/#room-k7f2q9xw4m") == no_address);
    CHECK(link_fault_in("file:///etc/#room-k7f2q9xw4m") == no_address);
    CHECK(link_fault_in("https://t.example/?u=a.example%23room-k7f2q9xw4m") == no_address);
    CHECK(link_in("#room-k7f2q9xw4m") == "#room-k7f2q9xw4m");
    CHECK(std::holds_alternative<SentGame>(open_text("https://play.example/#classic-x-519")));
}

TEST_CASE("a FEN is found as it is pasted, and a wrong one is named", "[room]") {
    const std::string fen = "9/9/9/9/4x4/9/9/9/9 o 1 e5";
    const Position wanted = game_of(RuleSet::ultimate, "55").position();
    for (const std::string& text :
         {fen, "position fen " + fen + "\r\n", "“" + fen + "”", "Look, on 1/2/27: " + fen + ".",
          std::string("9/9/9/9/4X4/9/9/9/9  O  1  E5")}) {
        CAPTURE(text);
        const Opened opened = open_text(text);
        CHECK((std::holds_alternative<Position>(opened) && std::get<Position>(opened) == wanted));
    }
    CHECK(std::get<CodeFault>(open_text("9/9/9/9/4x4/9/9 o 1 e5")).fen == PositionFault::row_count);
    CHECK(std::get<CodeFault>(open_text("9/9/9/9/4x4/9/9/9/9 x 1 e5")).fen ==
          PositionFault::last_mark);
}

TEST_CASE("a server's address has one form, and names one host", "[room]") {
    CHECK(server_address(" Play.Example ") == "https://play.example/");
    CHECK(server_address("192.168.1.20:8000") == "http://192.168.1.20:8000/");
    CHECK(server_address("localhost:8000/a b") == "http://localhost:8000/a%20b/");
    CHECK(server_address("http://[::1]:80/") == "http://[::1]:80/");
    for (const char* wrong : {"", "ftp://a.example", "https://", "https://a.example\\@b.example",
                              "https://а.example", "https://a.example:x", "a b"}) {
        CAPTURE(wrong);
        CHECK_FALSE(server_address(wrong));
    }
    CHECK(host_of("https://play.example:8443/ttt/") == "play.example:8443");
    CHECK(is_this_machine("http://127.0.0.1:8000/"));
    CHECK_FALSE(is_this_machine("http://127.0.0.1.example/"));
}

TEST_CASE("a QR code has its three corners, and a margin", "[room]") {
    const QrCode code("https://play.example/#room-k7f2q9xw4m");
    const auto has_edge = [&](int row, int column) {
        return std::ranges::any_of(code.runs, [&](const QrCode::Run& run) {
            return run.row == row && run.column == column && run.length == 7;
        });
    };
    const int far_side = code.side - QrCode::margin - 7;
    CHECK((has_edge(4, 4) && has_edge(4, far_side) && has_edge(far_side, 4)));
    CHECK(std::ranges::count(code.in_letters(), '\n') == (code.side + 1) / 2);
}
