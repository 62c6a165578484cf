// The network's arithmetic, written once for every instruction set in simd/.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "search/eval/nnue/threat_rows.hpp"
#include "support/compiler.hpp"

namespace vancura {

template <std::size_t Count>
using RowList = std::array<const std::int16_t*, Count>;

/// The arithmetic of an accumulator update: `result` becomes `start` plus the added rows less the
/// removed ones, in a single pass.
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

/// The output layer, with the squared clipped ReLU (SCReLU) as activation: the sum of clip(x)^2 * w
/// over White's perspective and Black's, where x is an accumulator plus the threat inputs' rows.
/// Multiplying clip(x) by w first keeps that product within 16 bits.
template <class Simd>
[[nodiscard]] VANCURA_INLINE std::int32_t screlu_dot(RowList<2> accumulators,
                                                     std::span<const ThreatRows::Pair> threat_rows,
                                                     RowList<2> weights, int width) {
    constexpr int vectors = NetworkShape::width_step / Simd::lanes;
    struct Vector {  // A template's argument would lose the type's attributes.
        typename Simd::Words words;
    };
    typename Simd::Sums sums{};
    for (int block = 0; block < width; block += NetworkShape::width_step) {
        const auto for_each_vector = [&](auto visit) VANCURA_INLINE_LAMBDA {
            for (int side = 0; side < 2; ++side) {
                for (int i = 0; i < vectors; ++i) visit(side, i, block + i * Simd::lanes);
            }
        };
        std::array<std::array<Vector, vectors>, 2> x;
        for_each_vector([&](int side, int i, int at) VANCURA_INLINE_LAMBDA {
            x[side][i].words = Simd::load(accumulators[side] + at);
        });
        for (const ThreatRows::Pair& rows : threat_rows) {
            for_each_vector([&](int side, int i, int at) VANCURA_INLINE_LAMBDA {
                x[side][i].words = Simd::add(x[side][i].words, Simd::load(rows[side] + at));
            });
        }
        for_each_vector([&](int side, int i, int at) VANCURA_INLINE_LAMBDA {
            const auto unit = Simd::clip(x[side][i].words, qa);
            const auto weighted = Simd::multiply(unit, Simd::load(weights[side] + at));
            sums = Simd::add_products(sums, weighted, unit);
        });
    }
    return Simd::total(sums);
}

}  // namespace vancura
