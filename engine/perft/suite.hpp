// The lines of a perft suite: `FEN ;D1 20 ;D2 400`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "vancura/notation.hpp"

namespace vancura {

struct ExpectedCount {
    int depth;
    std::uint64_t nodes;
    bool operator==(const ExpectedCount&) const = default;
};

/// The error is a message. A line with no count at all is one.
[[nodiscard]] Result<std::vector<ExpectedCount>, std::string> expected_counts(const Epd& epd);

}  // namespace vancura
