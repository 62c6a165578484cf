#include "engine/notation/pgn/symbols.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/notation/names.hpp"

namespace vancura {
namespace {

template <class T>
using Spelling = std::pair<std::string_view, T>;

constexpr auto result_spellings = std::to_array<Spelling<PgnResult>>({
    {"*", PgnResult::unfinished},
    {"1-0", PgnResult::white_wins},
    {"1:0", PgnResult::white_wins},
    {"0-1", PgnResult::black_wins},
    {"0:1", PgnResult::black_wins},
    {"1/2-1/2", PgnResult::draw},
    {"1/2:1/2", PgnResult::draw},
    {"1/2", PgnResult::draw},
    {"0.5-0.5", PgnResult::draw},
});

constexpr auto nag_spellings = std::to_array<Spelling<std::uint8_t>>({
    {"!", 1},    {"?", 2},    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},   {"=", 10},
    {"+=", 14},  {"+/=", 14}, {"=+", 15},  {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+-", 18},
    {"+--", 20}, {"-+", 19},  {"--+", 21}, {"~", 13},   {"N", 146},
});

template <class T, std::size_t Size>
std::optional<T> meaning_of(std::string_view word, const std::array<Spelling<T>, Size>& spellings) {
    const auto found = std::ranges::find(spellings, word, &Spelling<T>::first);
    return found == spellings.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace

std::optional<PgnResult> parse_result(std::string_view word) {
    return meaning_of(word, result_spellings);
}

std::optional<std::uint8_t> parse_nag(std::string_view word) {
    if (!word.starts_with('$')) return meaning_of(word, nag_spellings);
    const std::optional<std::uint64_t> number = parse_unsigned(word.substr(1));
    if (!number || *number > 255) return std::nullopt;
    return static_cast<std::uint8_t>(*number);
}

bool is_null_move_text(std::string_view word) {
    return word == "--" || word == "Z0" || word == "0000" || word == "@@@@";
}

bool begins_like_movetext(std::string_view line) {
    if (parse_result(trimmed(line))) return true;
    line.remove_prefix(std::min(line.find_first_not_of("0123456789. \t"), line.size()));
    if (line.starts_with('{')) return true;
    std::string_view word = line.substr(0, line.find_first_of(" \t,{($"));
    word = word.substr(0, word.find_last_not_of("+#!?") + 1);
    const bool ends_in_square = word.size() >= 2 && word.size() <= 7 &&
                                is_file_letter(word[word.size() - 2]) && is_rank_digit(word.back());
    return ends_in_square || is_null_move_text(word);
}

}  // namespace vancura
