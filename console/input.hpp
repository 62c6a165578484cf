// A file named on the command line, where `-` is standard input.
#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>

#include "engine/support/files.hpp"

namespace vancura::console {

class Input {
public:
    /// Throws `FileError`, also if standard output goes to this very file.
    explicit Input(std::string path);

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::istream& stream();
    [[nodiscard]] bool is_at(std::string_view path) const;

    /// "FILE:LINE"
    [[nodiscard]] std::string place(std::uint64_t line) const;

    /// For showing progress. Empty for an input that cannot be read twice.
    [[nodiscard]] std::optional<std::uint64_t> count_positions() const;
    [[nodiscard]] std::optional<std::uint64_t> count_games() const;

    /// Throws `FileError` if the input ended because reading it failed.
    void check_complete();

private:
    std::string path_;
    std::ifstream file_;
};

}  // namespace vancura::console
