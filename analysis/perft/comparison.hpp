// Finds the position in which another program's perft goes wrong.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "analysis/json.hpp"
#include "analysis/perft/trail.hpp"
#include "engine/perft/perft.hpp"
#include "uci/client/perft_client.hpp"

namespace vancura::analysis {

struct WrongMove {
    std::string_view fault;  // "missing", "extra" or "doubled".
    std::string move;
    std::string rule;
};

struct PerftDifference {
    enum class Cause : std::uint8_t {
        generator,  // The moves are wrong from the position's FEN too.
        make_move,  // They are right from the FEN, so a move on the way was made wrongly.
        counting,   // Every move list that was asked for is right, and still a count is not.
    };

    Cause cause;
    Trail trail;
    int depth;  // Of the counts, from the end of the trail.
    std::uint64_t expected;
    std::uint64_t found;
    std::vector<WrongMove> wrong_moves{};
    /// With `make_move`: the last move whose making matters.
    std::optional<std::string> culprit{};
};

/// Compares at each depth up to `depth`, so that the shortest way to a fault is found. Throws
/// `uci::EngineError`, which names the question that the program failed on.
[[nodiscard]] std::optional<PerftDifference> compare_perft(uci::PerftClient& other,
                                                           const Trail& start, int depth,
                                                           const PerftOptions& options);

[[nodiscard]] std::string difference_text(const PerftDifference& difference);
[[nodiscard]] Json difference_json(const PerftDifference& difference);

}  // namespace vancura::analysis
