#include <array>

#include "train/commands/commands.hpp"

namespace vancura::train {
namespace {

constexpr std::string_view introduction = R"(Teaches Vancura's evaluation from its own games.

Usage: vancura-train COMMAND [FLAGS]
)";

constexpr auto subcommands = std::to_array<console::Subcommand>({
    {"learn", "play and learn without end", learn_command},
    {"selfplay", "play games and store them with their scores", selfplay_command},
    {"import", "take scored games from OpenBench or fastchess", import_command},
    {"games", "check and count stored games", games_command},
    {"tune", "fit the hand-crafted evaluation", tune_command},
    {"network", "train a network", network_command},
    {"wdl", "fit the win, draw and loss model", wdl_command},
#ifdef VANCURA_TUNING
    {"spsa", "tune the search's constants", spsa_command},
#endif
});

}  // namespace
}  // namespace vancura::train

int main(int argc, char** argv) {
    using namespace vancura::train;
    return vancura::console::run({"vancura-train", introduction, subcommands}, argc, argv);
}
