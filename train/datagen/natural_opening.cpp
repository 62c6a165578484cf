#include "train/datagen/natural_opening.hpp"

#include <algorithm>
#include <vector>

namespace vancura::train {
namespace {

constexpr int fewest_plies = 8;
constexpr int most_plies = 14;
constexpr std::uint64_t choosing_nodes = 600;
constexpr int candidates = 10;
/// Wide enough to try what the evaluation wrongly dislikes.
constexpr int noise_in_centipawns = 100;

bool ends_in_mate(const SearchLine& line) {
    return line.score.unit == Score::Unit::mate;
}

}  // namespace

Position natural_opening(Random& random, const SearchFunction& search) {
    Position position;
    const int plies = fewest_plies + random.below(most_plies - fewest_plies + 1);
    for (int ply = 0; ply < plies; ++ply) {
        std::vector<SearchLine> lines =
            search(position, {.soft_nodes = choosing_nodes, .lines = candidates}).lines;
        if (ends_in_mate(lines.front())) break;  // The opening must leave a game to play.
        std::erase_if(lines, ends_in_mate);
        for (SearchLine& line : lines) line.score.value += random.below(noise_in_centipawns);
        const SearchLine& best = *std::ranges::max_element(
            lines, {}, [](const SearchLine& line) { return line.score.value; });
        position.play(best.moves.front());
    }
    return position;
}

}  // namespace vancura::train
