// The handle by which `stop` and `ponderhit` reach a long command.
#pragma once

#include <condition_variable>
#include <mutex>

#include "uci/commands.hpp"
#include "vancura/search.hpp"

namespace vancura::uci {

/// Made as its command is read, so that nothing sent after the command can be lost, however late
/// it starts, and nothing sent before it is remembered.
class Job {
public:
    Job() = default;
    explicit Job(const Go& go) : infinite_{go.has_no_limit()} {
        if (go.ponder) control_.begin_pondering();
    }

    void stop() {
        const std::lock_guard lock{mutex_};
        control_.stop();
        changed_.notify_all();
    }

    void ponder_hit() {
        const std::lock_guard lock{mutex_};
        control_.ponder_hit();
        changed_.notify_all();
    }

    /// It will not give its answer before the client says so.
    [[nodiscard]] bool is_held() const {
        return !control_.is_stopped() && (infinite_ || control_.is_pondering());
    }

    void wait_until_released() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [&] { return !is_held(); });
    }

    [[nodiscard]] const SearchControl& control() const { return control_; }

private:
    bool infinite_ = false;
    SearchControl control_;
    std::mutex mutex_;
    std::condition_variable changed_;
};

}  // namespace vancura::uci
