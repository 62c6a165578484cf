#include "train/spsa/pair_player.hpp"

#include <utility>

#include "train/datagen/game_loop.hpp"

namespace vancura::train {

PairPlayer::PairPlayer(const EvaluatorFactory& evaluation, std::uint64_t nodes,
                       SetConstants set_constants)
    : pools_{ThreadPool{evaluation, hash_megabytes_for(nodes)},
             ThreadPool{evaluation, hash_megabytes_for(nodes)}},
      nodes_{nodes},
      set_constants_{std::move(set_constants)} {}

std::array<ScoredGame, 2> PairPlayer::play(Perturbation& perturbation, Random random) {
    set_constants_(perturbation.first);
    const GamePlan plan = plan_game(pools_[0], {}, random);
    const auto play_as = [&](Color first_players) {
        for (ThreadPool& pool : pools_) pool.clear();
        std::array clocks{NodeClock{nodes_}, NodeClock{nodes_}};
        ScoredGame game = play_game(plan, [&](const PositionHistory& history) {
            const std::size_t player = history.current().side_to_move() == first_players ? 0 : 1;
            set_constants_(player == 0 ? perturbation.first : perturbation.second);
            ThreadPool::Outcome outcome = pools_[player].search({history, clocks[player].limits()});
            clocks[player].charge(outcome.report.nodes);
            return outcome;
        });
        perturbation.lead += half_points(game.result, first_players) - 1;
        return game;
    };
    return {play_as(Color::white), play_as(Color::black)};
}

}  // namespace vancura::train
