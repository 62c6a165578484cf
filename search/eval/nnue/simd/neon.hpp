// scalar.hpp's operations in 64-bit Arm's NEON.
#pragma once

#include <arm_neon.h>

#include <cstdint>

namespace vancura::simd {

struct Neon {
    using Words = int16x8_t;
    using Sums = int32x4_t;
    static constexpr int lanes = 8;

    static Words load(const std::int16_t* from) { return vld1q_s16(from); }
    static Words load(const std::int8_t* from) { return vmovl_s8(vld1_s8(from)); }
    static void store(std::int16_t* to, Words words) { vst1q_s16(to, words); }
    static Words add(Words a, Words b) { return vaddq_s16(a, b); }
    static Words subtract(Words a, Words b) { return vsubq_s16(a, b); }
    static Words multiply(Words a, Words b) { return vmulq_s16(a, b); }
    static Words clip(Words words, std::int16_t top) {
        return vminq_s16(vmaxq_s16(words, Words{}), vdupq_n_s16(top));
    }
    static Sums add_products(Sums sums, Words a, Words b) {
        return vmlal_high_s16(vmlal_s16(sums, vget_low_s16(a), vget_low_s16(b)), a, b);
    }
    static std::int32_t total(Sums sums) { return vaddvq_s32(sums); }
};

}  // namespace vancura::simd
