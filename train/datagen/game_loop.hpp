// One game for training, from its opening to its result, whoever searches its moves.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "search/control/thread_pool.hpp"
#include "support/random.hpp"
#include "train/data/scored_game.hpp"

namespace vancura::train {

struct GamePlan {
    Position opening;
    bool is_adjudicated;
};

/// As small as holds a few moves' searches, to stay in the processor's cache.
[[nodiscard]] int hash_megabytes_for(std::uint64_t nodes);

/// `judge` is cleared, and then helps to choose the opening. An empty `book` means the start.
[[nodiscard]] GamePlan plan_game(ThreadPool& judge, std::span<const Position> book, Random random);

[[nodiscard]] ScoredGame play_game(
    const GamePlan& plan, const std::function<ThreadPool::Outcome(const PositionHistory&)>& search);

}  // namespace vancura::train
