// Random numbers that a seed repeats.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ttt {

enum class Seed : std::uint64_t {};

/// SplitMix64. The standard distributions differ between libraries, and a seed must give the
/// same game everywhere.
class Random {
public:
    explicit Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
    /// From 0 up to but not including 1.
    float fraction() { return static_cast<float>(next() >> 40) / (1 << 24); }
    bool chance(float probability) { return fraction() < probability; }

    template <class Items>
    auto pick(const Items& items) {
        auto item = items.begin();
        for (std::size_t skipped = below(static_cast<std::size_t>(items.size())); skipped > 0;
             --skipped) {
            ++item;
        }
        return *item;
    }

private:
    std::uint64_t state_;
};

/// An independent seed for each `salt`.
inline Seed derive(Seed seed, std::uint64_t salt) {
    return Seed{Random(Seed{Random(seed).next() + salt}).next()};
}

} // namespace ttt
