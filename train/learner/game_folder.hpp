// The folder where the learner's games wait, and where they stay while they are in the window.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "train/data/file_lock.hpp"

namespace vancura::train {

/// Games arrive as `inbox/NAME.games`, and are renamed into `round-NUMBER/` before they are learned
/// from, so after a kill each is in one place or the other. Throws `FileError`.
class GameFolder {
public:
    /// Makes it if need be. Refuses a folder that another learner is using.
    explicit GameFolder(const std::string& path);

    [[nodiscard]] std::string own_games_path() const;
    [[nodiscard]] std::string network_path() const;

    [[nodiscard]] bool has_waiting_games() const;
    void move_waiting_games_to(std::uint32_t round) const;

    /// In rising order.
    [[nodiscard]] std::vector<std::uint32_t> rounds() const;
    [[nodiscard]] std::vector<std::string> files_of(std::uint32_t round) const;
    void remove_rounds_before(std::uint32_t round) const;

    /// Moves a round's unreadable file to where it is neither read nor deleted, and says where.
    [[nodiscard]] std::string set_aside(const std::string& games_path) const;

private:
    [[nodiscard]] std::filesystem::path inbox() const { return root_ / "inbox"; }
    [[nodiscard]] std::filesystem::path folder_of(std::uint32_t round) const;

    std::filesystem::path root_;
    std::optional<FileLock> lock_;
};

/// The processor time that playing `NAME.games` took stands beside it, in `NAME.seconds`.
void write_core_seconds(const std::string& games_path, std::uint64_t seconds);
/// 0 if there is no such file.
[[nodiscard]] std::uint64_t read_core_seconds(const std::string& games_path);

}  // namespace vancura::train
