// A link or a code on its way out of the game, and what came of that.
#pragma once

#include "shell/context.hpp"
#include "ui/palette.hpp"

namespace ttt {

class Sending {
public:
    explicit Sending(Context& context) : context_(context) {}

    void send(const std::string& text, Sentence covering_note) {
        context_.send(text, covering_note);
        outcome_.reset();
    }
    /// Returns whether the action was one.
    bool take_report(const Action& action) {
        const auto* const report = action.as<Report>();
        outcome_ = report == nullptr ? outcome_ : *report;
        return report != nullptr;
    }

    bool has_gone() const { return outcome_ == Report::copied || outcome_ == Report::shared; }
    bool has_failed() const { return outcome_ == Report::not_sent; }

    Sentence label(bool is_link) const {
        if (context_.host().has_share_sheet) {
            return tr("Send the link");
        }
        return is_link ? tr("Copy the link") : tr("Copy the code");
    }

    Sentence advice(Sentence otherwise) const {
        if (outcome_ == Report::copied) {
            return tr("Copied. Now paste it into a message to your friend.");
        }
        return has_failed() ? tr("Nothing was sent or copied. Try again.") : otherwise;
    }
    Colour colour(const Palette& palette) const {
        if (has_failed()) {
            return palette.bad;
        }
        return outcome_ == Report::copied ? palette.good : palette.soft_text;
    }

private:
    Context& context_;
    /// Of the last try.
    std::optional<Report> outcome_;
};

} // namespace ttt
