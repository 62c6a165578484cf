#include "engine/support/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "engine/support/encoding.hpp"

namespace vancura {
namespace {

constexpr std::streamsize chunk_bytes = 1 << 16;

/// Some DOS programs end a file with this character.
constexpr char end_of_file_mark = '\x1a';

/// Two searches for one byte beat one for either. The blocks keep a file without any line feed
/// from being searched to its end for each line.
std::size_t line_length(std::string_view text) {
    constexpr std::size_t block_bytes = 256;
    for (std::size_t start = 0; start < text.size(); start += block_bytes) {
        const std::string_view block = text.substr(start, block_bytes);
        const std::size_t feed = block.find('\n');
        const std::size_t end = std::min(feed, block.substr(0, feed).find('\r'));
        if (end != std::string_view::npos) return start + end;
    }
    return text.size();
}

}  // namespace

std::optional<LineReader::Line> LineReader::next() {
    line_.clear();
    bool too_long = false;
    bool ended = false;
    while (!ended && (taken_ < chunk_.size() || refill())) {
        std::string_view rest = std::string_view{chunk_}.substr(taken_);
        if (rest.empty()) continue;
        if (std::exchange(after_carriage_return_, false) && rest.front() == '\n') {
            ++taken_;
            continue;
        }
        const std::string_view text = rest.substr(0, line_length(rest));
        ended = text.size() < rest.size();
        after_carriage_return_ = ended && rest[text.size()] == '\r';
        taken_ += text.size() + (ended ? 1 : 0);
        too_long = too_long || line_.size() + text.size() > max_line_bytes;
        if (!too_long) line_ += text;
    }
    if (!ended && line_.ends_with(end_of_file_mark)) line_.pop_back();
    if (!ended && !too_long && line_.empty()) return std::nullopt;

    // On any line, since files get joined.
    if (line_.starts_with(byte_order_mark)) line_.erase(0, byte_order_mark.size());
    if (!is_utf8(line_)) line_ = utf8_from_windows_1252(line_);
    return Line{line_, ++line_number_, too_long};
}

/// Waits for one byte, and takes whatever else has arrived with it.
bool LineReader::read_more(std::string& into) {
    const int first = input_.get();
    if (first == std::istream::traits_type::eof()) return false;
    into += static_cast<char>(first);
    const std::size_t had = into.size();
    const std::streamsize ready =
        std::clamp<std::streamsize>(input_.rdbuf()->in_avail(), 0, chunk_bytes);
    into.resize(had + ready);
    into.resize(had + input_.readsome(into.data() + had, ready));
    return true;
}

bool LineReader::refill() {
    chunk_.clear();
    taken_ = 0;
    if (!read_more(undecoded_)) return false;
    if (encoding_ == Encoding::unknown) detect_encoding();
    if (encoding_ == Encoding::bytes) {
        chunk_.swap(undecoded_);
    } else {
        decode_utf16();
    }
    return true;
}

/// UTF-16 shows in its byte-order mark, or in the zero bytes of its first two characters.
void LineReader::detect_encoding() {
    const auto is_undecided = [&] {
        return undecoded_.size() < (undecoded_.find('\0') == std::string::npos ? 2 : 4);
    };
    while (is_undecided() && read_more(undecoded_)) continue;

    const auto zeros_at = [&](std::size_t first) {
        return undecoded_.size() >= 4 && undecoded_[first] == 0 && undecoded_[first + 2] == 0;
    };
    encoding_ = undecoded_.starts_with("\xff\xfe") || zeros_at(1)   ? Encoding::utf16_little
                : undecoded_.starts_with("\xfe\xff") || zeros_at(0) ? Encoding::utf16_big
                                                                    : Encoding::bytes;
}

void LineReader::decode_utf16() {
    const std::size_t low_byte = encoding_ == Encoding::utf16_little ? 0 : 1;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        return static_cast<unsigned char>(undecoded_[at + low_byte]) |
               static_cast<unsigned char>(undecoded_[at + 1 - low_byte]) << 8;
    };
    const auto is_surrogate = [](char32_t unit, char32_t base) { return (unit & 0xfc00) == base; };

    std::size_t at = 0;
    for (; at + 2 <= undecoded_.size(); at += 2) {
        char32_t code_point = unit_at(at);
        if (is_surrogate(code_point, 0xd800) && at + 4 > undecoded_.size()) break;
        if (is_surrogate(code_point, 0xd800) && is_surrogate(unit_at(at + 2), 0xdc00)) {
            at += 2;
            code_point = 0x10000 + ((code_point & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
        } else if (is_surrogate(code_point, 0xd800) || is_surrogate(code_point, 0xdc00)) {
            code_point = 0xfffd;
        }
        append_utf8(chunk_, code_point);
    }
    undecoded_.erase(0, at);
}

}  // namespace vancura
