#include "train/spsa/spsa.hpp"

#include <algorithm>
#include <cmath>

namespace vancura::train {

Perturbation perturb(std::span<const SpsaConstant> constants, Random& random) {
    Perturbation perturbation;
    for (const SpsaConstant& constant : constants) {
        // Rounding at random lets a fraction count, in a depth too.
        const double middle = constant.value + random.below(1024) / 1024.0;
        const auto moved = [&](double by) {
            return static_cast<int>(
                std::clamp<double>(std::floor(middle + by), constant.min, constant.max));
        };
        const double step = random.below(2) == 0 ? constant.step : -constant.step;
        perturbation.first.push_back(moved(step));
        perturbation.second.push_back(moved(-step));
    }
    return perturbation;
}

void learn_from(const Perturbation& played, SpsaTune& tune) {
    for (std::size_t i = 0; i < tune.constants.size(); ++i) {
        SpsaConstant& constant = tune.constants[i];
        const double step = played.first[i] / 2.0 - played.second[i] / 2.0;
        constant.value = std::clamp<double>(constant.value + constant.rate * step * played.lead,
                                            constant.min, constant.max);
    }
    ++tune.pairs;
}

}  // namespace vancura::train
