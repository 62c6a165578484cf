// The network's arithmetic, written once for every instruction set in simd/.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/support/compiler.hpp"
#include "search/eval/network/network.hpp"

namespace vancura {

template <std::size_t Count>
using RowList = std::array<const std::int16_t*, Count>;

/// `result` becomes `start` plus the added rows less the removed ones, in a single pass.
template <class Simd, std::size_t Added, std::size_t Removed>
VANCURA_INLINE void combine_rows(std::int16_t* result, const std::int16_t* start,
                                 RowList<Added> added, RowList<Removed> removed, int width) {
    for (int block = 0; block < width; block += NetworkShape::width_step) {
        for (int lane = 0; lane < NetworkShape::width_step; lane += Simd::lanes) {
            const int i = block + lane;
            auto sum = Simd::load(start + i);
            for (const std::int16_t* row : added) sum = Simd::add(sum, Simd::load(row + i));
            for (const std::int16_t* row : removed) sum = Simd::subtract(sum, Simd::load(row + i));
            Simd::store(result + i, sum);
        }
    }
}

/// The sum of clip(x)^2 * w over both sides' units. Multiplying clip(x) by w first keeps that
/// product within 16 bits.
template <class Simd>
[[nodiscard]] VANCURA_INLINE std::int32_t activated_dot(RowList<2> accumulators, RowList<2> weights,
                                                        int width) {
    typename Simd::Sums sums{};
    for (int i = 0; i < width; i += Simd::lanes) {
        for (std::size_t side = 0; side < 2; ++side) {
            const auto unit = Simd::clip(Simd::load(accumulators[side] + i), hidden_unit);
            sums =
                Simd::add_products(sums, Simd::multiply(unit, Simd::load(weights[side] + i)), unit);
        }
    }
    return Simd::total(sums);
}

}  // namespace vancura
