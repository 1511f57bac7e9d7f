// One loop, compiled for three widths of vector.
#include "ai/network_kernels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

// GCC for Windows does not align the stack for wider vectors, and may crash when it spills one.
#if defined(__x86_64__) && !defined(_WIN32)
#define TTT_WIDE_VECTORS
#endif

namespace ttt {
namespace {

/// Half of the registers of SSE2 or AVX2, so that a tile's sums never leave them.
constexpr std::size_t vectors_in_tile = 8;

// The templates are always inlined, so that they are compiled for the caller's instruction set.

template <int sign, class Vector>
[[gnu::always_inline]] inline void add(Vector (&tile)[vectors_in_tile], const std::int16_t* row) {
    for (Vector& sum : tile) {
        Vector part;
        std::memcpy(&part, row, sizeof part);
        sum = sign > 0 ? sum + part : sum - part;
        row += sizeof part / sizeof *row;
    }
}

template <class Vector>
[[gnu::always_inline]] inline void add_up(const Units& sums, std::span<const Change> changes,
                                          Units& result) {
    constexpr std::size_t lanes = sizeof(Vector) / sizeof(std::int16_t);
    static_assert(Units::count % (vectors_in_tile * lanes) == 0);
    for (std::size_t first = 0; first < Units::count; first += vectors_in_tile * lanes) {
        Vector tile[vectors_in_tile]{};
        add<1>(tile, &sums.values[first]);
        for (const Change& change : changes) {
            for (inputs::Facts rest = change.gained; rest != 0; rest &= rest - 1) {
                add<1>(tile, &change.rows[std::countr_zero(rest)].values[first]);
            }
            for (inputs::Facts rest = change.lost; rest != 0; rest &= rest - 1) {
                add<-1>(tile, &change.rows[std::countr_zero(rest)].values[first]);
            }
        }
        for (std::size_t i = 0; i < vectors_in_tile; ++i) {
            const Vector sum = tile[i];
            std::memcpy(&result.values[first + i * lanes], &sum, sizeof sum);
        }
    }
}

template <class Vector>
[[gnu::always_inline]] inline std::int32_t judge(const Units& sums, const MoveChanges& changes,
                                                 const Units& target, const Units& output) {
    Units changed;
    add_up<Vector>(sums, changes, changed);
    // Compilers turn this loop into multiply-and-add instructions, which vector types cannot name.
    std::int32_t total = 0;
    for (std::size_t i = 0; i < Units::count; ++i) {
        const auto sum = static_cast<std::int16_t>(changed.values[i] + target.values[i]);
        const std::int16_t active = std::min(std::max(sum, std::int16_t{0}), Units::one);
        total += static_cast<std::int16_t>(active * output.values[i]) * active;
    }
    return total;
}

/// SSE2, NEON and WebAssembly SIMD.
using Vector128 = std::int16_t __attribute__((vector_size(16)));

void update_128(Units& sums, std::span<const Change> changes) {
    add_up<Vector128>(sums, changes, sums);
}

std::int32_t judge_128(const Units& sums, const MoveChanges& changes, const Units& target,
                       const Units& output) {
    return judge<Vector128>(sums, changes, target, output);
}

#ifdef TTT_WIDE_VECTORS
using Vector256 = std::int16_t __attribute__((vector_size(32)));
using Vector512 = std::int16_t __attribute__((vector_size(64)));

[[gnu::target("avx2")]] void update_256(Units& sums, std::span<const Change> changes) {
    add_up<Vector256>(sums, changes, sums);
}

[[gnu::target("avx2")]] std::int32_t judge_256(const Units& sums, const MoveChanges& changes,
                                               const Units& target, const Units& output) {
    return judge<Vector256>(sums, changes, target, output);
}

[[gnu::target("avx512bw")]] void update_512(Units& sums, std::span<const Change> changes) {
    add_up<Vector512>(sums, changes, sums);
}

[[gnu::target("avx512bw")]] std::int32_t judge_512(const Units& sums, const MoveChanges& changes,
                                                   const Units& target, const Units& output) {
    return judge<Vector512>(sums, changes, target, output);
}
#endif

} // namespace

std::vector<Kernels> usable_kernels() {
    std::vector<Kernels> usable{{update_128, judge_128}};
#ifdef TTT_WIDE_VECTORS
    if (__builtin_cpu_supports("avx2")) {
        usable.push_back({update_256, judge_256});
    }
    if (__builtin_cpu_supports("avx512bw")) {
        usable.push_back({update_512, judge_512});
    }
#endif
    return usable;
}

} // namespace ttt
