// Moments by the wall clock, which may be wrong: show them, but let no game or order rest on them.
#pragma once

#include <chrono>
#include <ctime>

namespace ttt {

using Date = std::chrono::sys_time<std::chrono::milliseconds>;

inline Date current_date() {
    return std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now());
}

/// For the main thread only.
inline std::tm local_time(Date date) {
    const auto seconds = static_cast<std::time_t>(
        std::chrono::floor<std::chrono::seconds>(date).time_since_epoch().count());
    const std::tm* local = std::localtime(&seconds);
    return local == nullptr ? std::tm{} : *local;
}

inline int year_of(const std::tm& time) {
    constexpr int first_year = 1900;
    return first_year + time.tm_year;
}

/// A page of the local calendar.
using Day = std::chrono::local_days;

inline Day day_of(Date date) {
    using namespace std::chrono;
    const std::tm local = local_time(date);
    return Day(year(year_of(local)) / (local.tm_mon + 1) / local.tm_mday);
}

} // namespace ttt
