// scalar.hpp's operations in AVX-512.
#pragma once

#include "search/eval/nnue/simd/avx2.hpp"

namespace vancura::simd {

struct Avx512 {
    using Words = __m512i;
    using Sums = __m512i;
    static constexpr int lanes = 32;

    static Words load(const std::int16_t* from) { return *reinterpret_cast<const Words*>(from); }
    static Words load(const std::int8_t* from) {
        return _mm512_cvtepi8_epi16(*reinterpret_cast<const __m256i*>(from));
    }
    static void store(std::int16_t* to, Words words) { *reinterpret_cast<Words*>(to) = words; }
    static Words add(Words a, Words b) { return _mm512_add_epi16(a, b); }
    static Words subtract(Words a, Words b) { return _mm512_sub_epi16(a, b); }
    static Words multiply(Words a, Words b) { return _mm512_mullo_epi16(a, b); }
    static Words clip(Words words, std::int16_t top) {
        return _mm512_min_epi16(_mm512_max_epi16(words, Words{}), _mm512_set1_epi16(top));
    }
    static Sums add_products(Sums sums, Words a, Words b) {
        return _mm512_add_epi32(sums, _mm512_madd_epi16(a, b));
    }
    static std::int32_t total(Sums sums) {
        // The masked forms, since GCC 12 wrongly warns that the plain ones read unset memory.
        return Avx2::total(_mm256_add_epi32(_mm512_maskz_extracti64x4_epi64(0xf, sums, 0),
                                            _mm512_maskz_extracti64x4_epi64(0xf, sums, 1)));
    }
};

}  // namespace vancura::simd
