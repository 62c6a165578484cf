// The command loop.
#pragma once

#include <istream>
#include <ostream>
#include <span>
#include <string>

namespace vancura::uci {

/// Speaks UCI until `quit` or the end of the input.
void run_session(std::istream& input, std::ostream& output);

/// Runs each command to its end before the next. A search that has no end is stopped.
void run_commands(std::span<const std::string> commands, std::ostream& output);

}  // namespace vancura::uci
