// Counting the leaves of the move tree.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "vancura/position.hpp"

namespace vancura {

inline constexpr int max_perft_depth = 64;

enum class PerftMethod : std::uint8_t {
    bulk,  // Counts the last moves without making them.
    full,  // Makes every last move.
};

struct PerftOptions {
    PerftMethod method = PerftMethod::bulk;
    int threads = 1;
    /// Asked now and then, from any thread. If it says yes, there is no result.
    std::function<bool()> is_cancelled{};
};

struct PerftResult {
    struct Branch {
        Move move;
        std::uint64_t nodes;
    };

    std::uint64_t nodes = 0;
    std::vector<Branch> branches;  // One for each legal move; none at depth 0.
};

/// `depth` is from 0 to `max_perft_depth`.
[[nodiscard]] std::optional<PerftResult> perft(const Position& position, int depth,
                                               const PerftOptions& options = {});

}  // namespace vancura
