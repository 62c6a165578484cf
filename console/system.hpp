// What differs between systems about a program's standard streams.
#pragma once

#include <cstdint>

namespace vancura::console {

enum class Stream : std::uint8_t { input, output, error };

[[nodiscard]] bool is_terminal(Stream stream);

/// Makes Windows pass bytes unchanged through pipes, and speak UTF-8 with its console.
void prepare_streams();
/// False if standard output is no terminal that knows ANSI colours.
[[nodiscard]] bool enable_colour();

}  // namespace vancura::console
