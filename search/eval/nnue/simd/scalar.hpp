// The reference: one lane, in plain C++. Every other instruction set must give the same bits.
#pragma once

#include <algorithm>
#include <cstdint>

namespace vancura::simd {

struct Scalar {
    using Words = std::int16_t;  // 16-bit lanes.
    using Sums = std::uint32_t;  // 32-bit lanes, which wrap.
    static constexpr int lanes = 1;

    static Words load(const std::int16_t* from) { return *from; }
    static Words load(const std::int8_t* from) { return *from; }
    static void store(std::int16_t* to, Words words) { *to = words; }
    static Words add(Words a, Words b) { return static_cast<Words>(a + b); }
    static Words subtract(Words a, Words b) { return static_cast<Words>(a - b); }
    static Words multiply(Words a, Words b) { return static_cast<Words>(a * b); }
    /// To the range from 0 to `top`.
    static Words clip(Words words, std::int16_t top) { return std::clamp<Words>(words, 0, top); }
    static Sums add_products(Sums sums, Words a, Words b) {
        return sums + static_cast<Sums>(a * b);
    }
    static std::int32_t total(Sums sums) { return static_cast<std::int32_t>(sums); }
};

}  // namespace vancura::simd
