// Text as people save it, turned into the UTF-8 that the parsers read.
#pragma once

#include <string>
#include <string_view>

namespace vancura {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

void append_utf8(std::string& text, char32_t code_point);
[[nodiscard]] bool is_ascii(std::string_view text);
[[nodiscard]] bool is_utf8(std::string_view text);
/// Windows-1252, of which Latin-1's printable characters are a part.
[[nodiscard]] std::string utf8_from_windows_1252(std::string_view text);

/// Replaces what word processors put in place of spaces, hyphens, quotes and dots, and drops
/// characters without width.
[[nodiscard]] std::string with_plain_punctuation(std::string_view utf8);

}  // namespace vancura
