// A file named on the command line, where `-` is standard input.
#pragma once

#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <utility>

#include "engine/support/files.hpp"

namespace vancura::cli {

class Input {
public:
    /// Throws `FileError`.
    explicit Input(std::string path) : path_{std::move(path)} {
        if (path_ != "-") file_ = open_for_reading(path_);
    }

    [[nodiscard]] std::istream& stream() { return path_ == "-" ? std::cin : file_; }

    /// "FILE:LINE"
    [[nodiscard]] std::string place(std::uint64_t line) const {
        return path_ + ':' + std::to_string(line);
    }

    /// Throws `FileError` if the input ended because reading it failed.
    void check_complete() {
        if (stream().bad()) throw FileError::from_errno("read", path_);
    }

private:
    std::string path_;
    std::ifstream file_;
};

}  // namespace vancura::cli
