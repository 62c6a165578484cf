// Both directions of the conversation, with their times.
#pragma once

#include <chrono>
#include <deque>
#include <fstream>
#include <mutex>
#include <string>
#include <string_view>

namespace vancura::uci {

/// Safe on many threads. A log that cannot be written never disturbs a game.
class DebugLog {
public:
    enum class Direction : char { in = '>', out = '<' };

    /// Appends to the file, beginning with the last lines from before; an empty path ends the log.
    /// Throws `FileError`, and the old file then stays in use.
    void open(const std::string& path);
    void note(Direction direction, std::string_view lines);

private:
    struct Entry {
        std::chrono::system_clock::time_point time;
        Direction direction;
        std::string lines;
    };

    void write(const Entry& entry);

    std::mutex mutex_;
    std::ofstream file_;
    std::deque<Entry> backlog_;  // The option comes after the handshake, which is wanted too.
};

}  // namespace vancura::uci
