// Each bucket is a least-squares problem in whole numbers, solved by Babai's nearest plane method.
#include "train/nnue/output_settling.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vancura::train {
namespace {

/// Keeps a weight where it is if the examples say little about it.
constexpr double ridge = 0.1;

/// The normal equations for the changes to a bucket's bias and then its weights. Each row ends in
/// its right side. They are symmetric, so a row is only kept from the diagonal on.
using Equations = std::vector<std::vector<double>>;

void add_multiple(std::vector<double>& row, double factor, const std::vector<double>& other,
                  std::size_t first) {
    if (factor == 0) return;  // Most hidden units are off.
    for (std::size_t i = first; i < row.size(); ++i) row[i] += factor * other[i];
}

Equations normal_equations(const FloatNetwork& exact, const FloatNetwork& rounded, int bucket,
                           Examples examples) {
    const auto unknowns = static_cast<std::size_t>(1 + 2 * exact.shape().width);
    Equations equations(unknowns, std::vector<double>(unknowns + 1));
    for (std::size_t i = 0; i < unknowns; ++i) equations[i][i] = ridge;

    std::vector<double> terms(unknowns + 1, 1.0);  // The first is the bias's, and stays 1.
    for (const PackedExample& example : examples) {
        if (output_bucket(example.piece_count(), exact.shape().buckets) != bucket) continue;
        const float value = exact.value(example);
        std::ranges::copy(rounded.activations(example), terms.begin() + 1);
        terms.back() = (value - rounded.value(example)) / value_per_logit;
        // An error matters as much as it moves the predicted result.
        const double slope = expected_result(value) * expected_result(-value);
        for (std::size_t i = 0; i < unknowns; ++i) {
            add_multiple(equations[i], slope * slope * terms[i], terms, i);
        }
    }
    return equations;
}

void eliminate(Equations& equations) {
    for (std::size_t pivot = 0; pivot < equations.size(); ++pivot) {
        const std::vector<double>& row = equations[pivot];
        for (std::size_t below = pivot + 1; below < equations.size(); ++below) {
            add_multiple(equations[below], -row[below] / row[pivot], row, below);
        }
    }
}

/// Rounds each weight as soon as it is found, so that those found later make up for its error.
/// The bias comes last, since its steps are fine enough to take all that is left.
void substitute_back(const Equations& equations, std::span<float> weights, float& bias) {
    std::vector<double> changes(equations.size());
    const auto best_change = [&](std::size_t unknown) {
        const std::vector<double>& row = equations[unknown];
        const double found = std::inner_product(changes.begin(), changes.end(), row.begin(), 0.0);
        return (row.back() - found) / row[unknown];
    };
    for (std::size_t unknown = weights.size(); unknown > 0; --unknown) {
        float& weight = weights[unknown - 1];
        const double steps = std::clamp<double>(std::round((weight + best_change(unknown)) * qb),
                                                -largest_output_weight, largest_output_weight);
        changes[unknown] = steps / qb - weight;
        weight = static_cast<float>(steps / qb);
    }
    bias += static_cast<float>(best_change(0));
}

}  // namespace

void settle_outputs(FloatNetwork& network, Examples examples) {
    FloatNetwork rounded{network.quantised()};
    for (int bucket = 0; bucket < network.shape().buckets; ++bucket) {
        Equations equations = normal_equations(network, rounded, bucket, examples);
        eliminate(equations);
        substitute_back(equations, rounded.output_weights(bucket), rounded.output_bias(bucket));
        std::ranges::copy(rounded.output_weights(bucket), network.output_weights(bucket).begin());
        network.output_bias(bucket) = rounded.output_bias(bucket);
    }
}

}  // namespace vancura::train
