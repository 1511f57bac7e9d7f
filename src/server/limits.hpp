// How much the server takes on. docs/server.md gives the reasons for the numbers.
#pragma once

#include "base/date.hpp"

#include <string>
#include <unordered_map>

namespace ttt::server {

struct Limits {
    /// In bytes.
    static constexpr std::size_t body = 4096;
    static constexpr std::size_t header = 16'384;

    // For each address.
    std::size_t requests_a_second = 2000;
    std::size_t rooms_a_day = 10'000;
    std::size_t streams = 12'000;

    // For everyone together.
    std::size_t rooms = 1'000'000;
    std::size_t connections = 100'000;
};

/// So much for each address, which grows back at a steady rate.
class Allowance {
public:
    Allowance(std::size_t most, std::chrono::seconds time_to_refill)
        : most_(static_cast<double>(most)), time_to_refill_(time_to_refill) {}

    /// False if there is none left.
    bool take(const std::string& address, Date now) {
        Spent& spent = spent_[address];
        spent = {still_spent(spent, now), now};
        const bool has_any = spent.amount + 1 <= most_;
        spent.amount += has_any ? 1 : 0;
        return has_any;
    }

    /// Forgets the addresses that have all of theirs again.
    void sweep(Date now) {
        std::erase_if(spent_,
                      [&](const auto& entry) { return still_spent(entry.second, now) == 0; });
    }

private:
    struct Spent {
        double amount = 0;
        Date at{};
    };

    double still_spent(const Spent& spent, Date now) const {
        return std::max(0.0, spent.amount -
                                 most_ * (std::chrono::abs(now - spent.at) / time_to_refill_));
    }

    double most_;
    std::chrono::duration<double> time_to_refill_;
    std::unordered_map<std::string, Spent> spent_;
};

/// How many of something each address holds.
class Census {
public:
    std::size_t total() const { return total_; }
    std::size_t of(const std::string& address) const {
        const auto found = counts_.find(address);
        return found == counts_.end() ? 0 : found->second;
    }
    void add(const std::string& address) {
        ++counts_[address];
        ++total_;
    }
    void remove(const std::string& address) {
        if (--counts_[address] == 0) {
            counts_.erase(address);
        }
        --total_;
    }

private:
    std::unordered_map<std::string, std::size_t> counts_;
    std::size_t total_ = 0;
};

} // namespace ttt::server
