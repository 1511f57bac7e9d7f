// Holds the source to docs/architecture.md.
#include "support/catch.hpp"
#include "support/process.hpp"

#include <iterator>
#include <map>
#include <set>
#include <sstream>

using namespace ttt::test;
namespace fs = std::filesystem;

namespace {

const fs::path sources = TTT_SOURCE_DIR "/src";

/// The words of a folder's entry in src/CMakeLists.txt; none for a folder that has no entry.
std::set<std::string> entry_of(const std::string& folder) {
    const std::string list = read_file(sources / "CMakeLists.txt");
    const std::size_t start = std::min(list.find("ttt_folder(" + folder + " "), list.size());
    std::istringstream entry(list.substr(start, list.find(')', start) - start));
    return {std::istream_iterator<std::string>(entry), {}};
}

std::string folder_of(const fs::path& file) {
    return file.lexically_relative(sources).begin()->string();
}

void each_line(const std::function<void(const fs::path&, const std::string&)>& inspect) {
    for (const auto& entry : fs::recursive_directory_iterator(sources)) {
        if (entry.path().extension().string().ends_with("pp")) {
            for (const std::string& line : lines_of(read_file(entry.path()))) {
                CAPTURE(entry.path(), line);
                inspect(entry.path(), line);
            }
        }
    }
}

} // namespace

TEST_CASE("each folder is known, and includes only what its entry allows", "[app]") {
    int includes = 0;
    each_line([&](const fs::path& file, const std::string& line) {
        if (!line.starts_with("#include ")) {
            return;
        }
        const std::string folder = folder_of(file);
        const std::set<std::string> allowed = entry_of(folder);
        const std::string other = line.substr(10, line.find_first_of("/_.") - 10);
        EXPECT(!allowed.empty());
        if (line[9] == '"') {
            EXPECT(other == folder || allowed.contains(other));
            ++includes;
        } else if (other.starts_with("SDL") || other == "epoxy") {
            EXPECT(contains(" gfx audio platform app ", " " + folder + " "));
        }
    });
    CHECK(includes > 100);
}

TEST_CASE("scenes name no rule set, and only a system's own files use its headers", "[app]") {
    each_line([](const fs::path& file, const std::string& line) {
        EXPECT(folder_of(file) != "scenes" ||
               !(contains(line, "= RuleSet::") || contains(line, "case RuleSet::")));
        EXPECT(file.stem().string().ends_with("posix") ||
               !(contains(line, "<unistd.h>") || contains(line, "<sys/")));
    });
}

// In GCC 12 these share a wait that, with no futex, reads its value before it takes its lock.
TEST_CASE("no thread waits in a way that can miss its wake-up on Windows", "[app]") {
    each_line([](const fs::path& file, const std::string& line) {
        for (const char* wait :
             {"stop_callback", "condition_variable_any", "<semaphore>", "<latch>", "<barrier>"}) {
            EXPECT(file.stem().string().ends_with("_web") || !contains(line, wait));
        }
    });
}

TEST_CASE("no two test files share a name, by which each is run", "[app]") {
    std::set<fs::path> names;
    for (const auto& entry : fs::recursive_directory_iterator(TTT_SOURCE_DIR "/tests")) {
        if (entry.path().string().ends_with("_test.cpp")) {
            CAPTURE(entry.path());
            CHECK(names.insert(entry.path().filename()).second);
            CHECK(entry.path().parent_path().parent_path().filename() == "tests");
        }
    }
}

TEST_CASE("no folder has more than thirty files", "[app]") {
    std::map<fs::path, int> files;
    for (const auto& entry : fs::recursive_directory_iterator(sources)) {
        CAPTURE(entry.path());
        CHECK((!entry.is_regular_file() || ++files[entry.path().parent_path()] <= 30));
    }
}

TEST_CASE("no scene computes a rectangle, or asks whether a game is by link", "[app]") {
    each_line([](const fs::path& file, const std::string& line) {
        for (const char* sign : {".cut_top", ".cut_left", ".inset(", "Rect::", "Rect{",
                                 "is_by_link", "is_between_two"}) {
            EXPECT(folder_of(file) != "scenes" || !contains(line, sign));
        }
    });
}
