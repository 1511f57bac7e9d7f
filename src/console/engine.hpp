// `tictactoe engine`: the Ultimate search behind the Universal Game Interface.
#pragma once

#include <istream>
#include <ostream>

namespace ttt {

/// Returns on `quit`, once `out` has failed, or at the end of input when all has been answered.
void run_engine(std::istream& in, std::ostream& out);

} // namespace ttt
