#include "play/saved_games.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "engine/support/files.hpp"
#include "engine/support/line_reader.hpp"
#include "engine/support/text.hpp"

namespace vancura::play {
namespace {

/// Whole, with its titles and layout, but in UTF-8 like what will be added to it.
std::string text_as_utf8(const std::string& path) {
    std::istringstream bytes{read_file(path)};
    LineReader lines{bytes};
    std::string text;
    while (const std::optional<LineReader::Line> line = lines.next()) {
        if (line->too_long) throw FileError{quote_path(path) + " has a line longer than 16 MiB"};
        text.append(line->text).append("\n");
    }
    return text;
}

std::size_t offset_of_line(std::string_view text, std::uint64_t number) {
    std::size_t offset = 0;
    while (--number > 0) offset = text.find('\n', offset) + 1;
    return offset;
}

}  // namespace

std::optional<PgnGame> SaveFile::read() {
    const std::string text = text_as_utf8(path_);
    std::istringstream stream{text};
    PgnReader reader{stream};
    std::optional<PgnGame> last;
    std::string rewritten;
    while (std::optional<Result<PgnGame, PgnError>> game = reader.next()) {
        if (!*game) {
            throw FileError{fmt::format("{}:{}: game {}: {}", printable(path_), game->error().line,
                                        reader.game_number(), game->error().message)};
        }
        if (last) rewritten += to_pgn(*last);
        last = std::move(**game);
    }
    if (!last && !trimmed(text).empty()) throw FileError{quote_path(path_) + " holds no game"};
    if (!last) return last;

    // The earlier text stays as it is, unless the last game does not begin cleanly on a line.
    const std::size_t offset = offset_of_line(text, reader.first_line());
    std::istringstream rest{text.substr(offset)};
    const std::optional<Result<PgnGame, PgnError>> alone = PgnReader{rest}.next();
    const bool splits = alone && *alone && **alone == *last;
    earlier_ = splits ? text.substr(0, offset) : rewritten;
    last_ = splits ? text.substr(offset) : to_pgn(*last);
    if (!last_.ends_with("\n\n")) last_ += '\n';
    return last;
}

SaveFile SaveFile::appending_to(std::string path) {
    SaveFile file{std::move(path)};
    if (std::error_code ignored;
        std::filesystem::is_regular_file(native_path(file.path_), ignored)) {
        file.read();
        file.begin_next_game();
    }
    return file;
}

SaveFile::Loaded SaveFile::load(std::string path) {
    SaveFile file{std::move(path)};
    std::optional<PgnGame> game = file.read();
    if (!game) throw FileError{quote_path(file.path_) + " holds no game"};
    return {std::move(*game), std::move(file)};
}

bool SaveFile::is_at(const std::string& path) const {
    return path == path_ || is_same_file(path, path_);
}

void SaveFile::save(const PgnGame& game) {
    std::string text = to_pgn(game);
    if (text == last_) return;
    replace_file(path_, earlier_ + text);
    last_ = std::move(text);
}

void SaveFile::begin_next_game() {
    earlier_ += std::exchange(last_, {});
}

}  // namespace vancura::play
