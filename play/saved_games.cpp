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
    known_stamp_ = stamp();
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
    if (file.stamp()) {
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
    if (const std::optional<Stamp> now = stamp(); now && now != known_stamp_) take_in_changes();
    replace_file(path_, earlier_ + text);
    known_stamp_ = stamp();
    last_ = std::move(text);
}

/// All that the file now holds is kept, but for our game if it is still as we left it.
void SaveFile::take_in_changes() {
    earlier_ = text_as_utf8(path_);
    if (const std::size_t ours = earlier_.rfind(last_); ours != std::string::npos) {
        earlier_.erase(ours, last_.size());
    }
    if (!earlier_.empty() && !earlier_.ends_with("\n\n")) earlier_ += '\n';
}

std::optional<SaveFile::Stamp> SaveFile::stamp() const {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(native_path(path_), error);
    if (error) return std::nullopt;
    return Stamp{size, std::filesystem::last_write_time(native_path(path_), error)};
}

void SaveFile::begin_next_game() {
    earlier_ += std::exchange(last_, {});
}

}  // namespace vancura::play
