// scalar.hpp's operations in AVX2.
#pragma once

#include <immintrin.h>

#include "search/eval/nnue/simd/sse2.hpp"

namespace vancura::simd {

struct Avx2 {
    using Words = __m256i;
    using Sums = __m256i;
    static constexpr int lanes = 16;

    static Words load(const std::int16_t* from) { return *reinterpret_cast<const Words*>(from); }
    static Words load(const std::int8_t* from) {
        return _mm256_cvtepi8_epi16(*reinterpret_cast<const __m128i*>(from));
    }
    static void store(std::int16_t* to, Words words) { *reinterpret_cast<Words*>(to) = words; }
    static Words add(Words a, Words b) { return _mm256_add_epi16(a, b); }
    static Words subtract(Words a, Words b) { return _mm256_sub_epi16(a, b); }
    static Words multiply(Words a, Words b) { return _mm256_mullo_epi16(a, b); }
    static Words clip(Words words, std::int16_t top) {
        return _mm256_min_epi16(_mm256_max_epi16(words, Words{}), _mm256_set1_epi16(top));
    }
    static Sums add_products(Sums sums, Words a, Words b) {
        return _mm256_add_epi32(sums, _mm256_madd_epi16(a, b));
    }
    static std::int32_t total(Sums sums) {
        return Sse2::total(
            _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1)));
    }
};

}  // namespace vancura::simd
