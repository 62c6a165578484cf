// A tune as text. docs/training-files.md gives the format, which is OpenBench's SPSA input.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "train/spsa/spsa.hpp"

namespace vancura::train {

[[nodiscard]] std::string spsa_text(const SpsaTune& tune);

// These throw `FileError`, with a message that names the file.

[[nodiscard]] SpsaTune parse_spsa(const std::string& text, std::string_view name);
/// Reads, changes and saves the file under a lock, so that several processes can share a tune.
SpsaTune update_spsa_file(const std::string& path, const std::function<void(SpsaTune&)>& change);

}  // namespace vancura::train
