// `vancura solve`: scores a test suite.
#pragma once

#include "analysis/analyze.hpp"

namespace vancura::analysis {

[[nodiscard]] std::unique_ptr<Work> solve_suite(std::istream& input, Variant variant,
                                                const AnalysisStyle& style);

}  // namespace vancura::analysis
