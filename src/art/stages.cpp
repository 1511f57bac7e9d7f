// The seven stages, each with its colours for the evening and for the day.
#include "art/stages.hpp"

namespace ttt {
namespace {

using Air = StageDesign::Air;
using Habit = Life::Habit;

constexpr StageDesign meadow{{Sprite::hills, Sprite::farm, Sprite::fence},
                             Sprite::flowers,
                             2,
                             Air::cloudy,
                             {Sprite::butterfly, Habit::flutters, 24, 26, -5},
                             {{{{{rgb(0x0f2258), rgb(0x2f86e0), rgb(0xffe9b8)},
                                 rgb(0xfff3c2),
                                 {rgb(0x6fbf7c), rgb(0x3f9c62), rgb(0x22704f)},
                                 rgb(0xffe27a),
                                 rgb(0xffe9a8)},
                                {{rgb(0xb9e2ff), rgb(0xd2edff), rgb(0xfff6dc)},
                                 rgb(0xffe27a),
                                 {rgb(0xb4e39a), rgb(0x86cf7c), rgb(0x57b368)},
                                 rgb(0xffffff),
                                 rgb(0xff9d5c)}}}}};

constexpr StageDesign orchard{{Sprite::peaks, Sprite::orchard, Sprite::grass},
                              Sprite::blossom,
                              1,
                              Air::cloudy,
                              {Sprite::leaf, Habit::tumbles, 17, -34, 30},
                              {{{{{rgb(0x261a5e), rgb(0x7c53b8), rgb(0xffb3c4)},
                                  rgb(0xfff0dc),
                                  {rgb(0xa877c4), rgb(0x6d4fa3), rgb(0x291f5c)},
                                  rgb(0xffb9d6),
                                  rgb(0xffd6e8)},
                                 {{rgb(0xe4d8ff), rgb(0xf6dcf5), rgb(0xffe9e0)},
                                  rgb(0xfff8e0),
                                  {rgb(0xdcc0ee), rgb(0xb99be0), rgb(0x9583d2)},
                                  rgb(0xff9fc6),
                                  rgb(0xff8fbb)}}}}};

constexpr StageDesign town{{Sprite::towers, Sprite::houses, Sprite::roofs},
                           Sprite::windows,
                           1,
                           Air::clear,
                           {Sprite::lantern, Habit::shines, 17, 7, -20},
                           {{{{{rgb(0x0e123a), rgb(0x262d74), rgb(0x5a4fa8)},
                               rgb(0xf3f0ff),
                               {rgb(0x353c8a), rgb(0x222860), rgb(0x12153a)},
                               rgb(0xffd984),
                               rgb(0xffb866)},
                              {{rgb(0xcfe2ff), rgb(0xe0eaff), rgb(0xffeede)},
                               rgb(0xfff3c0),
                               {rgb(0xbcc8f2), rgb(0x9aa9e4), rgb(0x7585cc)},
                               rgb(0xfff6cf),
                               rgb(0xff9d72)}}}}};

constexpr StageDesign forest{{Sprite::peaks, Sprite::pines, Sprite::clearing},
                             Sprite::toadstools,
                             2,
                             Air::clear,
                             {Sprite::leaf, Habit::tumbles, 21, -40, 36},
                             {{{{{rgb(0x24154e), rgb(0x8f3670), rgb(0xff8a5c)},
                                 rgb(0xffe0a0),
                                 {rgb(0x9a3d64), rgb(0x5e2752), rgb(0x2e1736)},
                                 rgb(0xf0704a),
                                 rgb(0xf5a254)},
                                {{rgb(0xffe2c4), rgb(0xffe9cf), rgb(0xfff6dc)},
                                 rgb(0xffd27a),
                                 {rgb(0xf7c19a), rgb(0xeb9a6c), rgb(0xc96f52)},
                                 rgb(0xfff1dc),
                                 rgb(0xd9612c)}}}}};

constexpr StageDesign wood{{Sprite::pines, Sprite::oaks, Sprite::grass},
                           Sprite::toadstools,
                           2,
                           Air::clear,
                           {Sprite::disc, Habit::shines, 6, 9, -6},
                           {{{{{rgb(0x06182a), rgb(0x0f4256), rgb(0x2a8a84)},
                               rgb(0xdcfff0),
                               {rgb(0x17606a), rgb(0x0e404e), rgb(0x072430)},
                               rgb(0x7de8d0),
                               rgb(0xeaff8a)},
                              {{rgb(0xcdf0e8), rgb(0xdff7ea), rgb(0xfbffe0)},
                               rgb(0xfff6b8),
                               {rgb(0xa5dcbc), rgb(0x72c19e), rgb(0x459c80)},
                               rgb(0xfff3e0),
                               rgb(0xffffff)}}}}};

constexpr StageDesign reef{{Sprite::hills, Sprite::kelp, Sprite::rocks},
                           Sprite::coral,
                           2,
                           Air::water,
                           {Sprite::bubble, Habit::floats, 22, 0, -42},
                           {{{{{rgb(0x041d48), rgb(0x0a4f96), rgb(0x1596c4)},
                               rgb(0x9fe8ff),
                               {rgb(0x11619c), rgb(0x0c447e), rgb(0x082852)},
                               rgb(0xff86ae),
                               rgb(0xbdeeff)},
                              {{rgb(0xc2f1fa), rgb(0xa8e4f7), rgb(0x8fd6f0)},
                               rgb(0xffffff),
                               {rgb(0x7cc6ea), rgb(0x56b3c8), rgb(0x4a90c8)},
                               rgb(0xff9dbb),
                               rgb(0xffffff)}}}}};

constexpr StageDesign circuit{{Sprite::peaks, Sprite::spires, Sprite::plain},
                              Sprite::beacons,
                              1,
                              Air::wired,
                              {Sprite::diamond, Habit::shines, 10, 0, -28},
                              {{{{{rgb(0x080722), rgb(0x231058), rgb(0x8a2a9c)},
                                  rgb(0x62f5d6),
                                  {rgb(0x351a70), rgb(0x1b1048), rgb(0x0d0a2a)},
                                  rgb(0x62f5d6),
                                  rgb(0x62f5d6)},
                                 {{rgb(0xdedcff), rgb(0xece0ff), rgb(0xffe0f2)},
                                  rgb(0x8ff0dc),
                                  {rgb(0xcdbcf7), rgb(0xa99af0), rgb(0x8c86de)},
                                  rgb(0xe6fffa),
                                  rgb(0xffffff)}}}}};

} // namespace

const StageDesign& stage_of(Level rival) {
    static constexpr Per<Level, StageDesign> stages{
        {meadow, orchard, town, forest, wood, reef, circuit}};
    return stages[rival];
}

} // namespace ttt
