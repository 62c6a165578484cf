#include "train/learner/averaged_pass.hpp"

#include <algorithm>
#include <cmath>

#include "support/parallel.hpp"
#include "train/nnue/optimiser.hpp"
#include "train/sgd/shuffled_order.hpp"

namespace vancura::train {
namespace {

constexpr int pass_epochs = 3;
constexpr std::size_t pass_batch_size = 8192;
constexpr float pass_weight_decay = 0.05F;
/// Adam's moments are not kept between passes, so the rate rises while they form.
constexpr float warm_up_steps = 50;

void move_towards(FloatNetwork& mean, const FloatNetwork& network, float share) {
    std::ranges::transform(mean.all(), network.all(), mean.all().begin(),
                           [=](float from, float to) { return from + share * (to - from); });
}

}  // namespace

void temper_targets(std::span<PackedExample> examples, const FloatNetwork& network, float share,
                    int threads) {
    const auto parts = static_cast<std::size_t>(threads);
    parallel_for(parts, threads, [&](std::size_t part) {
        for (PackedExample& example : part_of(examples, part, parts)) {
            const float predicted = expected_result(network.value(example));
            example.set_target(std::lerp(predicted, example.target(), share));
        }
    });
}

FloatNetwork averaged_pass(const FloatNetwork& start, std::vector<PackedExample> examples,
                           const PassPlan& plan, const std::function<void(double)>& on_batch) {
    if (examples.empty()) return start;
    const auto count = static_cast<double>(examples.size());
    const auto share = static_cast<float>(count / (static_cast<double>(plan.memory) + count));
    temper_targets(examples, start, share, plan.threads);
    // Adam's steps keep their length however near the targets are, so they are shortened here.
    const float rate = plan.rate * std::sqrt(share);

    Random random{plan.seed};
    Optimiser optimiser{start};
    BatchGradient batch{start.shape(), plan.threads};
    FloatNetwork mean = start;
    for (int epoch = 1; epoch <= pass_epochs; ++epoch) {
        const std::vector<std::uint32_t> order = shuffled_order(examples.size(), random);
        for (std::span<const std::uint32_t> rest{order}; !rest.empty();) {
            const std::size_t size = std::min(pass_batch_size, rest.size());
            batch.compute(optimiser.network(), examples, rest.first(size));
            rest = rest.subspan(size);

            const float warmth = static_cast<float>(optimiser.steps() + 1) / warm_up_steps;
            optimiser.take_step(batch.gradient(), {.rate = rate * std::min(warmth, 1.0F),
                                                   .weight_decay = pass_weight_decay * share,
                                                   .uses_factors = false,
                                                   .settles_outputs = false});
            move_towards(mean, optimiser.network(), 1 / static_cast<float>(optimiser.steps()));
            on_batch((epoch - static_cast<double>(rest.size()) / count) / pass_epochs);
        }
    }
    return mean;
}

}  // namespace vancura::train
