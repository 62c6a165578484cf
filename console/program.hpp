// What both programs' `main` do: choose a subcommand, and turn failures into exit statuses.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace vancura::console {

enum class Exit : int { success = 0, check_failed = 1, bad_usage = 2 };

class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using Arguments = std::span<const std::string>;

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    Exit (*run)(Arguments);
};

struct Program {
    std::string_view name;
    std::string_view introduction;  // The part of `--help` before the list of subcommands.
    std::span<const Subcommand> subcommands;
    /// Gets any arguments that name no subcommand, and says whether it dealt with them.
    bool (*fallback)(Arguments) = nullptr;
};

[[nodiscard]] int run(const Program& program, int argc, const char* const* argv);

// Results go to standard output. These three throw `FileError` if it cannot be written.

/// One line, at once.
void print(std::string_view line);
/// Any text, which may wait for `flush`.
void write(std::string_view text);
void flush();

/// A line of progress or complaint, on standard error.
void note(std::string_view line);

}  // namespace vancura::console
