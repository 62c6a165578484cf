#include "train/nnue/batch_gradient.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "support/compiler.hpp"
#include "support/parallel.hpp"

namespace vancura::train {
namespace {

/// Shuffled examples are far apart in memory, so they are asked for this many in advance.
constexpr std::size_t prefetch_distance = 8;

}  // namespace

double mean_loss(const FloatNetwork& network, Examples examples) {
    if (examples.empty()) return std::numeric_limits<double>::quiet_NaN();
    double sum = 0;
    for (const PackedExample& example : examples) sum += network.loss(example);
    return sum / static_cast<double>(examples.size());
}

void BatchGradient::compute(const FloatNetwork& network, Examples examples,
                            std::span<const std::uint32_t> chosen) {
    parallel_for(shares_.size(), static_cast<int>(shares_.size()), [&](std::size_t share) {
        shares_[share].compute(network, examples, part_of(chosen, share, shares_.size()));
    });
    for (const Share& share : std::span{shares_}.subspan(1)) shares_.front().add(share);
}

void BatchGradient::Share::compute(const FloatNetwork& network, Examples examples,
                                   std::span<const std::uint32_t> chosen) {
    std::ranges::fill(gradient.all(), 0.0F);
    double sum = 0;
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        prefetch(&examples[chosen[std::min(i + prefetch_distance, chosen.size() - 1)]]);
        sum += network.add_gradient(examples[chosen[i]], gradient);
    }
    loss = sum;
}

void BatchGradient::Share::add(const Share& other) {
    std::ranges::transform(gradient.all(), other.gradient.all(), gradient.all().begin(),
                           std::plus{});
    loss += other.loss;
}

}  // namespace vancura::train
