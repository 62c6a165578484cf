// scalar.hpp's operations in SSE2.
#pragma once

#include <emmintrin.h>

#include <cstdint>

namespace vancura::simd {

struct Sse2 {
    using Words = __m128i;
    using Sums = __m128i;
    static constexpr int lanes = 8;

    static Words load(const std::int16_t* from) { return *reinterpret_cast<const Words*>(from); }
    static Words load(const std::int8_t* from) {
        const Words bytes = _mm_loadl_epi64(reinterpret_cast<const Words*>(from));
        return _mm_srai_epi16(_mm_unpacklo_epi8(bytes, bytes), 8);
    }
    static void store(std::int16_t* to, Words words) { *reinterpret_cast<Words*>(to) = words; }
    static Words add(Words a, Words b) { return _mm_add_epi16(a, b); }
    static Words subtract(Words a, Words b) { return _mm_sub_epi16(a, b); }
    static Words multiply(Words a, Words b) { return _mm_mullo_epi16(a, b); }
    static Words clip(Words words, std::int16_t top) {
        return _mm_min_epi16(_mm_max_epi16(words, Words{}), _mm_set1_epi16(top));
    }
    static Sums add_products(Sums sums, Words a, Words b) {
        return _mm_add_epi32(sums, _mm_madd_epi16(a, b));
    }
    static std::int32_t total(Sums sums) {
        sums = _mm_add_epi32(sums, _mm_srli_si128(sums, 8));
        return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_srli_si128(sums, 4)));
    }
};

}  // namespace vancura::simd
