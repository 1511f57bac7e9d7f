// The options in a page's address, where a wrong one must not keep the game from opening.
#pragma once

#include "app/options.hpp"

namespace ttt {

struct Query {
    /// `arguments` are as on a command line, each with its value: "--rules=ultimate".
    static Query parse(std::span<const char* const> arguments, const Settings& saved);

    /// All that were right. Their moves are legal.
    Options options;
    /// Those of ours that were not, with commas between.
    std::string skipped;
};

} // namespace ttt
