#include "uci/go_limits.hpp"

#include <algorithm>
#include <limits>

#include "vancura/notation.hpp"

namespace vancura::uci {
namespace {

using std::chrono::milliseconds;

int saturated(std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, 0, std::numeric_limits<int>::max()));
}

std::optional<SearchClock> clock_of(const Go& go, Color us) {
    const bool white = us == Color::white;
    Go::Number time = white ? go.white_time : go.black_time;
    // With only the other side's clock to go by, the search must still end.
    const bool has_other_limit = go.depth || go.nodes || go.move_time;
    if (!time && !has_other_limit) time = white ? go.black_time : go.white_time;
    if (!time) return std::nullopt;
    return SearchClock{milliseconds{*time},
                       milliseconds{(white ? go.white_increment : go.black_increment).value_or(0)},
                       saturated(go.moves_to_go.value_or(0))};
}

}  // namespace

SearchLimits limits_of(const Go& go, const Position& position, const Settings& settings) {
    SearchLimits limits{.move_overhead = milliseconds{settings.move_overhead_ms},
                        .expects_pondering = settings.ponder,
                        .lines = settings.lines};
    if (go.depth) limits.depth = saturated(*go.depth);
    if (go.nodes) limits.nodes = std::max<std::int64_t>(*go.nodes, 0);
    if (go.mate) limits.mate = saturated(*go.mate);
    if (go.mate && *go.mate <= 0) limits.depth = 1;
    if (!go.infinite) {
        if (go.move_time) limits.move_time = milliseconds{*go.move_time};
        limits.clock = clock_of(go, position.side_to_move());
    }
    if (go.search_moves) {
        std::vector<Move>& allowed = limits.root_moves.emplace();
        for (const std::string& text : *go.search_moves) {
            if (const auto move = parse_uci_move(position, text)) allowed.push_back(*move);
        }
    }
    return limits;
}

}  // namespace vancura::uci
