// The hash by which a Polyglot book knows a position.
#pragma once

#include <cstdint>
#include <vector>

#include "vancura/position.hpp"

namespace vancura {

[[nodiscard]] std::uint64_t polyglot_key(const Position& position);

/// That key first. Polyglot also hashes an en-passant square whose capture is illegal, which a
/// `Position` forgets; the keys that it would then have follow.
[[nodiscard]] std::vector<std::uint64_t> possible_polyglot_keys(const Position& position);

}  // namespace vancura
