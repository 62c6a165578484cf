#include "train/learner/game_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"

namespace vancura::train {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view round_prefix = "round-";

fs::path seconds_path(fs::path games) {
    return games.replace_extension(".seconds");
}

std::vector<fs::path> game_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
        if (entry.path().extension() == ".games") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void make_folder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) return;
    throw FileError{
        fmt::format("cannot make {}: {}", quote_path(path_text(folder)), error.message())};
}

/// The games go first, so that a kill in between cannot count their time for other games.
void move_games(const fs::path& from, const fs::path& to) {
    make_folder(to.parent_path());
    fs::rename(from, to);
    if (fs::exists(seconds_path(from))) fs::rename(seconds_path(from), seconds_path(to));
}

}  // namespace

GameFolder::GameFolder(const std::string& path) : root_{native_path(path)} {
    make_folder(inbox());
    if (!lock_.emplace(path_text(root_ / "lock")).try_lock())
        throw FileError{"another learner is using " + quote_path(path)};
}

std::string GameFolder::own_games_path() const {
    return path_text(inbox() / "own.games");
}

std::string GameFolder::network_path() const {
    return path_text(root_ / "playing.net");
}

bool GameFolder::has_waiting_games() const {
    return !game_files_in(inbox()).empty();
}

void GameFolder::move_waiting_games_to(std::uint32_t round) const {
    for (const fs::path& file : game_files_in(inbox())) {
        move_games(file, folder_of(round) / file.filename());
    }
}

std::vector<std::uint32_t> GameFolder::rounds() const {
    std::vector<std::uint32_t> rounds;
    for (const fs::directory_entry& entry : fs::directory_iterator{root_}) {
        const std::string name = path_text(entry.path().filename());
        if (!name.starts_with(round_prefix)) continue;
        const auto round = static_cast<std::uint32_t>(
            parse_unsigned(name.substr(round_prefix.size())).value_or(0));
        if (entry.path() == folder_of(round)) rounds.push_back(round);
    }
    std::ranges::sort(rounds);
    return rounds;
}

std::vector<std::string> GameFolder::files_of(std::uint32_t round) const {
    std::vector<std::string> files;
    for (const fs::path& file : game_files_in(folder_of(round))) files.push_back(path_text(file));
    return files;
}

void GameFolder::remove_rounds_before(std::uint32_t round) const {
    for (const std::uint32_t old : rounds()) {
        if (old < round) fs::remove_all(folder_of(old));
    }
}

std::string GameFolder::set_aside(const std::string& games_path) const {
    const fs::path from = native_path(games_path);
    const fs::path to = root_ / "refused" / from.parent_path().filename() / from.filename();
    move_games(from, to);
    return path_text(to);
}

fs::path GameFolder::folder_of(std::uint32_t round) const {
    return root_ / fmt::format("{}{:06}", round_prefix, round);
}

void write_core_seconds(const std::string& games_path, std::uint64_t seconds) {
    replace_file(path_text(seconds_path(native_path(games_path))), fmt::format("{}\n", seconds));
}

std::uint64_t read_core_seconds(const std::string& games_path) {
    const std::string path = path_text(seconds_path(native_path(games_path)));
    if (!fs::exists(native_path(path))) return 0;
    const std::string text = read_file(path);
    const std::optional<std::uint64_t> seconds = parse_unsigned(split_at(trimmed(text), '.').first);
    if (!seconds) throw FileError{quote_path(path) + " does not hold a number of seconds"};
    return *seconds;
}

}  // namespace vancura::train
