// A file named on the command line, where `-` is standard input.
#pragma once

#include <cstdint>
#include <fstream>
#include <iostream>
#include <limits>
#include <string>
#include <utility>

#include "engine/support/files.hpp"

namespace vancura::cli {

class Input {
public:
    /// Throws `FileError`.
    explicit Input(std::string path) : path_{std::move(path)} {
        if (path_ == "-") return;
        file_ = open_for_reading(path_);
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(native_path(path_), error);
        size_ = error ? 0 : size;
    }

    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] std::istream& stream() { return path_ == "-" ? std::cin : file_; }

    /// "FILE:LINE"
    [[nodiscard]] std::string place(std::uint64_t line) const {
        return path_ + ':' + std::to_string(line);
    }

    /// The share of the file that lies before this line; 0 where that is unknown, as in a pipe.
    [[nodiscard]] double share_before(std::uint64_t line) {
        if (size_ == 0) return 0;
        // The first reader runs ahead by its buffers, so a second one follows line by line.
        if (!follower_.is_open()) follower_.open(native_path(path_), std::ios::binary);
        for (; followed_lines_ < line && follower_.good(); ++followed_lines_) {
            followed_bytes_ +=
                follower_.ignore(std::numeric_limits<std::streamsize>::max(), '\n').gcount();
        }
        // A file whose lines end in CR alone seems to be one line.
        if (!follower_.good() && followed_lines_ < line) return 0;
        return static_cast<double>(followed_bytes_) / static_cast<double>(size_);
    }

    /// Throws `FileError` if the input ended because reading it failed.
    void check_complete() {
        if (stream().bad()) throw FileError::from_errno("read", path_);
    }

private:
    std::string path_;
    std::ifstream file_;
    std::uintmax_t size_ = 0;
    std::ifstream follower_;
    std::uint64_t followed_lines_ = 1;
    std::uintmax_t followed_bytes_ = 0;
};

}  // namespace vancura::cli
