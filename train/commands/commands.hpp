// The subcommands of vancura-train, each in the file of its name, and what they share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/flags.hpp"
#include "search/eval/evaluator.hpp"
#include "train/data/examples.hpp"
#include "train/data/game_file.hpp"
#include "train/hce/terms.hpp"

namespace vancura::train {

console::Exit learn_command(console::Arguments arguments);
console::Exit selfplay_command(console::Arguments arguments);
console::Exit tune_command(console::Arguments arguments);
console::Exit network_command(console::Arguments arguments);
console::Exit wdl_command(console::Arguments arguments);
console::Exit import_command(console::Arguments arguments);
console::Exit games_command(console::Arguments arguments);
#ifdef VANCURA_TUNING
console::Exit spsa_command(console::Arguments arguments);
#endif

void add_game_files_flag(console::Flags& flags, std::vector<std::string>& paths);
void add_recipe_flags(console::Flags& flags, TargetRecipe& recipe);

/// Says on standard error what was cut off or damaged.
void read_game_files(const std::vector<std::string>& paths, const GameVisitor& visit);

/// How the loss on held-out games changed, or that there were none.
[[nodiscard]] std::string held_out_text(double before, double after);

/// `source` is a file, or `hand-set`; without one, those in train/hce/weights.inc.
[[nodiscard]] Weights load_weights(const std::optional<std::string>& source);

/// `source` is a network or what `load_weights` takes; without one, the engine's own evaluation.
[[nodiscard]] EvaluatorFactory load_evaluation(const std::optional<std::string>& source);

}  // namespace vancura::train
