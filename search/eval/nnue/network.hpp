// A quantised NNUE, and its file. docs/training-files.md gives the format.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "search/eval/nnue/threat_inputs.hpp"

namespace vancura {

/// The quantisation factors: 1.0 becomes QA in the hidden layer, and QB in the output weights.
inline constexpr int qa = 255;
inline constexpr int qb = 64;
/// A bias and 32 of these fit in 16 bits. With threat inputs too a sum can wrap, alike on every
/// CPU, but trained weights are far too small for that.
inline constexpr int largest_hidden_weight = 990;
/// The engine is faster if all threat inputs' weights fit in 8 bits, so training keeps them so.
inline constexpr int largest_quick_threat_weight = 127;
/// `qa` times this fits in 16 bits.
inline constexpr int largest_output_weight = 127;
inline constexpr int largest_output_bias = 1 << 24;

struct NetworkShape {
    static constexpr int width_step = 64;
    static constexpr int largest_width = 2048;
    static constexpr int most_buckets = 8;

    int width = 128;  // Hidden units for each side.
    int buckets = 1;

    [[nodiscard]] constexpr bool is_valid() const {
        return width > 0 && width <= largest_width && width % width_step == 0 && buckets > 0 &&
               buckets <= most_buckets;
    }
    bool operator==(const NetworkShape&) const = default;
};

/// Rows of numbers, each aligned for any vector instruction.
template <class Number>
class RowsOf {
public:
    RowsOf(int rows, int width)
        : lines_(static_cast<std::size_t>(rows * width / per_line)), width_{width} {}

    [[nodiscard]] Number* operator[](int row) {
        return reinterpret_cast<Number*>(lines_.data()) + row * width_;
    }
    [[nodiscard]] const Number* operator[](int row) const {
        return reinterpret_cast<const Number*>(lines_.data()) + row * width_;
    }
    [[nodiscard]] std::span<Number> all() { return {(*this)[0], lines_.size() * per_line}; }
    [[nodiscard]] std::span<const Number> all() const {
        return {(*this)[0], lines_.size() * per_line};
    }

private:
    static constexpr int per_line = 64 / sizeof(Number);

    struct alignas(64) CacheLine {
        std::array<Number, per_line> numbers;
    };

    std::vector<CacheLine> lines_;
    int width_;
};

using Rows = RowsOf<std::int16_t>;

struct Network {
    static constexpr int bias_row = feature_count;

    /// All zeros.
    explicit Network(NetworkShape of_shape)
        : shape{of_shape},
          hidden{feature_count + 1, shape.width},
          output{2 * shape.buckets, shape.width},
          output_biases(shape.buckets) {}

    NetworkShape shape;
    Rows hidden;  // The feature transformer: a row for each feature, then the biases.
    Rows output;  // For each bucket, a row for the side to move and one for the other.
    std::vector<std::int32_t> output_biases;  // 1.0 is `qa * qb`.
};

/// Files of version 1 have this many inputs. Later inputs only ever follow them.
inline constexpr int first_feature_count = 978;

[[nodiscard]] constexpr bool is_known_feature_count(int features) {
    return features >= first_feature_count && features <= feature_count;
}

/// The parts of `rows`, which begin with the inputs', that a file with only the first `features`
/// inputs holds. The other inputs' weights are zero, so the network means what it meant.
template <class Number>
[[nodiscard]] std::array<std::span<Number>, 2> stored_parts(std::span<Number> rows, int features,
                                                            int width) {
    return {rows.first(features * width), rows.subspan(feature_count * width)};
}

[[nodiscard]] std::string network_bytes(const Network& network);
[[nodiscard]] bool looks_like_network(std::string_view bytes);
/// These two throw `FileError`, with a message that names the file as `name` or `path`.
[[nodiscard]] Network parse_network(std::string_view bytes, std::string_view name);
[[nodiscard]] Network load_network(const std::string& path);

}  // namespace vancura
