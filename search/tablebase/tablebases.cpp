#include "search/tablebase/tablebases.hpp"

#include <algorithm>
#include <functional>
#include <mutex>

#include "engine/board/position_internals.hpp"
#include "engine/support/text.hpp"
#include "search/tablebase/fathom.hpp"
#include "search/tablebase/table_files.hpp"

namespace vancura {
namespace {

using fathom::Outcome;

/// What Fathom's globals hold now.
struct Loaded {
    std::mutex mutex;  // Also serialises root probes, which are not thread-safe.
    std::string folders;
    std::weak_ptr<const Tablebases> handle;
};

Loaded& loaded() {
    static Loaded state;
    return state;
}

Value value_of(Outcome outcome) {
    if (outcome == Outcome::win) return tablebase_win;
    return outcome == Outcome::loss ? -tablebase_win : draw_value;
}

/// Distances reach about 1,000 plies, so outcomes this far apart never overlap.
constexpr int outcome_rank = 10'000;

/// While there is time, all wins rank alike and the search picks a natural one, or a mate. Once
/// time is short or a position has recurred, only the fastest will do. Losses drag on.
int rank_of(const fathom::RootProbe& probe, int plies_in_hand) {
    const int base = outcome_rank * static_cast<int>(probe.outcome);
    const int distance = probe.plies_to_zeroing;
    if (probe.outcome == Outcome::draw) return base;
    if (probe.outcome < Outcome::draw) return base + distance;
    return probe.outcome == Outcome::win && distance <= plies_in_hand ? base : base - distance;
}

bool has_repeated(const PositionHistory& history) {
    std::vector<std::uint64_t> keys{history.current().key()};
    for (const auto& earlier : PositionInternals::earlier(history)) keys.push_back(earlier.key);
    std::ranges::sort(keys);
    return std::ranges::adjacent_find(keys) != keys.end();
}

bool rank_by_distance(const PositionHistory& history, RootMoves& moves) {
    const Position& root = history.current();
    const std::vector<fathom::RootProbe> probes = [&] {
        const std::lock_guard lock{loaded().mutex};
        return fathom::probe_root(root);
    }();
    // Tables may round a distance down by one ply.
    const int plies_in_hand = has_repeated(history) ? 0 : 98 - root.halfmove_clock();
    for (RootMove& candidate : moves) {
        const Move move = candidate.move;
        const auto probe = std::ranges::find_if(probes, [&](const fathom::RootProbe& entry) {
            return entry.from == move.from() && entry.to == move.to() &&
                   entry.promotion == move.promoted_to();
        });
        if (probe == probes.end()) return false;
        candidate.rank = rank_of(*probe, plies_in_hand);
        candidate.line.tablebase_value = value_of(probe->outcome);
    }
    return true;
}

bool rank_by_outcome(const Position& root, RootMoves& moves) {
    for (RootMove& candidate : moves) {
        const std::optional<Outcome> theirs = fathom::probe_outcome(root.after(candidate.move));
        if (!theirs) return false;
        candidate.rank = -static_cast<int>(*theirs);
        candidate.line.tablebase_value = -value_of(*theirs);
    }
    return true;
}

}  // namespace

Result<std::shared_ptr<const Tablebases>, std::string> Tablebases::open(
    const std::string& folders, const std::shared_ptr<const Tablebases>& replaced) {
    if (!has_syzygy_support) return std::string{"this build has no Syzygy support"};
    Loaded& state = loaded();
    const std::lock_guard lock{state.mutex};
    if (auto shared = state.handle.lock(); shared && folders == state.folders) return shared;
    if (state.handle.use_count() > (replaced ? 1 : 0)) {
        return "another searcher is using the tablebases in " + quote_path(state.folders);
    }
    if (const std::optional<std::string> table = find_incomplete_table(folders)) {
        return quote_path(*table) + " is incomplete: download it again, or remove it";
    }

    const int most_pieces = fathom::load(folders);
    if (most_pieces == 0) {
        if (replaced) fathom::load(state.folders);
        return "no Syzygy tables in " + quote_path(folders);
    }
    auto handle = std::make_shared<const Tablebases>(most_pieces);
    state.folders = folders;
    state.handle = handle;
    return handle;
}

bool Tablebases::covers(const Position& position) const {
    return position.occupied().count() <= most_pieces_ && board_of(position).castling_rooks.empty();
}

std::optional<Value> Tablebases::probe(const Position& position) const {
    if (!covers(position)) return std::nullopt;
    const std::optional<Outcome> outcome = fathom::probe_outcome(position);
    return outcome ? std::optional{value_of(*outcome)} : std::nullopt;
}

RootRanking Tablebases::rank(const PositionHistory& history, RootMoves& moves) const {
    if (!covers(history.current())) return RootRanking::none;
    RootMoves ranked = moves;
    const RootRanking ranking = rank_by_distance(history, ranked) ? RootRanking::by_distance
                                : rank_by_outcome(history.current(), ranked)
                                    ? RootRanking::by_outcome
                                    : RootRanking::none;
    if (ranking == RootRanking::none) return ranking;
    std::ranges::stable_sort(ranked, std::greater{}, &RootMove::rank);
    moves = std::move(ranked);
    return ranking;
}

}  // namespace vancura
