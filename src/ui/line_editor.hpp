// One line of text with a caret, as in any text field.
#pragma once

#include "ui/action.hpp"
#include "ui/canvas.hpp"

namespace ttt {

class LineEditor {
public:
    explicit LineEditor(std::string text) : before_(std::move(text)) {}

    std::string text() const { return before_ + after_; }
    bool is_at_start_of_word() const { return before_.empty() || before_.ends_with(' '); }

    /// As much of it as leaves at most `most_letters` in all. Returns whether that was all of it.
    bool insert(std::string_view letters, std::size_t most_letters);
    /// What an input method is putting together. It is shown at the caret, but is not yet text.
    void compose(std::string_view letters);
    void edit(Edit edit);
    /// Puts the caret between the two letters nearest to that point of a frame that it drew.
    void point_at(float x);

    void draw(Canvas& canvas, const Rect& field) const;

private:
    std::string before_;
    std::string composition_;
    std::string after_;
    /// Where each letter ended in the last frame, after where the first began.
    mutable std::vector<float> edges_;
};

} // namespace ttt
