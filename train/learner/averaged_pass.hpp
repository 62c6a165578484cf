// What a round of examples teaches a network whose training never ends.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "train/nnue/batch_gradient.hpp"

namespace vancura::train {

struct PassPlan {
    float rate;
    /// How many examples the starting weights count for, against those of the pass.
    std::uint64_t memory;
    std::uint64_t seed;
    int threads;
};

/// Leaves each target only `share` of its distance from what the network predicts.
void temper_targets(std::span<PackedExample> examples, const FloatNetwork& network, float share,
                    int threads);

/// Takes Adam's steps at a steady rate, and returns the mean of the weights on the way. The mean
/// loses the steps' noise, as a falling rate would, and needs no end to fall towards. What `start`
/// predicts stands in for the games that it learned from: the targets are tempered with it, the
/// more so the fewer they are. `on_batch` hears the share that is done.
[[nodiscard]] FloatNetwork averaged_pass(const FloatNetwork& start,
                                         std::vector<PackedExample> examples, const PassPlan& plan,
                                         const std::function<void(double)>& on_batch);

}  // namespace vancura::train
