#include "train/spsa/pair_player.hpp"

#include <utility>

#include "train/datagen/game_loop.hpp"

namespace vancura::train {
namespace {

ThreadPool pool_for(const EvaluatorFactory& evaluation, const PlayerClock& clock) {
    return ThreadPool{evaluation,
                      std::visit([](const auto& kind) { return kind.hash_megabytes(); }, clock)};
}

ThreadPool::Outcome search_on(PlayerClock& clock, ThreadPool& pool,
                              const PositionHistory& history) {
    return std::visit(
        [&](auto& kind) {
            ThreadPool::Outcome outcome = pool.search({history, kind.limits()});
            kind.charge(outcome.report);
            return outcome;
        },
        clock);
}

}  // namespace

PairPlayer::PairPlayer(const EvaluatorFactory& evaluation, const PlayerClock& clock,
                       SetConstants set_constants)
    : pools_{pool_for(evaluation, clock), pool_for(evaluation, clock)},
      clock_{clock},
      set_constants_{std::move(set_constants)} {}

std::array<ScoredGame, 2> PairPlayer::play(Perturbation& perturbation, Random random) {
    set_constants_(perturbation.first);
    const GamePlan plan = plan_game(pools_[0], {}, random);
    const auto play_as = [&](Color first_players) {
        for (ThreadPool& pool : pools_) pool.clear();
        std::array clocks{clock_, clock_};
        ScoredGame game = play_game(plan, [&](const PositionHistory& history) {
            const std::size_t player = history.current().side_to_move() == first_players ? 0 : 1;
            set_constants_(player == 0 ? perturbation.first : perturbation.second);
            return search_on(clocks[player], pools_[player], history);
        });
        perturbation.lead += half_points(game.result, first_players) - 1;
        return game;
    };
    return {play_as(Color::white), play_as(Color::black)};
}

}  // namespace vancura::train
