#include "train/network/optimiser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "train/adam.hpp"

namespace vancura::train {
namespace {

constexpr int factors_per_piece = 1 + 8 + 8;
constexpr int factor_count = 12 * factors_per_piece;
/// Keeps the output weights within what the engine's 16-bit products allow.
constexpr float largest_real_weight = static_cast<float>(largest_output_weight) / output_unit;

std::array<int, 3> factors_of(int feature) {
    const int first = feature / 64 * factors_per_piece;
    const auto square = static_cast<Square>(feature % 64);
    return {first, first + 1 + file_of(square), first + 9 + rank_of(square)};
}

void add_row(std::span<float> sum, const float* row) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += row[i];
}

}  // namespace

Optimiser::Optimiser(RealNetwork start)
    : network_{std::move(start)},
      own_{network_.all().size()},
      factors_{static_cast<std::size_t>(factor_count * network_.shape().width)} {
    std::ranges::copy(network_.all(), own_.values.begin());
}

void Optimiser::step(const RealNetwork& gradient, float rate, float weight_decay,
                     bool uses_factors) {
    const AdamStep adam{++steps_, rate};
    const float kept = 1 - rate * weight_decay;
    const auto update = [adam, kept](Parameters& parameters, std::span<const float> slopes) {
        float* const values = parameters.values.data();
        float* const means = parameters.means.data();
        float* const variances = parameters.variances.data();
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            values[i] = kept * values[i] + adam.change(slopes[i], means[i], variances[i]);
        }
    };
    const int width = network_.shape().width;
    update(own_, gradient.all());
    for (float& weight : std::span{own_.values}.subspan(RealNetwork::first_output_row * width)) {
        weight = std::clamp(weight, -largest_real_weight, largest_real_weight);
    }

    if (uses_factors) {
        std::vector<float> slopes(factors_.values.size());
        for (int feature = 0; feature < piece_feature_count; ++feature) {
            for (const int factor : factors_of(feature)) {
                add_row(std::span{slopes}.subspan(factor * width, width),
                        gradient.row(feature).data());
            }
        }
        update(factors_, slopes);
    }
    compose();
}

void Optimiser::compose() {
    std::ranges::copy(own_.values, network_.all().begin());
    for (int feature = 0; feature < piece_feature_count; ++feature) {
        for (const int factor : factors_of(feature)) {
            add_row(network_.row(feature), &factors_.values[factor * network_.shape().width]);
        }
    }
}

void Optimiser::append_state(std::string& bytes) const {
    append_bytes(bytes, steps_);
    for (const Parameters* parameters : {&own_, &factors_}) {
        for (const auto* numbers :
             {&parameters->values, &parameters->means, &parameters->variances}) {
            for (const float number : *numbers) append_float(bytes, number);
        }
    }
}

void Optimiser::read_state(ByteReader& reader) {
    steps_ = reader.read<std::uint64_t>();
    for (Parameters* parameters : {&own_, &factors_}) {
        for (auto* numbers : {&parameters->values, &parameters->means, &parameters->variances}) {
            for (float& number : *numbers) number = reader.read_float();
        }
    }
    compose();
}

}  // namespace vancura::train
