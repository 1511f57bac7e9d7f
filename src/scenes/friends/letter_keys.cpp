// The alphabets of the game's languages, a page each.
#include "scenes/friends/letter_keys.hpp"

#include "base/name.hpp"

namespace ttt {
namespace {

constexpr std::size_t cyrillic = 2;
constexpr std::size_t first_kana = 4;

struct Alphabet {
    const char* label;
    std::vector<std::string_view> small;
    std::vector<std::string_view> capital = small;
};

const std::array<Alphabet, 6>& alphabets() {
    static const std::array<Alphabet, 6> all{{
        {"ABC", code_points_of("abcdefghijklmnopqrstuvwxyz-.'0123456789"),
         code_points_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ-.'0123456789")},
        {"ÀÉÑ", code_points_of("àáâãäåąæçćčèéêëęğìíîïıłñńòóôõöøśşšßùúûüýźżž"),
         code_points_of("ÀÁÂÃÄÅĄÆÇĆČÈÉÊËĘĞÌÍÎÏİŁÑŃÒÓÔÕÖØŚŞŠßÙÚÛÜÝŹŻŽ")},
        {"АБВ", code_points_of("абвгдеёжзийклмнопрстуфхцчшщъыьэюяґєії"),
         code_points_of("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯҐЄІЇ")},
        {"ΑΒΓ", code_points_of("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώ"),
         code_points_of("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΣΤΥΦΧΨΩΆΈΉΊΌΎΏ")},
        {"あいう",
         code_points_of(
             "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよら"
             "りるれろわをんー"),
         code_points_of(
             "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラ"
             "リルレロワヲンー")},
        {"がぎぐ",
         code_points_of("がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょ"),
         code_points_of("ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォッャュョ")},
    }};
    return all;
}

} // namespace

LetterKeys::LetterKeys(Language language) {
    if (language == Language::ru) {
        page_ = cyrillic;
    } else if (language == Language::ja) {
        page_ = first_kana;
    }
}

void LetterKeys::turn_page(bool forwards) {
    page_ = (page_ + (forwards ? 1 : alphabets().size() - 1)) % alphabets().size();
}

Message LetterKeys::next_page_label() const {
    return Message::plain(alphabets()[(page_ + 1) % alphabets().size()].label);
}

bool LetterKeys::has_capitals() const {
    return page_ < first_kana;
}

std::string_view LetterKeys::letter(std::size_t index, bool is_capital) const {
    const Alphabet& alphabet = alphabets()[page_];
    return (is_capital ? alphabet.capital : alphabet.small).at(index);
}

std::size_t LetterKeys::size() const {
    return alphabets()[page_].small.size();
}

} // namespace ttt
