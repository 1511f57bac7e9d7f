// Thinking as plain requests and answers, done in slices so that it can be dropped between them.
#pragma once

#include "ai/level.hpp"
#include "base/random.hpp"
#include "coach/analysis.hpp"
#include "coach/proof.hpp"

#include <chrono>
#include <optional>
#include <type_traits>
#include <variant>

namespace ttt {

/// Asks for the computer's move. The game must not be over.
struct MoveRequest {
    Position position;
    Level level;
    Seed seed;
    /// Spent only by master in Ultimate.
    std::chrono::milliseconds time;
};

/// Asks for an `Analysis`. The game must not be over, and the limits matter only in Ultimate.
struct AnalysisRequest {
    Position position;
    std::uint64_t nodes;
    std::optional<std::chrono::milliseconds> time{};
};

// They cross to a Web Worker and back as bytes.
static_assert(std::is_trivially_copyable_v<MoveRequest>);
static_assert(std::is_trivially_copyable_v<AnalysisRequest>);
static_assert(std::is_trivially_copyable_v<ProofRequest>);
static_assert(std::is_trivially_copyable_v<Advice>);
static_assert(std::is_trivially_copyable_v<Proof>);

/// Does one job at a time, on the caller's thread. Starting a job drops an unfinished one.
class JobRunner {
public:
    using Request = std::variant<MoveRequest, AnalysisRequest, ProofRequest>;
    using Answer = std::variant<Move, Analysis, Proof>;

    void start(const MoveRequest& request);
    void start(const AnalysisRequest& request);
    void start(const ProofRequest& request) { job_ = request; }

    /// Does a few milliseconds of the job. The last slice gives the answer.
    std::optional<Answer> resume();

private:
    std::optional<Move> resume_move(const MoveRequest& request);

    Search opponent_search_;
    /// Apart, so that a hint does not cost master its tree. Both together stay within 128 MiB.
    Search coach_search_{Network::trained(), SearchTree::default_capacity / 4};
    std::variant<std::monostate, MoveRequest, Analyser, ProofRequest> job_;
};

} // namespace ttt
