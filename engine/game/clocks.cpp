// The clocks have no state of their own: each shows what its player's last move left.
#include <algorithm>

#include "vancura/game.hpp"

namespace vancura {

using std::chrono::milliseconds;

std::optional<milliseconds> Game::time_left(Color color) const {
    if (!time_control()) return std::nullopt;
    const milliseconds running = color == side_to_move() ? time_in_turn() : milliseconds{0};
    return std::max(time_before_turn(color) - running, milliseconds{0});
}

int Game::moves_to_go(Color color) const {
    const int period = time_control() ? time_control()->moves_per_period : 0;
    if (period <= 0) return 0;
    const std::size_t made = (ply_ + (color == start().side_to_move() ? 1 : 0)) / 2;
    return period - static_cast<int>(made % period);
}

milliseconds Game::now() const {
    if (setup_.time_source) return setup_.time_source();
    return std::chrono::floor<milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

milliseconds Game::time_in_turn() const {
    if (!outcome_) return now() - turn_began_;
    return declaration_ ? declaration_->time_spent : milliseconds{0};
}

milliseconds Game::time_before_turn(Color color) const {
    const std::size_t plies_ago = color == side_to_move() ? 2 : 1;
    return ply_ < plies_ago ? time_control()->base : moves_[ply_ - plies_ago].time_left;
}

milliseconds Game::time_after_move(milliseconds spent) const {
    if (!time_control()) return milliseconds{0};
    const bool ends_period = moves_to_go(side_to_move()) == 1;
    return std::max(time_before_turn(side_to_move()) - spent, milliseconds{0}) +
           time_control()->increment + (ends_period ? time_control()->base : milliseconds{0});
}

}  // namespace vancura
