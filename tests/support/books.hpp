// Opening books made by hand.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "search/book/book_key.hpp"
#include "search/book/opening_book.hpp"
#include "vancura/notation.hpp"

namespace vancura::test {

/// `move` is two squares and perhaps a piece's letter, legal or not.
inline std::string book_entry(const Position& position, std::string_view move, int weight) {
    const auto square = [&](std::size_t at) {
        return static_cast<int>(*parse_square(move.substr(at, 2)));
    };
    const std::uint64_t promotion = move.size() > 4 ? std::string_view{" nbrq"}.find(move[4]) : 0;
    std::string bytes;
    for (const std::uint64_t word :
         {polyglot_key(position), (promotion << 12 | square(0) << 6 | square(2)) << 48 |
                                      static_cast<std::uint64_t>(weight) << 32}) {
        for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(word >> shift);
    }
    return bytes;
}

}  // namespace vancura::test
