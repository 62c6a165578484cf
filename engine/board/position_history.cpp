#include "vancura/position_history.hpp"

#include <algorithm>

namespace vancura {

void PositionHistory::play(Move move) {
    earlier_.push_back({current_.key(), current_.occupied()});
    current_.play(move);
    if (current_.halfmove_clock() == 0) earlier_.clear();
}

int PositionHistory::occurrences() const {
    return 1 + static_cast<int>(std::ranges::count(earlier_, current_.key(), &Footprint::key));
}

}  // namespace vancura
