// The alphabets of the game's languages, a page each.
#include "scenes/friends/letter_keys.hpp"

#include "base/name.hpp"

namespace ttt {

std::span<const Alphabet> alphabets() {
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
             "リルレロワヲンー"),
         false},
        {"がぎぐ",
         code_points_of("がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇぉっゃゅょ"),
         code_points_of("ガギグゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェォッャュョ"),
         false},
    }};
    return all;
}

std::size_t page_of_alphabet(Language language) {
    constexpr std::size_t cyrillic = 2;
    constexpr std::size_t kana = 4;
    return language == Language::ru ? cyrillic : (language == Language::ja ? kana : 0);
}

} // namespace ttt
