// Plays SPSA's pairs of games: one opening, once with each colour.
#pragma once

#include <array>
#include <functional>
#include <span>

#include "search/control/thread_pool.hpp"
#include "train/data/scored_game.hpp"
#include "train/spsa/player_clock.hpp"
#include "train/spsa/spsa.hpp"

namespace vancura::train {

class PairPlayer {
public:
    /// Gives the search a player's constants.
    using SetConstants = std::function<void(std::span<const int>)>;

    /// Each player begins each game with a copy of `clock`.
    PairPlayer(const EvaluatorFactory& evaluation, const PlayerClock& clock,
               SetConstants set_constants);

    /// The first player has White in the first game. Sets `perturbation.lead`.
    [[nodiscard]] std::array<ScoredGame, 2> play(Perturbation& perturbation, Random random);

private:
    std::array<ThreadPool, 2> pools_;
    PlayerClock clock_;
    SetConstants set_constants_;
};

}  // namespace vancura::train
