// A line on standard error that says how far a long job is and how long it has left.
#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "engine/support/stopwatch.hpp"

namespace vancura::console {

/// "1:02:03"
[[nodiscard]] std::string clock_text(Seconds time);

/// On a terminal it is one line that is redrawn; in a log it is a new line every half minute.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// `done` is from 0 to 1. Safe on many threads.
    void update(double done, std::string_view status);
    /// Makes room for other output.
    void erase();

private:
    bool on_terminal_;
    Stopwatch stopwatch_;
    std::mutex mutex_;
    Seconds last_shown_{0};
    std::size_t shown_width_ = 0;
};

}  // namespace vancura::console
