// Plays and learns in rounds. It prints nothing, and a kill at any moment loses only work in hand.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "train/data/examples.hpp"
#include "train/learner/game_folder.hpp"
#include "train/learner/learner_state.hpp"
#include "train/learner/replay_window.hpp"
#include "train/nnue/batch_gradient.hpp"

namespace vancura::train {

struct LearningPlan {
    /// A round's self-play ends at either of these.
    std::uint64_t round_positions = 4'000'000;
    std::uint64_t round_seconds = 3000;
    std::uint64_t nodes = 800;

    std::uint64_t window = 80'000'000;
    /// Examples from the window for each new one.
    double replay = 2;
    /// How many examples the state counts for, against those of a pass. Unset, it grows with age.
    std::optional<std::uint64_t> memory = std::nullopt;
    /// The rate falls in a line from the first to the last over this many positions, and stays.
    std::uint64_t schedule = 300'000'000;
    double first_rate = 0.001;
    double last_rate = 0.0005;
    /// A shorter look ahead is less noisy, and round after round carries results back anyway.
    TargetRecipe recipe{.decay = 0.94};

    std::uint64_t seed = 1;
    int threads = 1;

    [[nodiscard]] double rate_after(std::uint64_t positions) const;
    [[nodiscard]] std::uint64_t memory_after(std::uint64_t positions) const;
};

struct RoundReport {
    std::uint64_t positions = 0;
    /// On new games that were held out. Not a number if there were none.
    double loss_before;
    double loss_after;
};

struct LearningListener {
    /// A round's play or a pass begins, and `done` counts from 0 again.
    std::function<void()> on_stage;
    std::function<void(double done, std::string_view status)> on_progress;
    std::function<void(const std::string&)> on_warning;
    /// The state has been saved by then.
    std::function<void(const LearnerState&, const RoundReport&)> on_round;
};

/// Throws `FileError`.
class Learner {
public:
    /// Saves the state, so that a path that cannot be written is known before any game is played.
    Learner(LearnerState state, std::string state_path, const GameFolder& folder,
            const LearningPlan& plan, LearningListener listener);

    /// Fills the window from the folder, and finishes any round that a kill cut short.
    void catch_up();
    /// Plays a round's games into the inbox, with the newest weights.
    void play();
    /// Makes a round of all the games in the inbox, if there are any.
    void learn_waiting_games();
    /// Makes one pass over the whole window, which finds what the rounds' smaller passes miss.
    void consolidate();
    /// Rounds the state's output weights with care, for a network that is to be kept.
    void settle();

    [[nodiscard]] const LearnerState& state() const { return state_; }

private:
    struct Part;

    void learn_round(std::uint32_t round);
    void learn_part(std::uint32_t round, Part part);
    /// Over `fresh` and `replayed` examples from the window.
    void make_pass(Examples fresh, std::size_t replayed, std::string_view stage);
    /// Gives the round's games to `take` in parts, so that a huge round needs no more memory.
    void read_round(std::uint32_t round, const std::function<void(Part)>& take) const;
    void save();

    LearnerState state_;
    std::string state_path_;
    const GameFolder& folder_;
    LearningPlan plan_;
    LearningListener listener_;
    ReplayWindow window_;
};

}  // namespace vancura::train
