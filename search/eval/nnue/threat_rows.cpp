#include "search/eval/nnue/threat_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace vancura {
namespace {

constexpr int layer_limit = largest_quick_threat_weight;

std::span<const std::int16_t> threat_weights(const Network& network) {
    return {network.hidden[piece_feature_count], network.hidden[feature_count]};
}

int layers_for(const Network& network) {
    int largest = 1;
    for (const int weight : threat_weights(network)) largest = std::max(largest, std::abs(weight));
    return (largest + layer_limit - 1) / layer_limit;
}

/// Each layer takes as much as it can of what those before it have left.
std::int8_t share_of_layer(int weight, int layer) {
    const int taken = std::clamp(weight, -layer * layer_limit, layer * layer_limit);
    return static_cast<std::int8_t>(std::clamp(weight - taken, -layer_limit, layer_limit));
}

}  // namespace

ThreatRows::ThreatRows(const Network& network)
    : layers_{layers_for(network)}, rows_{layers_ * per_layer, network.shape.width} {
    for (int layer = 0; layer < layers_; ++layer) {
        std::ranges::transform(threat_weights(network), rows_[layer * per_layer],
                               [=](int weight) { return share_of_layer(weight, layer); });
    }
}

}  // namespace vancura
