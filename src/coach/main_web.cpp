// The program in the Web Worker: a JobRunner for web/worker/thinking.js to drive.
#include "ai/network_kernels.hpp"
#include "base/page_web.hpp"
#include "coach/job.hpp"

#include <emscripten/bind.h>

namespace ttt {
namespace {

JobRunner runner;

void start(const std::string& request) {
    std::visit([](const auto& job) { runner.start(job); },
               page::from_bytes<JobRunner::Request>(request).at(0));
}

/// Null until the last slice.
emscripten::val resume() {
    const std::optional<JobRunner::Answer> answer = runner.resume();
    if (!answer) {
        return emscripten::val::null();
    }
    if (const Move* move = std::get_if<Move>(&*answer)) {
        return page::to_bytes(std::span(move, 1));
    }
    if (const Proof* proof = std::get_if<Proof>(&*answer)) {
        return page::to_bytes(std::span(proof, 1));
    }
    return page::to_bytes(std::span(std::get<Analysis>(*answer).moves));
}

/// web/CMakeLists.txt says why.
void compile_kernels() {
    const Kernels kernels = fastest_kernels();
    Units nothing{};
    kernels.update(nothing, {});
    kernels.judge(nothing, {}, nothing, nothing);
}

} // namespace

EMSCRIPTEN_BINDINGS(jobs) {
    compile_kernels();
    emscripten::function("start", start);
    emscripten::function("resume", resume);
}

} // namespace ttt
