#pragma once

#include "support/process.hpp"
#include "text/catalogue.hpp"

namespace ttt::test {

/// Speaks one of the catalogues that tests/CMakeLists.txt builds, for as long as it lives.
struct Language {
    explicit Language(const std::string& name) {
        use_catalogue(read_file(TTT_CATALOGUE_DIR "/" + name + ".mo"));
    }
    Language(const Language&) = delete;
    Language& operator=(const Language&) = delete;
    ~Language() { use_catalogue({}); }
};

} // namespace ttt::test
