// What the search learns as it goes, and keeps from move to move.
#pragma once

#include "search/eval/correction.hpp"
#include "search/ordering/history.hpp"
#include "search/tree/node.hpp"

namespace vancura {

/// The moves of a node that were searched and did not raise alpha.
struct TriedMoves {
    MoveList quiet;
    MoveList noisy;
};

struct Learning {
    History history;
    Corrections corrections;

    /// Once the node's static evaluation is known.
    void from_evaluation(const Node& node);
    /// Once its moves are searched.
    void from_search(const Node& node, const TriedMoves& tried);

private:
    void reward_best_move(const Node& node, const TriedMoves& tried);
};

}  // namespace vancura
