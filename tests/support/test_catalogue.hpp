#pragma once

#include "support/process.hpp"
#include "text/catalogue.hpp"

namespace ttt::test {

/// Speaks one of the catalogues that tests/CMakeLists.txt builds, for as long as it lives.
struct TestCatalogue {
    explicit TestCatalogue(const std::string& name) {
        use_catalogue(read_file(TTT_CATALOGUE_DIR "/" + name + ".mo"));
    }
    TestCatalogue(const TestCatalogue&) = delete;
    TestCatalogue& operator=(const TestCatalogue&) = delete;
    ~TestCatalogue() { use_catalogue({}); }
};

} // namespace ttt::test
