#include "train/nnue/optimiser.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "train/sgd/adam.hpp"

namespace vancura::train {
namespace {

constexpr int factors_per_piece = 1 + 8 + 8;
constexpr int factor_count = 12 * factors_per_piece;
/// Keeps the output weights within what the engine's 16-bit products allow.
constexpr float largest_float_weight = static_cast<float>(largest_output_weight) / qb;
constexpr float largest_threat_weight = static_cast<float>(largest_quick_threat_weight) / qa;

std::array<int, 3> factors_of(int feature) {
    const int first = feature / 64 * factors_per_piece;
    const auto square = static_cast<Square>(feature % 64);
    return {first, first + 1 + file_of(square), first + 9 + rank_of(square)};
}

void add_row(std::span<float> sum, const float* row) {
    for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += row[i];
}

}  // namespace

Optimiser::Optimiser(FloatNetwork start)
    : network_{std::move(start)},
      own_{network_.all().size()},
      factors_{static_cast<std::size_t>(factor_count * network_.shape().width)} {
    std::ranges::copy(network_.all(), own_.values.begin());
}

void Optimiser::take_step(const FloatNetwork& gradient, const OptimiserStep& step) {
    const AdamStep adam{++steps_, step.rate};
    const float kept = 1 - step.rate * step.weight_decay;
    const int width = network_.shape().width;
    const auto update_rows = [=](Parameters& parameters, const float* slopes, int first, int end) {
        float* const values = parameters.values.data();
        float* const means = parameters.means.data();
        float* const variances = parameters.variances.data();
        for (int i = first * width; i < end * width; ++i) {
            values[i] = kept * values[i] + adam.change(slopes[i], means[i], variances[i]);
        }
    };
    const int outputs = FloatNetwork::first_output_row;
    const int biases = network_.output_bias_row();
    update_rows(own_, gradient.all().data(), 0, outputs);
    update_rows(own_, gradient.all().data(), step.settles_outputs ? biases : outputs, biases + 1);
    for (float& weight : std::span{&own_.values[piece_feature_count * width],
                                   &own_.values[feature_count * width]}) {
        weight = std::clamp(weight, -largest_threat_weight, largest_threat_weight);
    }
    for (float& weight :
         std::span{own_.values}.subspan(outputs * width, (biases - outputs) * width)) {
        weight = std::clamp(weight, -largest_float_weight, largest_float_weight);
        if (step.settles_outputs) weight = std::round(weight * qb) / qb;
    }

    if (step.uses_factors) {
        std::vector<float> slopes(factors_.values.size());
        for (int feature = 0; feature < piece_feature_count; ++feature) {
            for (const int factor : factors_of(feature)) {
                add_row(std::span{slopes}.subspan(factor * width, width),
                        gradient.row(feature).data());
            }
        }
        update_rows(factors_, slopes.data(), 0, factor_count);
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

void Optimiser::read_state(ByteReader& reader, int features) {
    const auto read = [&](std::span<float> numbers) {
        for (float& number : numbers) number = reader.read_float();
    };
    steps_ = reader.read<std::uint64_t>();
    own_ = Parameters{own_.values.size()};
    for (auto* numbers : {&own_.values, &own_.means, &own_.variances}) {
        std::ranges::for_each(stored_parts(std::span{*numbers}, features, network_.shape().width),
                              read);
    }
    for (auto* numbers : {&factors_.values, &factors_.means, &factors_.variances}) read(*numbers);
    compose();
}

}  // namespace vancura::train
