// Eight bars for the menu, and eight for each stage.
#include "audio/tunes.hpp"

namespace ttt {
namespace {

constexpr Instrument marimba{4, 0.2F, 0.006F};
constexpr Instrument harp{2, 0.4F, 0.008F};
constexpr Instrument music_box{3, 0.22F, 0.006F};
constexpr Instrument flute{2, 0.12F, 0.09F};
constexpr Instrument chip{3, 0.33F, 0.012F};

constexpr Per<Tune, Sheet> sheets{{{
    {3.2, harp, "CAFGCAFG", ".5.8.5.3",
     "e...g.e. c...e... A.c.f.c. d...B... e...g.c. e...a... f.e.c.A. B...d..."},
    {4.0, marimba, "CFCGCFGC", "..5...3.",
     "c.e.g.e. f.a.f... e.g.e.c. d...G... c.e.g.e. a.f.c... d.g.d.B. c...c..."},
    {3.6, music_box, "FCDAFCGC", "..3.5.",
     "A.c.f. e...c. d.f.a. e..... a.f.c. g...e. d.B.d. c....."},
    {2.8, music_box, "ADGCFDEA", "..5.8.5.",
     "e.....c. d...f... d.....B. c...e... c.....A. A...d... B...G... A......."},
    {3.7, harp, "AGFGAGFA", ".1.5.8.5",
     "A.c.e... d.B.G... A.c.f.e. d....... e.c.A.c. B.d.g... f.c.A.c. A......."},
    {2.6, flute, "DAFCDAGA", "..5.3.", "d...f. e..... c.A.c. G..... A.d.f. e...c. B...d. A....."},
    {3.0, flute, "FGEAFGCC", ".5.8.3.5",
     "c...A... d...B... B...e... c....... A...c.f. g...d... e...g... c......."},
    {4.4, chip, "AAFFCCGG", ".8.5.8.5",
     "A..e..c. A...e... f..c..A. c....... g..e..c. e...G... d..B..G. B...d..."},
}}};

constexpr std::string_view letters = "CDEFGABcdefgab";

/// So many white keys above the C below middle C.
double pitch_of(std::size_t key) {
    constexpr std::array semitones{0, 2, 4, 5, 7, 9, 11};
    const std::size_t octave = key / semitones.size();
    return 48 + 12 * static_cast<double>(octave) + semitones.at(key % semitones.size());
}

} // namespace

const Sheet& sheet_of(Tune tune) {
    return sheets[tune];
}

std::array<Strike, 3> strikes_at(const Sheet& sheet, std::size_t step) {
    constexpr std::size_t octave = 7;
    const std::size_t bar_length = sheet.accompaniment.size();
    const std::size_t beat = step % bar_length;
    const std::size_t bar = step / bar_length % sheet.chords.size();
    const bool melody_rests = step / bar_length / sheet.chords.size() % 3 == 2;
    const std::size_t root = letters.find(sheet.chords[bar]);
    const char chord_note = sheet.accompaniment[beat];
    const char melody_note = sheet.melody.at(bar * (bar_length + 1) + beat);

    std::array<Strike, 3> strikes{};
    if (beat == 0) {
        strikes[0] = {pitch_of(root) - (root > 3 ? 12 : 0), 0.9F};
    }
    if (chord_note != '.') {
        strikes[1] = {pitch_of(root + static_cast<std::size_t>(chord_note - '1')),
                      melody_rests ? 0.8F : 0.45F};
    }
    if (melody_note != '.' && !melody_rests) {
        strikes[2] = {pitch_of(octave + letters.find(melody_note)), 0.75F};
    }
    return strikes;
}

} // namespace ttt
