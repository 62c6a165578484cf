// What differs between systems about a program's arguments and standard streams.
#pragma once

#include <cstdint>

namespace vancura::console {

enum class Stream : std::uint8_t { input, output, error };

[[nodiscard]] bool is_terminal(Stream stream);

}  // namespace vancura::console
