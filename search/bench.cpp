#include "search/bench.hpp"

#include <fmt/format.h>

#include <array>

#include "vancura/notation.hpp"

namespace vancura {

std::string BenchResult::summary() const {
    return fmt::format("{} nodes {} nps", nodes, per_second(nodes, elapsed));
}

std::span<const std::string_view> bench_positions() {
    static constexpr auto positions = std::to_array<std::string_view>({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1",
    });
    return positions;
}

BenchResult run_bench(Searcher& searcher, int depth, const SearchControl* control) {
    BenchResult result;
    for (const std::string_view fen : bench_positions()) {
        searcher.clear();
        const SearchReport report =
            searcher.search(parse_fen(fen).value(), {.depth = depth}, nullptr, control);
        result.nodes += report.nodes;
        result.elapsed += report.elapsed;
    }
    return result;
}

}  // namespace vancura
