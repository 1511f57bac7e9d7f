// The game's name, in the colours of X and O.
#pragma once

#include "view/ui.hpp"

namespace ttt {

/// Its first word is in one colour and its last in the other; or its first and last third, in a
/// language that has one word for it.
View logo(Ui& ui, Align align);

} // namespace ttt
