// A keyboard on the screen, for a pad or a mouse.
#pragma once

#include "settings/language.hpp"

#include "base/message.hpp"

namespace ttt {

class LetterKeys {
public:
    /// It opens on that language's alphabet.
    explicit LetterKeys(Language language);

    void turn_page(bool forwards);
    /// The first letters of the next page.
    Message next_page_label() const;
    bool has_capitals() const;

    std::string_view letter(std::size_t index, bool is_capital) const;
    std::size_t size() const;

private:
    std::size_t page_ = 0;
};

} // namespace ttt
