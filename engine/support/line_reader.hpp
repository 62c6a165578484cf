// Lines of UTF-8 from a stream in UTF-8, UTF-16 or Windows-1252, ending in LF, CRLF or CR.
#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

namespace vancura {

inline constexpr std::size_t max_line_bytes = std::size_t{16} << 20;

/// Never waits for more input than the line in hand needs, so it suits pipes and terminals.
class LineReader {
public:
    struct Line {
        std::string_view text;  // Valid until the next call; only the beginning if too long.
        std::uint64_t number;   // From 1.
        bool too_long;
    };

    explicit LineReader(std::istream& input) : input_{input} {}

    /// Empty at the end of the input, or where reading failed: the stream is then `bad()`.
    [[nodiscard]] std::optional<Line> next();

private:
    enum class Encoding : std::uint8_t { unknown, bytes, utf16_little, utf16_big };

    bool read_more(std::string& into);
    bool refill();
    void detect_encoding();
    void decode_utf16();

    std::istream& input_;
    Encoding encoding_ = Encoding::unknown;
    std::string undecoded_;
    std::string chunk_;
    std::size_t taken_ = 0;
    std::string line_;
    std::uint64_t line_number_ = 0;
    bool after_carriage_return_ = false;
};

}  // namespace vancura
