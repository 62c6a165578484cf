#include "engine/perft/tree_counter.hpp"

#include "engine/perft/children.hpp"

namespace vancura {
namespace {

/// Subtrees below this depth end within milliseconds, so they need not ask about cancelling.
constexpr int cancellable_depth = 4;

template <Color Us>
VANCURA_NOINLINE std::uint64_t make_last_moves(const Board& board) {
    std::uint64_t leaves = 0;
    for_each_child<Us>(board, [&](const Board& child) VANCURA_INLINE_LAMBDA {
        treat_as_read(&child);
        ++leaves;
    });
    return leaves;
}

template <Color Us>
VANCURA_NOINLINE std::uint64_t count_last_two_plies(const Board& board) {
    std::uint64_t leaves = 0;
    for_each_child<Us>(board, [&](const Board& child) VANCURA_INLINE_LAMBDA {
        leaves += count_moves<opposite(Us)>(child);
    });
    return leaves;
}

template <Color Us>
VANCURA_NOINLINE std::uint64_t count_leaves(const Board& board, int depth,
                                            const PerftOptions& options) {
    const bool bulk = options.method == PerftMethod::bulk;
    if (depth == 1) return bulk ? count_moves<Us>(board) : make_last_moves<Us>(board);
    if (depth == 2 && bulk) return count_last_two_plies<Us>(board);
    if (depth >= cancellable_depth && options.is_cancelled && options.is_cancelled()) return 0;

    std::uint64_t leaves = 0;
    for_each_child<Us>(board, [&](const Board& child) VANCURA_INLINE_LAMBDA {
        leaves += count_leaves<opposite(Us)>(child, depth - 1, options);
    });
    return leaves;
}

}  // namespace

std::uint64_t count_leaves(const Board& board, int depth, const PerftOptions& options) {
    if (depth == 0) return 1;
    return board.side_to_move == Color::white ? count_leaves<Color::white>(board, depth, options)
                                              : count_leaves<Color::black>(board, depth, options);
}

}  // namespace vancura
