// The float network: the NNUE as it is trained, before it is quantised.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "search/eval/nnue/network.hpp"
#include "train/nnue/packed_example.hpp"

namespace vancura::train {

/// All the numbers of one network, or of its gradient, in rows as wide as its hidden layer.
class FloatNetwork {
public:
    /// All zeros.
    explicit FloatNetwork(NetworkShape shape);
    /// The numbers that `network` has rounded.
    explicit FloatNetwork(const Network& network);

    [[nodiscard]] static FloatNetwork random(NetworkShape shape, std::uint64_t seed);
    /// The same function with room to learn more: the loudest hidden units are split in two, and
    /// each output bucket evenly. `larger` is no narrower, with a multiple of the buckets.
    [[nodiscard]] FloatNetwork grown(NetworkShape larger) const;

    [[nodiscard]] NetworkShape shape() const { return shape_; }
    [[nodiscard]] Network quantised() const;

    /// The rows: each feature's, the hidden biases, two for each output bucket, the output biases.
    static constexpr int first_output_row = Network::bias_row + 1;
    [[nodiscard]] int output_bias_row() const { return first_output_row + 2 * shape_.buckets; }
    [[nodiscard]] std::span<float> row(int index) {
        return all().subspan(index * shape_.width, shape_.width);
    }
    [[nodiscard]] std::span<const float> row(int index) const {
        return all().subspan(index * shape_.width, shape_.width);
    }
    /// The bucket's two rows.
    [[nodiscard]] std::span<float> output_weights(int bucket) {
        return all().subspan((first_output_row + 2 * bucket) * shape_.width, 2 * shape_.width);
    }
    [[nodiscard]] float& output_bias(int bucket) { return row(output_bias_row())[bucket]; }
    [[nodiscard]] float output_bias(int bucket) const { return row(output_bias_row())[bucket]; }
    [[nodiscard]] std::span<float> all() {
        return {reinterpret_cast<float*>(blocks_.data()), blocks_.size() * block_size};
    }
    [[nodiscard]] std::span<const float> all() const {
        return {reinterpret_cast<const float*>(blocks_.data()), blocks_.size() * block_size};
    }

    /// What a bucket's output weights are multiplied by.
    [[nodiscard]] std::vector<float> activations(const PackedExample& example) const;
    /// For the side to move, on the search's scale.
    [[nodiscard]] float value(const PackedExample& example) const;
    /// The squared error of the result that the value predicts.
    [[nodiscard]] float loss(const PackedExample& example) const;
    /// Adds the loss's slope by each weight to `gradient`, and returns the loss.
    float add_gradient(const PackedExample& example, FloatNetwork& gradient) const;

private:
    static constexpr int block_size = NetworkShape::width_step;

    /// Small enough to stay in vector registers.
    struct alignas(64) Block {
        std::array<float, block_size> numbers;
    };

    struct Pass;

    [[nodiscard]] int blocks_per_row() const { return shape_.width / block_size; }
    [[nodiscard]] Block& block(int row, int index) {
        return blocks_[row * blocks_per_row() + index];
    }
    [[nodiscard]] const Block& block(int row, int index) const {
        return blocks_[row * blocks_per_row() + index];
    }
    /// The hidden unit with the largest output weights.
    [[nodiscard]] int loudest_unit() const;
    void split_unit(int unit, int twin);
    void forward(const PackedExample& example, Pass& pass) const;

    NetworkShape shape_;
    std::vector<Block> blocks_;
};

}  // namespace vancura::train
