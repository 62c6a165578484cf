#pragma once

#include <benchmark/benchmark.h>

#include <vector>

#include "search/bench.hpp"
#include "vancura/notation.hpp"

namespace vancura {

/// Times `work(position)` over the bench positions. It returns how many items it dealt with.
template <class Work>
void time_over_positions(benchmark::State& state, Work work) {
    std::vector<Position> positions;
    for (const std::string_view fen : bench_positions())
        positions.push_back(parse_fen(fen).value());
    std::int64_t items = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const Position& position : positions)
            items += static_cast<std::int64_t>(work(position));
    }
    state.SetItemsProcessed(items);
}

}  // namespace vancura
