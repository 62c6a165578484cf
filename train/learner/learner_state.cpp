#include "train/learner/learner_state.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "support/bytes.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::train {
namespace {

constexpr std::string_view state_magic = "VNCRSTAT";
constexpr std::uint32_t state_version = 2;
/// What 1.0 is stored as: 16 times finer than a network's hidden weights, in as many bits.
constexpr float state_unit = 4096;

std::int16_t stored_weight(float weight) {
    using Limits = std::numeric_limits<std::int16_t>;
    return static_cast<std::int16_t>(
        std::lround(std::clamp<float>(weight * state_unit, Limits::min(), Limits::max())));
}

}  // namespace

std::string state_bytes(const LearnerState& state) {
    const NetworkShape shape = state.network.shape();
    std::string bytes{state_magic};
    append_bytes(bytes, state_version);
    for (const std::int32_t size : {feature_count, shape.width, shape.buckets}) {
        append_bytes(bytes, size);
    }
    append_bytes(bytes, state.rounds);
    append_bytes(bytes, state.positions);
    append_bytes(bytes, state.core_seconds);
    for (const float weight : state.network.all()) append_bytes(bytes, stored_weight(weight));
    append_bytes(bytes, checksum(bytes));
    return bytes;
}

LearnerState parse_state(std::string_view bytes, std::string_view name) {
    const auto refusal = [&](const std::string& cause) {
        return FileError{quote_path(name) + ' ' + cause};
    };
    if (!bytes.starts_with(state_magic)) throw refusal("is not a learner's state");
    if (!ends_with_checksum(bytes)) throw refusal("is cut off or damaged: its checksum is wrong");

    ByteReader reader{bytes.substr(state_magic.size())};
    if (const auto stored = reader.read<std::uint32_t>(); stored < 1 || stored > state_version) {
        throw refusal(fmt::format("has format version {}, and this program reads up to {}", stored,
                                  state_version));
    }
    const auto features = reader.read<std::int32_t>();
    const NetworkShape shape{reader.read<std::int32_t>(), reader.read<std::int32_t>()};
    if (!is_known_feature_count(features) || !shape.is_valid()) {
        throw refusal(fmt::format("has an unknown shape: {} inputs, width {}, {} buckets", features,
                                  shape.width, shape.buckets));
    }

    LearnerState state{FloatNetwork{shape}, reader.read<std::uint32_t>(),
                       reader.read<std::uint64_t>(), reader.read<std::uint64_t>()};
    for (const std::span<float> part : stored_parts(state.network.all(), features, shape.width)) {
        for (float& weight : part) {
            weight = static_cast<float>(reader.read<std::int16_t>()) / state_unit;
        }
    }
    if (reader.rest().size() != sizeof(std::uint32_t)) throw refusal("has the wrong length");
    return state;
}

}  // namespace vancura::train
