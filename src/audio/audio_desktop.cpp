// Audio on a thread of its own, because opening or closing a device can take any time at all.
#include "audio/audio.hpp"
#include "audio/mixer.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

namespace ttt {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// 21 ms: soon enough to feel immediate, and seldom enough to cost little.
constexpr int buffer_frames = 1024;
/// A sound device closes in about 50 ms. One whose server has stalled is left to the system.
constexpr auto longest_exit = 250ms;
/// The wait between attempts to open doubles: a restarted server is soon back, while a machine
/// with no device prints ALSA's complaints at every attempt.
constexpr Clock::duration first_retry = 250ms;
constexpr Clock::duration longest_retry = 16s;

/// A device that is opened when it is wanted, and again if it has failed.
class Speaker {
public:
    explicit Speaker(Band& band) : band_(band) {}

    void play(const std::vector<Sound>& sounds, float volume) {
        if (!is_working() && Clock::now() >= retry_at_) {
            open();
        }
        for (const Sound sound : sounds) {
            mixer_->play(sound, volume);
        }
    }

private:
    bool is_working() const { return mixer_ && mixer_->is_working(); }

    void open() {
        mixer_.emplace(buffer_frames, band_);
        retry_delay_ = is_working() ? first_retry : std::min(2 * retry_delay_, longest_retry);
        retry_at_ = Clock::now() + retry_delay_;
    }

    Band& band_;
    std::optional<Mixer> mixer_;
    Clock::duration retry_delay_ = first_retry;
    Clock::time_point retry_at_;
};

} // namespace

/// Shared with the thread, which outlives the `Audio` if it is stuck in the device.
struct Audio::State {
    struct Request {
        std::vector<Sound> sounds;
        float volume = 1;
    };

    Band band;
    std::mutex mutex;
    std::condition_variable changed;
    std::optional<Request> request;
    bool exiting = false;
    bool exited = false;

    /// Nothing if the player is away or the game is exiting.
    std::optional<Request> next_request() {
        std::unique_lock lock(mutex);
        changed.wait_for(lock, close_mixer_when_away_for, [this] { return request || exiting; });
        return exiting ? std::nullopt : std::exchange(request, std::nullopt);
    }

    void play_until_away() {
        Speaker speaker(band);
        while (const std::optional<Request> next = next_request()) {
            speaker.play(next->sounds, next->volume);
        }
    }

    void run() {
        std::unique_lock lock(mutex);
        while (!exiting) {
            lock.unlock();
            play_until_away();
            lock.lock();
        }
        exited = true;
        changed.notify_all();
    }
};

Audio::Audio() : state_(std::make_shared<State>()) {
    std::thread(&State::run, state_).detach();
}

Audio::~Audio() {
    std::unique_lock lock(state_->mutex);
    state_->exiting = true;
    state_->changed.notify_all();
    state_->changed.wait_for(lock, longest_exit, [this] { return state_->exited; });
}

Band& Audio::band() {
    return state_->band;
}

void Audio::wake() {
    state_->band.play_on();
    const std::scoped_lock lock(state_->mutex);
    if (!state_->request) {
        state_->request.emplace(State::Request{});
    }
    state_->changed.notify_all();
}

void Audio::play(Sound sound, float volume) {
    const std::scoped_lock lock(state_->mutex);
    State::Request& request =
        state_->request ? *state_->request : state_->request.emplace(State::Request{});
    request.volume = volume;
    // The same sound twice in one instant would only be louder.
    if (std::ranges::count(request.sounds, sound) == 0) {
        request.sounds.push_back(sound);
    }
    state_->changed.notify_all();
}

} // namespace ttt
