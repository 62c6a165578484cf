// The clocks that SPSA's players can have.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <variant>

#include "search/control/time_manager.hpp"
#include "train/datagen/game_loop.hpp"

namespace vancura::train {

/// A clock that counts nodes. Under a plain soft limit, the player whose last iteration overshoots
/// more would think for longer, and a tune would learn to prune less.
class NodeClock {
public:
    explicit NodeClock(std::uint64_t increment) : increment_{increment}, left_{3 * increment} {}

    [[nodiscard]] SearchLimits limits() const { return {.nodes = left_, .soft_nodes = left_ / 4}; }
    [[nodiscard]] int hash_megabytes() const { return hash_megabytes_for(increment_); }
    void charge(const SearchReport& search) { left_ += increment_ - std::min(search.nodes, left_); }

private:
    std::uint64_t increment_;
    std::uint64_t left_;
};

/// A chess clock that starts with 100 increments, as in most engine matches. The time manager's
/// reserve comes on top, so that a very fast game is shared out like a slow one. No flag falls.
class TimeClock {
public:
    explicit TimeClock(std::chrono::milliseconds increment)
        : increment_{increment}, left_{100 * increment + stall_reserve} {}

    [[nodiscard]] SearchLimits limits() const {
        return {.clock =
                    SearchClock{std::chrono::floor<std::chrono::milliseconds>(left_), increment_}};
    }
    [[nodiscard]] int hash_megabytes() const {
        return hash_megabytes_for(increment_.count() * nodes_per_millisecond);
    }
    void charge(const SearchReport& search) {
        left_ += increment_ - std::min(search.elapsed, left_);
    }

private:
    /// About what a move searches for each millisecond of increment. It only sizes the hash.
    static constexpr std::uint64_t nodes_per_millisecond = 5000;

    std::chrono::milliseconds increment_;
    std::chrono::microseconds left_;
};

using PlayerClock = std::variant<NodeClock, TimeClock>;

}  // namespace vancura::train
