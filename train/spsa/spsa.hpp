// Simultaneous perturbation stochastic approximation (SPSA). Two players whose constants all differ
// at random play a pair of games, and each constant moves a little towards the winner's.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/random.hpp"

namespace vancura::train {

struct SpsaConstant {
    std::string name;
    double value;
    int min;
    int max;
    double step;  // How far each player's value is from `value`.
    double rate;  // How far a won game moves `value`, in steps.

    bool operator==(const SpsaConstant&) const = default;
};

/// Steps and rates stay as they are, so a tune can go on for ever, and follow a changing network.
struct SpsaTune {
    std::vector<SpsaConstant> constants;
    std::uint64_t pairs = 0;

    bool operator==(const SpsaTune&) const = default;
};

struct Perturbation {
    std::vector<int> first;
    std::vector<int> second;
    /// The first player's wins less its losses, once the pair has been played.
    int lead = 0;
};

[[nodiscard]] Perturbation perturb(std::span<const SpsaConstant> constants, Random& random);
void learn_from(const Perturbation& played, SpsaTune& tune);

}  // namespace vancura::train
