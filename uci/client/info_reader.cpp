#include "uci/client/info_reader.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "engine/support/text.hpp"
#include "search/score_display.hpp"
#include "vancura/notation.hpp"

namespace vancura::uci {
namespace {

/// No sum of a few such numbers overflows.
constexpr std::int64_t largest_reported = 1'000'000;

int next_number(Words& words) {
    return static_cast<int>(
        std::clamp(parse_integer(words.next()).value_or(0), -largest_reported, largest_reported));
}

std::vector<Move> read_moves(Words& words, Position position) {
    std::vector<Move> moves;
    while (const Result<Move, MoveError> move = parse_uci_move(position, words.peek())) {
        words.next();
        moves.push_back(*move);
        position.play(*move);
    }
    return moves;
}

}  // namespace

void read_info(std::string_view text, const Position& root, SearchReport& report) {
    SearchLine line;
    std::optional<Score> score;
    std::optional<WinDrawLoss> chances;
    int number = 1;
    for (Words words{text}; !words.done() && words.peek() != "string";) {
        const std::string_view word = words.next();
        if (word == "depth") line.depth = next_number(words);
        if (word == "seldepth") line.selective_depth = next_number(words);
        if (word == "multipv") number = next_number(words);
        if (word == "cp") score = {Score::Unit::centipawns, next_number(words)};
        if (word == "mate") score = {Score::Unit::mate, next_number(words)};
        if (word == "lowerbound") line.bound = ScoreBound::lower;
        if (word == "upperbound") line.bound = ScoreBound::upper;
        if (word == "wdl") chances = {next_number(words), next_number(words), next_number(words)};
        if (word == "nodes") report.nodes = parse_unsigned(words.next()).value_or(report.nodes);
        if (word == "pv") line.moves = read_moves(words, root);
    }
    if (!score || number < 1 || std::cmp_greater(number, MoveList::capacity)) return;
    line.score = *score;
    line.chances = chances.value_or(chances_of(*score, root));

    report.lines.resize(std::max<std::size_t>(report.lines.size(), number));
    SearchLine& known = report.lines[number - 1];
    // A bound on the same move says less than the exact score before it.
    const bool same_move =
        !known.moves.empty() && (line.moves.empty() || line.moves.front() == known.moves.front());
    if (same_move && line.bound != ScoreBound::exact) return;
    if (line.moves.empty()) line.moves = known.moves;
    known = std::move(line);
}

void settle_on(Move best, SearchReport& report) {
    std::vector<SearchLine>& lines = report.lines;
    const auto found = std::ranges::find_if(lines, [&](const SearchLine& line) {
        return !line.moves.empty() && line.moves.front() == best;
    });
    if (found != lines.end()) {
        std::rotate(lines.begin(), found, found + 1);
    } else {
        if (lines.empty()) lines.emplace_back();
        lines.front().moves = {best};
    }
    std::erase_if(lines, [](const SearchLine& line) { return line.moves.empty(); });
}

}  // namespace vancura::uci
