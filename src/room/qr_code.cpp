// Turns the library's dots into runs, and those into half blocks.
#include "room/qr_code.hpp"

#include <qrcodegen.hpp>

#include <array>

namespace ttt {

QrCode::QrCode(const std::string& text) {
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    side = code.getSize() + 2 * margin;
    for (int row = 0; row < code.getSize(); ++row) {
        for (int column = 0; column < code.getSize(); ++column) {
            if (code.getModule(column, row) && code.getModule(column - 1, row)) {
                ++runs.back().length;
            } else if (code.getModule(column, row)) {
                runs.push_back({row + margin, column + margin, 1});
            }
        }
    }
}

std::string QrCode::in_letters() const {
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    const auto width = static_cast<std::size_t>(side);
    std::vector halves((width + 1) / 2, std::vector<std::size_t>(width));
    for (const auto& [row, column, length] : runs) {
        for (int dot = column; dot < column + length; ++dot) {
            halves[static_cast<std::size_t>(row / 2)][static_cast<std::size_t>(dot)] +=
                row % 2 == 0 ? 1 : 2;
        }
    }
    std::string text;
    for (const std::vector<std::size_t>& line : halves) {
        text += "\x1b[30;107m";
        for (const std::size_t block : line) {
            text += blocks.at(block);
        }
        text += "\x1b[0m\n";
    }
    return text;
}

} // namespace ttt
