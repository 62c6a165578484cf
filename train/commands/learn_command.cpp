#include <fmt/format.h>

#include <limits>
#include <random>

#include "console/progress.hpp"
#include "search/eval/nnue/built_in.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "train/commands/commands.hpp"
#include "train/learner/learner.hpp"
#include "train/nnue/batch_gradient.hpp"

namespace vancura::train {
namespace {

/// The game's later course, with nothing of the scores' own bias that a swing limit would keep.
constexpr TargetRecipe yardstick_recipe{.hindsight_weight = 1, .decay = 0.95, .largest_swing = 1};

struct LearnRequest {
    std::optional<std::string> state;
    std::optional<std::string> folder;
    std::optional<std::string> start;
    std::optional<std::string> yardstick;
    std::optional<int> width;
    std::optional<std::uint32_t> rounds;
    std::optional<std::uint64_t> seed;
    bool no_play = false;
    bool consolidates = false;
    bool settles = false;
    LearningPlan plan{.threads = available_cores()};
};

LearnerState opening_state(const LearnRequest& request, const std::string& path) {
    LearnerState state =
        std::filesystem::exists(native_path(path))
            ? parse_state(read_file(path), path)
            : LearnerState{
                  FloatNetwork{request.start ? load_network(*request.start) : built_in_network()}};
    const NetworkShape present = state.network.shape();
    const NetworkShape wanted{request.width.value_or(present.width), present.buckets};
    if (!wanted.is_valid() || wanted.width < present.width) {
        throw console::UsageError{fmt::format("--width must be a multiple of {}, and at least {}",
                                              NetworkShape::width_step, present.width)};
    }
    state.network = state.network.grown(wanted);
    return state;
}

std::vector<PackedExample> yardstick_examples(const std::optional<std::string>& path) {
    std::vector<PackedExample> examples;
    if (!path) return examples;
    read_game_files(
        {*path}, [&](const ScoredGame& game) { add_examples(game, yardstick_recipe, examples); });
    if (examples.empty()) throw FileError{quote_path(*path) + " holds no position to judge by"};
    return examples;
}

std::string state_text(const LearnerState& state, Examples yardstick) {
    std::string text = fmt::format("width {}, {} rounds, {} positions, {:.2f} core-hours",
                                   state.network.shape().width, state.rounds, state.positions,
                                   static_cast<double>(state.core_seconds) / 3600);
    if (yardstick.empty()) return text;
    return text + fmt::format("; yardstick loss {:.6f}",
                              mean_loss(FloatNetwork{state.network.quantised()}, yardstick));
}

void run_learner(const LearnRequest& request) {
    const std::string& state_path = console::required(request.state, "--state");
    const std::vector<PackedExample> yardstick = yardstick_examples(request.yardstick);
    const GameFolder folder{console::required(request.folder, "--folder")};
    console::Progress progress;
    const LearningListener listener{
        .on_stage = [&] { progress.begin_stage(); },
        .on_progress = [&](double done, std::string_view status) { progress.update(done, status); },
        .on_warning =
            [&](const std::string& warning) {
                progress.erase();
                console::note(warning);
            },
        .on_round =
            [&](const LearnerState& state, const RoundReport& round) {
                progress.erase();
                console::print(fmt::format("{} new positions; {}; {}", round.positions,
                                           held_out_text(round.loss_before, round.loss_after),
                                           state_text(state, yardstick)));
            }};

    Learner learner{opening_state(request, state_path), state_path, folder, request.plan, listener};
    console::print(state_text(learner.state(), yardstick));
    learner.catch_up();
    learner.learn_waiting_games();
    if (request.consolidates) learner.consolidate();
    if (request.settles) learner.settle();
    if (request.consolidates || request.settles) {
        progress.erase();
        console::print(state_text(learner.state(), yardstick));
    }
    if (request.no_play) return;
    for (std::uint32_t round = 0; round != request.rounds; ++round) {
        learner.play();
        learner.learn_waiting_games();
    }
}

}  // namespace

console::Exit learn_command(console::Arguments arguments) {
    constexpr std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
    LearnRequest request;
    LearningPlan& plan = request.plan;
    console::Flags flags{
        {"vancura-train learn --state FILE --folder FOLDER [FLAGS]",
         "Plays and learns in rounds, without end. The newest network is FOLDER/playing.net.\n"
         "Self-play files that are moved into FOLDER/inbox as NAME.games join the next round.\n"
         "After a kill, the same command goes on. Only the state is needed to go on elsewhere.",
         "vancura-train learn --state my.state --folder games --width 384"}};
    flags.add_text({"state", "FILE", "the weights and counts; saved after each round"},
                   request.state);
    flags.add_text({"folder", "FOLDER", "where the games are kept while they are in the window"},
                   request.folder);
    flags.add_text({"start", "NET", "the network of a new state (default: the engine's)"},
                   request.start);
    flags.add_number({"width", "N",
                      fmt::format("first grow to this many hidden units, a multiple of {}",
                                  NetworkShape::width_step)},
                     request.width, NetworkShape::width_step, NetworkShape::largest_width);
    flags.add_number({"rounds", "N", "stop after playing this many rounds"}, request.rounds, 1,
                     1'000'000'000);
    flags.add_switch("no-play", "learn from the games that are waiting, and stop", request.no_play);
    flags.add_switch("consolidate", "after the waiting games, make one pass over the whole window",
                     request.consolidates);
    flags.add_switch("settle", "then round the output weights so that their errors cancel",
                     request.settles);
    flags.add_number({"positions", "N", "end a round's play after this many positions"},
                     plan.round_positions, 1, most);
    flags.add_number({"seconds", "N", "or after this long"}, plan.round_seconds, 1, most);
    flags.add_number({"nodes", "N", "begin no iteration after this many nodes"}, plan.nodes, 1,
                     1'000'000'000);
    flags.add_number({"window", "N", "recent positions to keep, at 32 bytes each"}, plan.window,
                     1000, 2'000'000'000);
    flags.add_fraction({"replay", "R", "positions from the window for each new one"}, plan.replay,
                       0, 8);
    flags.add_number(
        {"memory", "N", "positions that the state counts for (default: grows with its age)"},
        plan.memory, 0, most);
    flags.add_fraction({"rate", "R", "the learning rate of a new state"}, plan.first_rate, 0, 1);
    flags.add_fraction({"last-rate", "R", "the learning rate at the schedule's end, and after"},
                       plan.last_rate, 0, 1);
    flags.add_number({"schedule", "N", "the state's count of positions at the schedule's end"},
                     plan.schedule, 1, most);
    add_recipe_flags(flags, plan.recipe);
    flags.add_text({"yardstick", "FILE", "games to report the loss on, and never to learn from"},
                   request.yardstick);
    flags.add_number({"seed", "N", "for the games and the shuffling (default: any)"}, request.seed,
                     0, most);
    flags.add_number({"threads", "N", "threads"}, plan.threads, 1, max_threads);
    if (!flags.parse(arguments)) return console::Exit::success;
    if (request.no_play && request.rounds) {
        throw console::UsageError{"--rounds counts rounds of play, so it cannot go with --no-play"};
    }
    plan.seed = request.seed ? *request.seed : std::random_device{}();

    run_learner(request);
    return console::Exit::success;
}

}  // namespace vancura::train
