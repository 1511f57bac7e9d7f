// What the game says, as data. text/catalogue.hpp turns it into letters when it is shown.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace ttt {

class Message;

/// A whole sentence or label with named gaps, such as "{mark} to play". Make one with `tr` and its
/// kin, which is how scripts/messages finds it.
struct Sentence {
    const char* english = "";
    /// For any {count} but one.
    const char* english_plural = nullptr;
    /// Tells apart two uses of the same English.
    const char* context = nullptr;

    template <class Value>
    Message with(std::string_view name, const Value& value) const;

    bool empty() const { return *english == '\0'; }
    bool operator==(const Sentence& other) const {
        return std::string_view(english) == other.english;
    }
};

constexpr Sentence tr(const char* english) {
    return {english};
}

constexpr Sentence tr_plural(const char* one, const char* many) {
    return {one, many};
}

constexpr Sentence tr_as(const char* context, const char* english) {
    return {english, nullptr, context};
}

/// A sentence and the values for its gaps. The one named "count" chooses the plural form.
class Message {
public:
    /// A sentence as a value is a name, such as a level's; never a clause.
    using Value = std::variant<std::int64_t, std::string, Sentence>;

    struct Named {
        std::string_view name;
        Value value;

        bool operator==(const Named&) const = default;
    };

    Message(Sentence sentence = {}) : sentence_(sentence) {}

    /// A number, or text that is the same in every language.
    template <class Plain>
    static Message plain(const Plain& value) {
        return Sentence{"{value}"}.with("value", value);
    }

    template <class Given>
    Message with(std::string_view name, const Given& value) && {
        Named& named = values_.at(value_count_++);
        named.name = name;
        if constexpr (std::is_integral_v<Given>) {
            named.value = static_cast<std::int64_t>(value);
        } else if constexpr (std::is_same_v<Given, Sentence>) {
            named.value = value;
        } else {
            named.value = std::string(value);
        }
        return std::move(*this);
    }

    Sentence sentence() const { return sentence_; }
    std::span<const Named> values() const { return {values_.data(), value_count_}; }
    bool operator==(const Message&) const = default;

private:
    Sentence sentence_;
    /// Held in place, so that drawing a frame needs no heap.
    std::array<Named, 8> values_{};
    std::size_t value_count_ = 0;
};

template <class Value>
Message Sentence::with(std::string_view name, const Value& value) const {
    return Message(*this).with(name, value);
}

/// A few messages that are read one after another.
class Passage {
public:
    struct Part {
        Message message;
        bool starts_line = false;

        bool operator==(const Part&) const = default;
    };

    Passage() = default;
    Passage(Message message) { add(std::move(message)); }
    Passage(Sentence sentence) { add(sentence); }

    void add(Message message) { parts_.at(size_++) = {std::move(message), false}; }
    void add_line(Message message) { parts_.at(size_++) = {std::move(message), true}; }
    void add_lines(const Passage& more) {
        for (const Part& part : more.parts()) {
            add_line(part.message);
        }
    }
    std::span<const Part> parts() const { return {parts_.data(), size_}; }
    bool empty() const { return size_ == 0 || parts_[0].message.sentence().empty(); }
    bool operator==(const Passage&) const = default;

private:
    std::array<Part, 6> parts_{};
    std::size_t size_ = 0;
};

} // namespace ttt
