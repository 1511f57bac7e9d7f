// A link as a square of dots, for the camera of someone in the same room.
#pragma once

#include <string>
#include <vector>

namespace ttt {

struct QrCode {
    /// A reader needs so many light dots all round it.
    static constexpr int margin = 4;

    /// Dark dots that are side by side in one row.
    struct Run {
        int row;
        int column;
        int length;
    };

    explicit QrCode(const std::string& text);

    /// For a terminal, in black on white whatever its own colours are.
    std::string in_letters() const;

    /// In dots, with the margin. The runs count from its corner.
    int side;
    std::vector<Run> runs;
};

} // namespace ttt
