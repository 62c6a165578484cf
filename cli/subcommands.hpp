// Each is defined in the file of its name.
#pragma once

#include "console/program.hpp"

namespace vancura::cli {

console::Exit perft_command(console::Arguments arguments);
console::Exit bench_command(console::Arguments arguments);
console::Exit pgn_command(console::Arguments arguments);
console::Exit play_command(console::Arguments arguments);
console::Exit analyze_command(console::Arguments arguments);
console::Exit annotate_command(console::Arguments arguments);
console::Exit solve_command(console::Arguments arguments);
/// Only in a tuning build.
console::Exit spsa_command(console::Arguments arguments);

}  // namespace vancura::cli
