// AdamW over a network, with a factoriser: shared factors behind its input weights.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "support/bytes.hpp"
#include "train/nnue/float_network.hpp"

namespace vancura::train {

struct OptimiserStep {
    float rate;
    float weight_decay;
    bool uses_factors;
    /// Rounds the output weights as the engine will, and holds them there.
    bool settles_outputs;
};

/// A piece input's weights are the sum of its own and of three factors: one for its piece, one for
/// the piece on that file and one for the piece on that rank. A rare square thus learns from its
/// neighbours, and the engine pays nothing, since it gets only the sums.
class Optimiser {
public:
    explicit Optimiser(FloatNetwork start);

    [[nodiscard]] const FloatNetwork& network() const { return network_; }
    [[nodiscard]] std::uint64_t steps() const { return steps_; }

    /// `gradient` is that of the loss by the weights of `network()`.
    void take_step(const FloatNetwork& gradient, const OptimiserStep& step);

    void append_state(std::string& bytes) const;
    /// Of an optimiser of the same shape, which had only the first `features` inputs.
    void read_state(ByteReader& reader, int features);

private:
    struct Parameters {
        std::vector<float> values;
        std::vector<float> means;
        std::vector<float> variances;

        explicit Parameters(std::size_t count) : values(count), means(count), variances(count) {}
    };

    void compose();

    FloatNetwork network_;
    Parameters own_;
    Parameters factors_;
    std::uint64_t steps_ = 0;
};

}  // namespace vancura::train
