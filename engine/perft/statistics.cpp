#include "engine/perft/statistics.hpp"

#include <mutex>
#include <span>

#include "engine/board/castling.hpp"

namespace vancura {
namespace {

/// The plies that are walked before the rest is shared among threads.
constexpr std::size_t unshared_plies = 2;

void note_move(const Position& before, Move move, const Position& after, MoveStatistics& counts) {
    const auto count = [](std::uint64_t& counter, bool applies) { counter += applies ? 1 : 0; };
    ++counts.nodes;
    count(counts.captures, before.captured_by(move) != Piece::none);
    count(counts.en_passant, move.is_en_passant());
    count(counts.castles, move.is_castling());
    count(counts.promotions, move.is_promotion());
    const Bitboard checkers = after.checkers();
    if (checkers.empty()) return;

    const Square arrival =
        move.is_castling() ? Castling{move.from(), move.to()}.rook_target() : move.to();
    ++counts.checks;
    count(counts.discovered_checks, !checkers.has_several() && !checkers.contains(arrival));
    count(counts.double_checks, checkers.has_several());
    count(counts.checkmates, after.is_checkmate());
}

/// Walks one ply for each of `by_depth`, and adds the positions at the end to `ends` if given.
void note_moves(const Position& position, std::span<MoveStatistics> by_depth,
                std::vector<Position>* ends) {
    if (by_depth.empty()) {
        if (ends != nullptr) ends->push_back(position);
        return;
    }
    for (const Move move : position.legal_moves()) {
        const Position next = position.after(move);
        note_move(position, move, next, by_depth.front());
        note_moves(next, by_depth.subspan(1), ends);
    }
}

}  // namespace

std::vector<MoveStatistics> move_statistics(const Position& position, int depth,
                                            const PerftOptions& options) {
    std::vector<MoveStatistics> totals(depth);
    const std::size_t first_plies = std::min(totals.size(), unshared_plies);
    std::vector<Position> roots;
    note_moves(position, std::span{totals}.first(first_plies), &roots);

    std::mutex mutex;
    share_work(roots.size(), options, [&](std::size_t index) {
        std::vector<MoveStatistics> part(totals.size() - first_plies);
        note_moves(roots[index], part, nullptr);
        const std::lock_guard lock{mutex};
        for (std::size_t ply = 0; ply < part.size(); ++ply) {
            for (const auto [name, count] : statistic_columns) {
                totals[first_plies + ply].*count += part[ply].*count;
            }
        }
    });
    return totals;
}

}  // namespace vancura
