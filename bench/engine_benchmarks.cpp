#include "bench/sample_positions.hpp"
#include "engine/board/move_sinks.hpp"
#include "engine/board/position_internals.hpp"

namespace vancura {
namespace {

void count_legal_moves(benchmark::State& state) {
    time_over_positions(state, [](const Position& position) {
        benchmark::DoNotOptimize(count_moves(board_of(position)));
        return 1;
    });
}
BENCHMARK(count_legal_moves);

void list_legal_moves(benchmark::State& state) {
    time_over_positions(state, [](const Position& position) {
        benchmark::DoNotOptimize(position.legal_moves());
        return 1;
    });
}
BENCHMARK(list_legal_moves);

void list_and_make_moves(benchmark::State& state) {
    time_over_positions(state, [](const Position& position) {
        const MoveList moves = position.legal_moves();
        for (const Move move : moves) benchmark::DoNotOptimize(position.after(move));
        return moves.size();
    });
}
BENCHMARK(list_and_make_moves);

}  // namespace
}  // namespace vancura
