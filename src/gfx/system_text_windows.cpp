// GDI draws it, and picks a font for each script by itself.
#include "base/api_windows.hpp"
#include "gfx/system_text.hpp"

#include <span>

namespace ttt::system_text {
namespace {

constexpr float measuring_size = 256;
constexpr UINT one_plain_line = DT_SINGLELINE | DT_NOPREFIX;

using Object = std::unique_ptr<void, windows::Releaser<DeleteObject>>;

class Pen {
public:
    Pen(const std::string& text, float pixels)
        : text_(windows::to_utf16(text)),
          font_(CreateFontW(-static_cast<int>(std::lround(pixels)), 0, 0, 0, FW_BOLD, FALSE, FALSE,
                            FALSE, DEFAULT_CHARSET, 0, 0, ANTIALIASED_QUALITY, 0, L"Segoe UI")) {
        SelectObject(context_.get(), font_.get());
        DrawTextW(context_.get(), text_.c_str(), -1, &bounds_, one_plain_line | DT_CALCRECT);
    }

    LONG width() const { return bounds_.right; }

    TextLine draw() {
        TEXTMETRICW metrics{};
        GetTextMetricsW(context_.get(), &metrics);
        BITMAPINFO format{};
        format.bmiHeader = {
            sizeof format.bmiHeader, bounds_.right, -bounds_.bottom, 1, 32, BI_RGB, 0, 0, 0, 0, 0};
        void* pixels = nullptr;
        picture_.reset(
            CreateDIBSection(context_.get(), &format, DIB_RGB_COLORS, &pixels, nullptr, 0));
        if (!picture_) {
            return {};
        }
        SelectObject(context_.get(), picture_.get());
        SetTextColor(context_.get(), RGB(255, 255, 255));
        SetBkMode(context_.get(), TRANSPARENT);
        DrawTextW(context_.get(), text_.c_str(), -1, &bounds_, one_plain_line);
        GdiFlush();

        TextLine line{{bounds_.right, bounds_.bottom}, metrics.tmAscent};
        std::ranges::transform(
            std::span(static_cast<const RGBQUAD*>(pixels), line.bitmap.texels.size()),
            line.bitmap.texels.begin(),
            [](RGBQUAD white) { return Texel{.coverage = white.rgbGreen}; });
        return line;
    }

private:
    std::wstring text_;
    Object font_;
    Object picture_;
    /// Last, since what is selected into it cannot be deleted before it is.
    std::unique_ptr<HDC__, BOOL(WINAPI*)(HDC)> context_{CreateCompatibleDC(nullptr), DeleteDC};
    RECT bounds_{};
};

} // namespace

float width(const std::string& text) {
    return static_cast<float>(Pen(text, measuring_size).width()) / measuring_size;
}

TextLine render(const std::string& text, float pixels) {
    return Pen(text, pixels).draw();
}

} // namespace ttt::system_text
