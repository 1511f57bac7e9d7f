#pragma once

#include <istream>
#include <ostream>

namespace ttt {

/// `tictactoe engine`: the Ultimate search behind the Universal Game Interface. Returns on `quit`,
/// or at the end of input once the last search has answered.
void run_engine(std::istream& in, std::ostream& out);

} // namespace ttt
