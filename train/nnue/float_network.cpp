// The loops run over whole blocks of a fixed size, which compilers turn into vector code.
#include "train/nnue/float_network.hpp"

#include <algorithm>
#include <cmath>

#include "support/random.hpp"
#include "train/data/examples.hpp"

namespace vancura::train {
namespace {

template <class Integer>
void quantise(std::span<const float> from, std::span<Integer> to, float unit, float largest) {
    for (std::size_t i = 0; i < to.size(); ++i) {
        to[i] = static_cast<Integer>(std::lround(std::clamp(from[i] * unit, -largest, largest)));
    }
}

template <class Integer>
void dequantise(std::span<const Integer> from, std::span<float> to, float unit) {
    for (std::size_t i = 0; i < from.size(); ++i) to[i] = static_cast<float>(from[i]) / unit;
}

}  // namespace

struct FloatNetwork::Pass {
    ActiveFeatures features;
    int bucket;
    /// Each side's hidden units, clipped but not yet squared.
    std::array<std::array<Block, NetworkShape::largest_width / block_size>, 2> units;
    float value;
};

FloatNetwork::FloatNetwork(NetworkShape shape)
    : shape_{shape},
      blocks_(static_cast<std::size_t>((output_bias_row() + 1) * blocks_per_row())) {}

FloatNetwork::FloatNetwork(const Network& network) : FloatNetwork{network.shape} {
    dequantise(network.hidden.all(), all(), qa);
    dequantise(network.output.all(), all().subspan(first_output_row * shape_.width), qb);
    dequantise(std::span{network.output_biases}, row(output_bias_row()), qa * qb);
}

FloatNetwork FloatNetwork::random(NetworkShape shape, std::uint64_t seed) {
    Random random{seed};
    FloatNetwork network{shape};
    const auto fill = [&](int index, float centre, float spread) {
        for (float& weight : network.row(index)) {
            weight = centre + spread * static_cast<float>(random.below(2001) - 1000) / 1000;
        }
    };
    for (int feature = 0; feature < feature_count; ++feature) fill(feature, 0, 0.03F);
    fill(Network::bias_row, 0.2F, 0.1F);  // So that every unit starts where it has a slope.
    for (int index = first_output_row; index < network.output_bias_row(); ++index) {
        fill(index, 0, 1 / std::sqrt(static_cast<float>(shape.width)));
        // The buckets start alike, so that the hidden units mean the same to all of them.
        if (index >= first_output_row + 2) {
            std::ranges::copy(network.row(index - 2), network.row(index).begin());
        }
    }
    return network;
}

FloatNetwork FloatNetwork::grown(NetworkShape larger) const {
    FloatNetwork network{larger};
    for (int index = 0; index < first_output_row; ++index) {
        std::ranges::copy(row(index), network.row(index).begin());
    }
    for (int bucket = 0; bucket < larger.buckets; ++bucket) {
        const int old_bucket = bucket * shape_.buckets / larger.buckets;
        for (int side = 0; side < 2; ++side) {
            std::ranges::copy(row(first_output_row + 2 * old_bucket + side),
                              network.row(first_output_row + 2 * bucket + side).begin());
        }
        network.output_bias(bucket) = output_bias(old_bucket);
    }
    for (int unit = shape_.width; unit < larger.width; ++unit) {
        network.split_unit(network.loudest_unit(), unit);
    }
    return network;
}

int FloatNetwork::loudest_unit() const {
    std::vector<float> loudness(shape_.width);
    for (int index = first_output_row; index < output_bias_row(); ++index) {
        std::ranges::transform(loudness, row(index), loudness.begin(),
                               [](float sum, float weight) { return sum + std::abs(weight); });
    }
    return static_cast<int>(std::ranges::max_element(loudness) - loudness.begin());
}

/// The twin takes more of the later outputs and leaves more of the earlier ones, so that the two
/// get different gradients and grow apart. It takes whole steps, which rounding will not change.
void FloatNetwork::split_unit(int unit, int twin) {
    for (int index = 0; index < first_output_row; ++index) row(index)[twin] = row(index)[unit];
    const int outputs = 2 * shape_.buckets;
    for (int output = 0; output < outputs; ++output) {
        const std::span<float> weights = row(first_output_row + output);
        const float share = (static_cast<float>(output) + 0.5F) / static_cast<float>(outputs);
        weights[twin] = std::round(share * weights[unit] * qb) / qb;
        weights[unit] -= weights[twin];
    }
}

Network FloatNetwork::quantised() const {
    Network network{shape_};
    quantise(all(), network.hidden.all(), qa, largest_hidden_weight);
    quantise(all().subspan(first_output_row * shape_.width), network.output.all(), qb,
             largest_output_weight);
    quantise(row(output_bias_row()), std::span{network.output_biases}, qa * qb,
             largest_output_bias);
    return network;
}

void FloatNetwork::forward(const PackedExample& example, Pass& pass) const {
    pass.features = example.features();
    pass.bucket = output_bucket(example.piece_count(), shape_.buckets);
    Block products{};
    for (int side = 0; side < 2; ++side) {
        for (int index = 0; index < blocks_per_row(); ++index) {
            Block sums = block(Network::bias_row, index);
            for (int n = 0; n < pass.features.count; ++n) {
                const Block& weights = block(pass.features.of_side[side][n], index);
                for (int i = 0; i < block_size; ++i) sums.numbers[i] += weights.numbers[i];
            }
            const Block& output = block(first_output_row + 2 * pass.bucket + side, index);
            for (int i = 0; i < block_size; ++i) {
                const float unit = std::min(std::max(sums.numbers[i], 0.0F), 1.0F);
                pass.units[side][index].numbers[i] = unit;
                products.numbers[i] += unit * unit * output.numbers[i];
            }
        }
    }
    for (int half = block_size / 2; half > 0; half /= 2) {
        for (int i = 0; i < half; ++i) products.numbers[i] += products.numbers[i + half];
    }
    pass.value = value_per_logit * (products.numbers[0] + output_bias(pass.bucket));
}

std::vector<float> FloatNetwork::activations(const PackedExample& example) const {
    Pass pass;
    forward(example, pass);
    std::vector<float> squares;
    for (const auto& side : pass.units) {
        for (const Block& units : std::span{side}.first(blocks_per_row())) {
            for (const float unit : units.numbers) squares.push_back(unit * unit);
        }
    }
    return squares;
}

float FloatNetwork::value(const PackedExample& example) const {
    Pass pass;
    forward(example, pass);
    return pass.value;
}

float FloatNetwork::loss(const PackedExample& example) const {
    const float error = expected_result(value(example)) - example.target();
    return error * error;
}

float FloatNetwork::add_gradient(const PackedExample& example, FloatNetwork& gradient) const {
    Pass pass;
    forward(example, pass);
    const float predicted = expected_result(pass.value);
    const float error = predicted - example.target();
    const float by_logit = 2 * error * predicted * (1 - predicted);
    gradient.output_bias(pass.bucket) += by_logit;

    for (int side = 0; side < 2; ++side) {
        const int output_row = first_output_row + 2 * pass.bucket + side;
        for (int index = 0; index < blocks_per_row(); ++index) {
            const Block& units = pass.units[side][index];
            const Block output = block(output_row, index);
            Block& output_slopes = gradient.block(output_row, index);
            Block by_sum;
            for (int i = 0; i < block_size; ++i) {
                const float unit = units.numbers[i];
                output_slopes.numbers[i] += by_logit * unit * unit;
                by_sum.numbers[i] = 2 * by_logit * output.numbers[i] * (unit < 1 ? unit : 0);
            }
            const auto add_to = [&](int row) {
                Block& slopes = gradient.block(row, index);
                for (int i = 0; i < block_size; ++i) slopes.numbers[i] += by_sum.numbers[i];
            };
            add_to(Network::bias_row);
            for (int n = 0; n < pass.features.count; ++n) add_to(pass.features.of_side[side][n]);
        }
    }
    return error * error;
}

}  // namespace vancura::train
