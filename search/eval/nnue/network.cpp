#include "search/eval/nnue/network.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/bytes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura {
namespace {

constexpr std::string_view network_magic = "VNCRNNUE";
constexpr std::uint32_t network_version = 2;

constexpr std::size_t file_size_of(NetworkShape shape, int features) {
    const std::size_t weights = (features + 1 + 2 * shape.buckets) * shape.width;
    return network_magic.size() + 4 * 4 + 2 * weights + 4 * shape.buckets + 4;
}

/// False if a number is beyond `largest`, where the arithmetic could overflow.
template <class Integer>
bool read_numbers(ByteReader& reader, std::span<Integer> numbers, int largest) {
    reader.read_all(numbers);
    // With no early exit, the compiler checks a vector at a time.
    return std::ranges::count_if(numbers, [&](int n) { return n < -largest || n > largest; }) == 0;
}

}  // namespace

std::string network_bytes(const Network& network) {
    std::string bytes{network_magic};
    append_bytes(bytes, network_version);
    for (const std::int32_t size : {feature_count, network.shape.width, network.shape.buckets}) {
        append_bytes(bytes, size);
    }
    for (const std::int16_t weight : network.hidden.all()) append_bytes(bytes, weight);
    for (const std::int16_t weight : network.output.all()) append_bytes(bytes, weight);
    for (const std::int32_t bias : network.output_biases) append_bytes(bytes, bias);
    append_bytes(bytes, checksum(bytes));
    return bytes;
}

bool looks_like_network(std::string_view bytes) {
    return bytes.starts_with(network_magic);
}

Network parse_network(std::string_view bytes, std::string_view name) {
    const auto refusal = [&](std::string_view cause) {
        return FileError{fmt::format("{} {}", quote_path(name), cause)};
    };
    if (!looks_like_network(bytes)) throw refusal("is not a Vancura network");
    ByteReader reader{bytes.substr(network_magic.size())};
    const auto version = reader.read<std::uint32_t>();
    const auto features = reader.read<std::int32_t>();
    const NetworkShape shape{reader.read<std::int32_t>(), reader.read<std::int32_t>()};
    if (reader.overran()) throw refusal("is cut off in its header");
    if (version < 1 || version > network_version) {
        throw refusal(fmt::format("has format version {}, and this program reads up to {}", version,
                                  network_version));
    }
    if (!is_known_feature_count(features) || !shape.is_valid()) {
        throw refusal(fmt::format("has an unknown shape: {} inputs, width {}, {} buckets", features,
                                  shape.width, shape.buckets));
    }
    if (const std::size_t size = file_size_of(shape, features); bytes.size() != size) {
        throw refusal(bytes.size() < size ? "is cut off" : "is longer than its shape needs");
    }
    if (!ends_with_checksum(bytes)) throw refusal("is damaged: its checksum is wrong");

    Network network{shape};
    const auto [weights, biases] = stored_parts(network.hidden.all(), features, shape.width);
    if (read_numbers(reader, weights, largest_hidden_weight) &&
        read_numbers(reader, biases, largest_hidden_weight) &&
        read_numbers(reader, network.output.all(), largest_output_weight) &&
        read_numbers(reader, std::span{network.output_biases}, largest_output_bias)) {
        return network;
    }
    throw refusal("has a weight out of range");
}

Network load_network(const std::string& path) {
    constexpr NetworkShape largest{NetworkShape::largest_width, NetworkShape::most_buckets};
    return parse_network(read_file(path, file_size_of(largest, feature_count) + 1), path);
}

}  // namespace vancura
