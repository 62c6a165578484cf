#include "engine/support/encoding.hpp"

#include <array>
#include <optional>

namespace vancura {
namespace {

struct Decoded {
    char32_t code_point;
    std::size_t length;
};

/// `text` is not empty.
std::optional<Decoded> decode_first(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return Decoded{lead, 1};
    const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return std::nullopt;

    char32_t code_point = lead & (0x7fU >> length);
    for (const char c : text.substr(1, length - 1)) {
        if ((c & 0xc0) != 0x80) return std::nullopt;
        code_point = code_point << 6 | (c & 0x3f);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const bool surrogate = code_point >= 0xd800 && code_point < 0xe000;
    if (code_point < least[length] || code_point > 0x10ffff || surrogate) return std::nullopt;
    return Decoded{code_point, length};
}

std::optional<std::string_view> plain_form(char32_t c) {
    if (c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000) return " ";
    if ((c >= 0x2010 && c <= 0x2015) || c == 0x2212) return "-";
    if (c == 0x2018 || c == 0x2019) return "'";
    if (c >= 0x201c && c <= 0x201e) return "\"";
    if (c == 0x2026) return "...";
    if (c == 0xad || (c >= 0x200b && c <= 0x200f) || c == 0x2060 || c == 0xfeff) return "";
    return std::nullopt;
}

}  // namespace

void append_utf8(std::string& text, char32_t code_point) {
    const int tail = code_point < 0x80 ? 0 : code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> lead{0, 0xc0, 0xe0, 0xf0};
    text += static_cast<char>(lead[tail] | code_point >> 6 * tail);
    for (int i = tail - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code_point >> 6 * i & 0x3f));
}

bool is_ascii(std::string_view text) {
    unsigned char all = 0;
    for (const char c : text) all |= static_cast<unsigned char>(c);
    return all < 0x80;
}

bool is_utf8(std::string_view text) {
    if (is_ascii(text)) return true;
    while (!text.empty()) {
        const std::optional<Decoded> decoded = decode_first(text);
        if (!decoded) return false;
        text.remove_prefix(decoded->length);
    }
    return true;
}

std::string utf8_from_windows_1252(std::string_view text) {
    // Only the bytes 0x80 to 0x9f differ from their code points.
    constexpr std::array<char16_t, 32> specials{
        0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};
    std::string result;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        append_utf8(result, byte >= 0x80 && byte < 0xa0 ? specials[byte - 0x80] : byte);
    }
    return result;
}

std::string with_plain_punctuation(std::string_view utf8) {
    if (is_ascii(utf8)) return std::string{utf8};
    std::string result;
    while (!utf8.empty()) {
        const Decoded decoded = decode_first(utf8).value_or(Decoded{0, 1});
        result += plain_form(decoded.code_point).value_or(utf8.substr(0, decoded.length));
        utf8.remove_prefix(decoded.length);
    }
    return result;
}

}  // namespace vancura
