#include "train/datagen/game_loop.hpp"

#include <algorithm>
#include <stdexcept>

#include "search/random_opening.hpp"
#include "train/data/game_file.hpp"
#include "train/datagen/adjudicator.hpp"
#include "train/datagen/natural_opening.hpp"

namespace vancura::train {
namespace {

/// One game in this many is played to its end, so that the evaluation learns to finish.
constexpr int played_out_one_in = 10;
/// Random moves reach what the engine would never choose, so that it is not lost there.
constexpr int random_opening_one_in = 7;

}  // namespace

int hash_megabytes_for(std::uint64_t nodes) {
    return static_cast<int>(std::clamp<std::uint64_t>(nodes / 5000, 1, 64));
}

GamePlan plan_game(ThreadPool& judge, std::span<const Position> book, Random random) {
    judge.clear();
    const SearchFunction search = [&](const Position& position, const SearchLimits& limits) {
        return judge.search({position, limits}).report;
    };
    const bool is_natural = book.empty() && random.below(random_opening_one_in) != 0;
    const std::optional<Position> opening =
        is_natural ? natural_opening(random, search) : random_opening(random, book, search);
    if (!opening) throw std::runtime_error{"the book's positions leave no game to play"};
    return {*opening, random.below(played_out_one_in) != 0};
}

ScoredGame play_game(const GamePlan& plan,
                     const std::function<ThreadPool::Outcome(const PositionHistory&)>& search) {
    ScoredGame game{plan.opening, {}, GameResult::draw};
    PositionHistory history{plan.opening};
    Adjudicator adjudicator;
    std::optional<GameResult> result = result_by_rule(history);
    while (!result && game.moves.size() < max_game_plies) {
        const auto [report, value] = search(history);
        const Move move = report.lines.front().moves.front();
        const auto adjudicated = adjudicator.judge(history.current().side_to_move(), value);
        game.moves.push_back({move, static_cast<std::int16_t>(value)});
        history.play(move);
        result = result_by_rule(history);
        if (!result && plan.is_adjudicated) result = adjudicated;
    }
    game.result = result.value_or(GameResult::draw);
    return game;
}

}  // namespace vancura::train
