#include "train/learner/learner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <utility>

#include "search/eval/nnue/nnue_evaluator.hpp"
#include "support/stopwatch.hpp"
#include "train/datagen/play_games.hpp"
#include "train/learner/averaged_pass.hpp"
#include "train/nnue/output_settling.hpp"

namespace vancura::train {
namespace {

constexpr int new_games_held_out_one_in = 50;
constexpr std::uint64_t parts_per_window = 8;
/// The count of processor time is written whenever it has grown by this many seconds.
constexpr std::uint64_t core_seconds_step = 10;
/// A state counts for less than all its positions, since weaker networks played the early ones.
constexpr std::uint64_t positions_remembered_one_in = 4;
constexpr std::uint64_t least_memory = 20'000'000;
constexpr std::size_t examples_to_settle_on = 100'000;

}  // namespace

double LearningPlan::rate_after(std::uint64_t positions) const {
    const double done = static_cast<double>(positions) / static_cast<double>(schedule);
    return std::lerp(first_rate, last_rate, std::min(done, 1.0));
}

std::uint64_t LearningPlan::memory_after(std::uint64_t positions) const {
    return memory.value_or(std::max(positions / positions_remembered_one_in, least_memory));
}

struct Learner::Part {
    std::vector<PackedExample> training;
    std::vector<PackedExample> held_out;
    std::uint64_t positions = 0;
    std::uint64_t core_seconds = 0;

    void add(const ScoredGame& game, const TargetRecipe& recipe) {
        auto& examples = is_held_out(game, new_games_held_out_one_in) ? held_out : training;
        add_examples(game, recipe, examples);
        positions += game.moves.size();
    }
};

Learner::Learner(LearnerState state, std::string state_path, const GameFolder& folder,
                 const LearningPlan& plan, LearningListener listener)
    : state_{std::move(state)},
      state_path_{std::move(state_path)},
      folder_{folder},
      plan_{plan},
      listener_{std::move(listener)},
      window_{plan.window} {
    save();
}

void Learner::catch_up() {
    for (const std::uint32_t round : folder_.rounds()) {
        if (round > state_.rounds) {
            learn_round(round);
        } else {
            read_round(round, [&](Part part) {
                window_.add(round, std::move(part.training));
                window_.add(round, std::move(part.held_out));
            });
        }
    }
}

void Learner::play() {
    const std::string path = folder_.own_games_path();
    GameFileWriter writer{path};
    const Stopwatch stopwatch;
    const std::clock_t began = std::clock();
    const auto core_seconds = [&] {
        return static_cast<std::uint64_t>((std::clock() - began) / CLOCKS_PER_SEC);
    };
    std::uint64_t positions = 0;
    std::uint64_t written_seconds = 0;
    const auto done = [&] {
        return std::max(static_cast<double>(positions) / static_cast<double>(plan_.round_positions),
                        stopwatch.elapsed().count() / static_cast<double>(plan_.round_seconds));
    };

    listener_.on_stage();
    play_games(
        {.evaluation = nnue_evaluation(state_.network.quantised()),
         .book = {},
         .nodes = plan_.nodes,
         .seed = Random::stream(plan_.seed, state_.rounds).next(),
         .threads = plan_.threads},
        [&](std::uint64_t /*number*/) { return done() < 1; },
        [&](const ScoredGame& game) {
            writer.append(game);
            positions += game.moves.size();
            if (core_seconds() >= written_seconds + core_seconds_step) {
                written_seconds = core_seconds();
                write_core_seconds(path, written_seconds);
            }
            listener_.on_progress(
                std::min(done(), 1.0),
                fmt::format("round {}: played {} positions, {} a second", state_.rounds + 1,
                            positions, per_second(positions, stopwatch.elapsed())));
        });
    write_core_seconds(path, core_seconds());
}

void Learner::learn_waiting_games() {
    if (!folder_.has_waiting_games()) return;
    folder_.move_waiting_games_to(state_.rounds + 1);
    learn_round(state_.rounds + 1);
}

void Learner::consolidate() {
    if (window_.size() == 0) {
        listener_.on_warning("the folder holds no games, so there is nothing to consolidate");
        return;
    }
    make_pass({}, window_.size(), "consolidating");
    save();
}

void Learner::settle() {
    if (window_.size() == 0) {
        listener_.on_warning("the folder holds no games, so there is nothing to settle on");
        return;
    }
    std::vector<PackedExample> examples;
    window_.draw(examples_to_settle_on, Random{plan_.seed}, examples);
    settle_outputs(state_.network, examples);
    save();
}

void Learner::learn_round(std::uint32_t round) {
    const LearnerState before = state_;
    std::vector<PackedExample> held_out;
    read_round(round, [&](Part part) {
        held_out.insert(held_out.end(), part.held_out.begin(), part.held_out.end());
        learn_part(round, std::move(part));
    });
    // Games are held out only from their own round, so that none is wasted.
    window_.add(round, held_out);
    state_.rounds = round;
    save();
    folder_.remove_rounds_before(window_.oldest_round().value_or(round));
    listener_.on_round(state_, {.positions = state_.positions - before.positions,
                                .loss_before = mean_loss(before.network, held_out),
                                .loss_after = mean_loss(state_.network, held_out)});
}

void Learner::learn_part(std::uint32_t round, Part part) {
    // A young window is small, and a network that met all of it each time would learn it by heart.
    const std::size_t replayed =
        std::min(static_cast<std::size_t>(plan_.replay * static_cast<double>(part.training.size())),
                 window_.size() / 2);
    make_pass(part.training, replayed, fmt::format("round {}", round));
    state_.positions += part.positions;
    state_.core_seconds += part.core_seconds;
    window_.add(round, std::move(part.training));
}

void Learner::make_pass(Examples fresh, std::size_t replayed, std::string_view stage) {
    Random random = Random::stream(~plan_.seed, state_.positions);
    std::vector<PackedExample> examples;
    examples.reserve(fresh.size() + replayed);
    examples.assign(fresh.begin(), fresh.end());
    window_.draw(replayed, Random{random.next()}, examples);

    const std::string status =
        fmt::format("{}: learning from {} positions", stage, examples.size());
    listener_.on_stage();
    state_.network = averaged_pass(state_.network, std::move(examples),
                                   {.rate = static_cast<float>(plan_.rate_after(state_.positions)),
                                    .memory = plan_.memory_after(state_.positions),
                                    .seed = random.next(),
                                    .threads = plan_.threads},
                                   [&](double done) { listener_.on_progress(done, status); });
}

void Learner::read_round(std::uint32_t round, const std::function<void(Part)>& take) const {
    Part part;
    for (const std::string& path : folder_.files_of(round)) {
        try {
            const std::uint64_t core_seconds = read_core_seconds(path);
            const ReadSummary summary = read_games(read_file(path), path, [&](const auto& game) {
                if (part.training.size() >= plan_.window / parts_per_window) {
                    take(std::exchange(part, {}));
                }
                part.add(game, plan_.recipe);
            });
            part.core_seconds += core_seconds;
            if (summary.skipped_bytes > 0) listener_.on_warning(damage_text(path, summary));
        } catch (const FileError& error) {
            listener_.on_warning(
                fmt::format("{}; the games are now in {}", error.what(), folder_.set_aside(path)));
        }
    }
    take(std::move(part));
}

void Learner::save() {
    const std::string bytes = state_bytes(state_);
    replace_file(state_path_, bytes);
    // The file's weights are rounded, and the network must be the one that a restart would make.
    state_ = parse_state(bytes, state_path_);
    replace_file(folder_.network_path(), network_bytes(state_.network.quantised()));
}

}  // namespace vancura::train
