// Runs a move's or an analysis's slices.
#include "coach/job.hpp"

#include "ai/small_players.hpp"
#include "ai/ultimate_players.hpp"

namespace ttt {
namespace {

/// Every other player needs only one slice.
bool thinks_by_the_clock(const MoveRequest& request) {
    return request.position.is_nested() && request.level == Level::master;
}

} // namespace

void JobRunner::start(const MoveRequest& request) {
    job_ = request;
    if (thinks_by_the_clock(request)) {
        opponent_search_.start(request.position.ultimate(), Search::Aim::best_move,
                               {.deadline = Budget::Clock::now() + request.time});
    }
}

void JobRunner::start(const AnalysisRequest& request) {
    Budget budget{.nodes = request.nodes};
    if (request.time) {
        budget.deadline = Budget::Clock::now() + *request.time;
    }
    job_.emplace<Analyser>(request.position, coach_search_, budget);
}

std::optional<JobRunner::Answer> JobRunner::resume() {
    if (Analyser* const analyser = std::get_if<Analyser>(&job_)) {
        return analyser->resume();
    }
    if (const auto* const request = std::get_if<ProofRequest>(&job_)) {
        return prove(*request);
    }
    return resume_move(std::get<MoveRequest>(job_));
}

std::optional<Move> JobRunner::resume_move(const MoveRequest& request) {
    if (thinks_by_the_clock(request)) {
        if (!opponent_search_.resume()) {
            return std::nullopt;
        }
        return opponent_search_.best_so_far().move;
    }
    Random random(request.seed);
    if (request.position.is_nested()) {
        return choose_move(request.position.ultimate(), request.level, random, opponent_search_,
                           {});
    }
    return Move(choose_cell(request.position.small(), request.level, random));
}

} // namespace ttt
