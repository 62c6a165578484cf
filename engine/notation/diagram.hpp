#pragma once

#include <string>

#include "vancura/position.hpp"

namespace vancura {

/// The board in ASCII with its coordinates, White at the bottom. Each line ends in a newline.
[[nodiscard]] std::string diagram(const Position& position);

}  // namespace vancura
