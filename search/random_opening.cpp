#include "search/random_opening.hpp"

#include <cstdlib>

namespace vancura {
namespace {

constexpr int plies_from_start = 8;
constexpr int plies_from_book = 3;
constexpr int largest_lead_in_centipawns = 200;
constexpr std::uint64_t judging_nodes = 1000;
/// After this many tries a lopsided position will do: the book may hold no other kind.
constexpr int most_tries = 100;

std::optional<Position> after_random_moves(Position position, int plies, Random& random) {
    for (;; --plies) {
        const MoveList moves = position.legal_moves();
        if (moves.empty()) return std::nullopt;
        if (plies == 0) return position;
        position.play(moves[random.below(moves.size())]);
    }
}

}  // namespace

std::optional<Position> random_opening(Random& random, std::span<const Position> book,
                                       const SearchFunction& search) {
    std::optional<Position> playable;
    for (int tries = 0; tries < most_tries; ++tries) {
        const Position start = book.empty() ? Position{} : book[random.below(book.size())];
        const int plies = (book.empty() ? plies_from_start : plies_from_book) + random.below(2);
        const std::optional<Position> opening = after_random_moves(start, plies, random);
        if (!opening) continue;

        playable = opening;
        const Score score = search(*opening, {.soft_nodes = judging_nodes}).lines.front().score;
        if (score.unit == Score::Unit::centipawns &&
            std::abs(score.value) <= largest_lead_in_centipawns) {
            break;
        }
    }
    return playable;
}

}  // namespace vancura
