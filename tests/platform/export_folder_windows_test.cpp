// Where an export goes on Windows.
#include "platform/system/transfer.hpp"
#include "support/catch.hpp"

TEST_CASE("an export goes to Documents", "[platform]") {
    CHECK(ttt::export_folder().filename() == "Documents");
    CHECK(std::filesystem::is_directory(ttt::export_folder()));
}
