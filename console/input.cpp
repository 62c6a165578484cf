#include "console/input.hpp"

#include <iostream>
#include <utility>

#include "engine/notation/epd_file.hpp"
#include "engine/support/text.hpp"
#include "vancura/pgn.hpp"

namespace vancura::console {
namespace {

bool is_plain_file(std::string_view path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(native_path(path), ignored);
}

template <class Reader, class... Arguments>
std::optional<std::uint64_t> count_items(const std::string& path, Arguments... arguments) {
    if (path == "-" || !is_plain_file(path)) return std::nullopt;
    std::ifstream file = open_for_reading(path);
    std::uint64_t count = 0;
    for (Reader reader{file, arguments...}; reader.next();) ++count;
    return count;
}

}  // namespace

Input::Input(std::string path) : path_{std::move(path)} {
    if (path_ != "-") file_ = open_for_reading(path_);
    if (is_at("/dev/stdout"))
        throw FileError{quote_path(path_) + " is both the input and the output"};
    std::cin.tie(nullptr);  // Reading must not flush a stream that another thread is writing.
}

std::istream& Input::stream() {
    return path_ == "-" ? std::cin : file_;
}

bool Input::is_at(std::string_view path) const {
    return is_plain_file(path) && is_same_file(path_ == "-" ? "/dev/stdin" : path_, path);
}

std::string Input::place(std::uint64_t line) const {
    return path_ + ':' + std::to_string(line);
}

std::optional<std::uint64_t> Input::count_positions() const {
    return count_items<EpdReader>(path_, Variant::standard);
}

std::optional<std::uint64_t> Input::count_games() const {
    return count_items<PgnReader>(path_);
}

void Input::check_complete() {
    if (stream().bad()) throw FileError::from_errno("read", path_);
}

}  // namespace vancura::console
