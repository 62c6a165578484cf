// The threat inputs' weights, as the engine adds them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/eval/nnue/network.hpp"

namespace vancura {

/// Fetching these rows is most of an evaluation's work, and bytes halve it. A network whose weights
/// are too large for a byte has them spread over several layers of rows, which add up to them.
class ThreatRows {
    static constexpr int most_layers = largest_hidden_weight / largest_quick_threat_weight + 1;

public:
    /// For White's perspective, and for Black's.
    using Pair = std::array<const std::int8_t*, 2>;
    using Buffer = std::array<Pair, most_layers * ThreatInputs::capacity>;

    explicit ThreatRows(const Network& network);

    /// The rows that `inputs` turn on, listed in `buffer`.
    [[nodiscard]] std::span<const Pair> find(const ThreatInputs& inputs, Buffer& buffer) const {
        std::size_t count = 0;
        for (int layer = 0; layer < layers_; ++layer) {
            const int first = layer * per_layer - piece_feature_count;
            for (const int feature : inputs.features()) {
                buffer[count++] = {rows_[first + feature],
                                   rows_[first + ThreatInputs::for_other_side(feature)]};
            }
        }
        return std::span{buffer}.first(count);
    }

private:
    static constexpr int per_layer = feature_count - piece_feature_count;

    int layers_;
    RowsOf<std::int8_t> rows_;
};

}  // namespace vancura
