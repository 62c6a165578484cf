// Tunes the search's constants, in games that the network can learn from too.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <limits>
#include <random>

#include "console/progress.hpp"
#include "search/core/parameters.hpp"
#include "support/text.hpp"
#include "train/commands/commands.hpp"
#include "train/learner/game_folder.hpp"
#include "train/spsa/pair_player.hpp"
#include "train/spsa/spsa_file.hpp"

namespace vancura::train {

#ifdef VANCURA_TUNING

namespace {

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();
constexpr std::size_t pairs_per_save = 8;

struct SpsaRequest {
    std::optional<std::string> state;
    std::optional<std::string> output;
    std::optional<std::string> evaluation;
    std::optional<std::uint64_t> pairs;
    std::optional<std::uint64_t> seconds;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> nodes;
    std::optional<std::uint64_t> increment;

    [[nodiscard]] PlayerClock clock() const {
        if (increment) return TimeClock{std::chrono::milliseconds{*increment}};
        return NodeClock{nodes.value_or(4000)};
    }
};

/// The search's own variables for the tune's constants, in the same order.
std::vector<int*> variables_of(const SpsaTune& tune, std::string_view path) {
    std::vector<int*> variables;
    for (const SpsaConstant& constant : tune.constants) {
        const auto found = std::ranges::find(Tunable::all(), constant.name, &Tunable::name);
        if (found == Tunable::all().end()) {
            throw FileError{fmt::format("{}: the search has no constant {}", quote_path(path),
                                        quote(constant.name))};
        }
        Tunable& tunable = **found;
        if (constant.min < tunable.min || constant.max > tunable.max) {
            throw FileError{fmt::format("{}: {} must stay from {} to {}", quote_path(path),
                                        tunable.name, tunable.min, tunable.max)};
        }
        variables.push_back(&tunable.value);
    }
    return variables;
}

class SpsaRun {
public:
    explicit SpsaRun(const SpsaRequest& request)
        : request_{request},
          path_{console::required(request.state, "--state")},
          output_{console::required(request.output, "--output")},
          tune_{parse_spsa(read_file(path_), path_)},
          variables_{variables_of(tune_, path_)},
          player_{load_evaluation(request.evaluation), request.clock(),
                  [this](std::span<const int> values) {
                      for (std::size_t i = 0; i < values.size(); ++i) *variables_[i] = values[i];
                  }},
          earlier_seconds_{read_core_seconds(output_)},
          writer_{output_},
          random_{
              Random::stream(request.seed ? *request.seed : std::random_device{}(), tune_.pairs)} {}

    void play_all() {
        console::Progress progress;
        while (share_done() < 1) {
            play_pair();
            if (unsaved_.size() == pairs_per_save) save();
            progress.update(std::min(share_done(), 1.0), fmt::format("{} pairs", pairs_));
        }
        save();
        progress.erase();
        console::print(fmt::format("{} pairs; the tune has had {}", pairs_, tune_.pairs));
    }

private:
    void play_pair() {
        Perturbation& perturbation = unsaved_.emplace_back(perturb(tune_.constants, random_));
        for (const ScoredGame& game : player_.play(perturbation, Random{random_.next()}))
            writer_.append(game);
        ++pairs_;
    }

    /// Adds this process's results to the file, and takes up those of other processes.
    void save() {
        tune_ = update_spsa_file(path_, [&](SpsaTune& tune) {
            if (variables_of(tune, path_) != variables_)
                throw FileError{quote_path(path_) + " names other constants than it did"};
            for (const Perturbation& played : unsaved_) learn_from(played, tune);
        });
        unsaved_.clear();
        const auto seconds = static_cast<std::uint64_t>(std::clock() / CLOCKS_PER_SEC);
        write_core_seconds(output_, earlier_seconds_ + seconds);
    }

    [[nodiscard]] double share_done() const {
        return std::max(
            static_cast<double>(pairs_) / static_cast<double>(request_.pairs.value_or(no_limit)),
            stopwatch_.elapsed().count() /
                static_cast<double>(request_.seconds.value_or(no_limit)));
    }

    const SpsaRequest& request_;
    std::string path_;
    std::string output_;
    SpsaTune tune_;
    std::vector<int*> variables_;
    PairPlayer player_;
    std::uint64_t earlier_seconds_;
    GameFileWriter writer_;
    Random random_;
    Stopwatch stopwatch_;
    std::vector<Perturbation> unsaved_;
    std::uint64_t pairs_ = 0;
};

}  // namespace

console::Exit spsa_command(console::Arguments arguments) {
    SpsaRequest request;
    console::Flags flags{
        {"vancura-train spsa --state FILE --output FILE (--pairs N | --seconds N) [FLAGS]",
         "Tunes the search's constants that the state names, and keeps the games for training.\n"
         "It plays on one core. For more, run copies that share the state but not the output.",
         "vancura spsa | grep lmr_ >lmr.spsa\n"
         "  vancura-train spsa --state lmr.spsa --output lmr.games --seconds 3600"}};
    flags.add_text({"state", "FILE", "lines from `vancura spsa`; their values are updated"},
                   request.state);
    flags.add_text(
        {"output", "FILE", "NAME.games for the games; their processor time goes to NAME.seconds"},
        request.output);
    flags.add_number({"pairs", "N", "stop after this many pairs of games"}, request.pairs, 1,
                     no_limit);
    flags.add_number({"seconds", "N", "stop after this long"}, request.seconds, 1, no_limit);
    flags.add_number({"nodes", "N", "nodes a move, on average (default: 4000)"}, request.nodes, 100,
                     1'000'000'000);
    flags.add_number(
        {"increment", "MS", "play on a real clock of 100 increments; needs an idle core"},
        request.increment, 1, 60'000);
    flags.add_text({"eval", "EVAL", "a network (default: the engine's)"}, request.evaluation);
    flags.add_number({"seed", "N", "for the games; copies need different ones (default: any)"},
                     request.seed, 0, no_limit);
    if (!flags.parse(arguments)) return console::Exit::success;
    if (!request.pairs && !request.seconds)
        throw console::UsageError{"--pairs or --seconds is needed"};
    if (request.nodes && request.increment)
        throw console::UsageError{"give --nodes or --increment, not both"};
    if (request.output && !request.output->ends_with(".games"))
        throw console::UsageError{"--output needs a name that ends in .games"};

    SpsaRun{request}.play_all();
    return console::Exit::success;
}

#endif

}  // namespace vancura::train
