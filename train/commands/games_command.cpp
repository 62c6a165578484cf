#include <fmt/format.h>

#include <array>

#include "train/commands/commands.hpp"
#include "vancura/notation.hpp"

namespace vancura::train {

console::Exit games_command(console::Arguments arguments) {
    std::vector<std::string> paths;
    bool list = false;
    console::Flags flags{{"vancura-train games FILE... [--positions]",
                          "Checks self-play files and counts what they hold.",
                          "vancura-train games *.games"}};
    add_game_files_flag(flags, paths);
    flags.add_switch("positions", "list each position fit to learn from, as EPD with its target",
                     list);
    if (!flags.parse(arguments)) return console::Exit::success;

    std::array<std::uint64_t, 3> results{};
    std::uint64_t positions = 0;
    std::uint64_t examples = 0;
    read_game_files(paths, [&](const ScoredGame& game) {
        ++results.at(half_points(game.result, Color::white));
        positions += game.moves.size();
        for_each_example(game, {}, [&](const Position& position, float target) {
            ++examples;
            if (list) console::print(fmt::format("{} c0 \"{:.3f}\";", to_fen(position), target));
        });
    });
    (list ? console::note : console::print)(
        fmt::format("{} games (+{} ={} -{} for White), {} positions, {} fit to learn from",
                    results[0] + results[1] + results[2], results[2], results[1], results[0],
                    positions, examples));
    return console::Exit::success;
}

}  // namespace vancura::train
