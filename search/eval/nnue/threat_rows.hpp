// The threat inputs' weights, as the engine adds them.
#pragma once

#include <cstdint>

#include "search/eval/nnue/network.hpp"

namespace vancura {

/// Fetching these rows is most of an evaluation's work, and bytes halve it. A network whose weights
/// are too large for a byte has them spread over several layers of rows, which add up to them.
class ThreatRows {
public:
    static constexpr int most_layers = largest_hidden_weight / largest_quick_threat_weight + 1;

    explicit ThreatRows(const Network& network);

    [[nodiscard]] int layers() const { return layers_; }
    [[nodiscard]] const std::int8_t* row(int layer, int feature) const {
        return rows_[layer * per_layer + feature - piece_feature_count];
    }

private:
    static constexpr int per_layer = feature_count - piece_feature_count;

    int layers_;
    RowsOf<std::int8_t> rows_;
};

}  // namespace vancura
