#include <fmt/format.h>

#include <bit>
#include <limits>

#include "console/progress.hpp"
#include "support/files.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"
#include "train/commands/commands.hpp"
#include "train/nnue/distillation.hpp"
#include "train/nnue/loss_report.hpp"

namespace vancura::train {
namespace {

struct NetworkRequest {
    std::vector<std::string> paths;
    std::optional<std::string> output;
    std::optional<std::string> start;
    std::optional<std::string> teacher;
    std::optional<int> width;
    std::optional<int> buckets;
    TrainingPlan plan;
    TargetRecipe recipe;
    int held_out_one_in = 50;
    int threads = available_cores();
};

NetworkShape wanted_shape(const NetworkRequest& request, NetworkShape unless_given) {
    const NetworkShape shape{request.width.value_or(unless_given.width),
                             request.buckets.value_or(unless_given.buckets)};
    if (!shape.is_valid()) {
        throw console::UsageError{
            fmt::format("--width must be a multiple of {}", NetworkShape::width_step)};
    }
    return shape;
}

FloatNetwork starting_network(const NetworkRequest& request) {
    if (!request.start) return FloatNetwork::random(wanted_shape(request, {}), request.plan.seed);
    const Network start = load_network(*request.start);
    const NetworkShape shape = wanted_shape(request, start.shape);
    if (shape.width < start.shape.width || shape.buckets % start.shape.buckets != 0) {
        throw console::UsageError{fmt::format(
            "--start needs a --width of at least {}, and a multiple of {} for --buckets; to shrink "
            "a network, give it as --teacher",
            start.shape.width, start.shape.buckets)};
    }
    return FloatNetwork{start}.grown(shape);
}

std::uint64_t mixed(std::uint64_t hash, std::uint64_t number) {
    return Random::stream(hash, number).next();
}

std::uint64_t game_hash(const ScoredGame& game) {
    std::uint64_t hash = mixed(game.start.key(), static_cast<std::uint64_t>(game.result));
    Position position = game.start;
    for (const auto [move, value] : game.moves) {
        position.play(move);
        hash = mixed(hash, position.key() + static_cast<std::uint16_t>(value));
    }
    return hash;
}

/// All that decides a run's course, but for its games and its plan.
std::uint64_t setting_hash(const NetworkRequest& request, const FloatNetwork& start) {
    std::uint64_t hash = checksum(network_bytes(start.quantised()));
    for (const double number :
         {request.recipe.hindsight_weight, request.recipe.decay, request.recipe.largest_swing}) {
        hash = mixed(hash, std::bit_cast<std::uint64_t>(number));
    }
    if (request.teacher) {
        const bool is_file = *request.teacher != "hand-set";
        hash = mixed(hash, checksum(is_file ? read_file(*request.teacher) : *request.teacher));
    }
    return mixed(hash, request.held_out_one_in);
}

class NetworkRun {
public:
    explicit NetworkRun(const NetworkRequest& request)
        : request_{request},
          output_{console::required(request.output, "--output")},
          checkpoint_{output_ + ".checkpoint"},
          teacher_{request.teacher ? load_evaluation(request.teacher)() : nullptr},
          trainer_{starting_network(request), request.plan},
          setting_{setting_hash(request, trainer_.network())} {}

    void train() {
        resume_if_possible();
        const int first_epoch = trainer_.epochs_done();
        gather_examples();
        if (first_epoch > 0) console::note(fmt::format("Resuming after epoch {}", first_epoch));
        const double first_loss = mean_loss(trainer_.network(), held_out_);
        while (trainer_.epochs_done() < request_.plan.epochs) {
            if (teacher_ && trainer_.epochs_done() > first_epoch) gather_examples();
            run_epoch(first_epoch);
            replace_file(checkpoint_, trainer_.checkpoint());
            write_loss_reports();
        }
        progress_.erase();
        replace_file(output_, network_bytes(trainer_.network().quantised()));
        write_loss_reports();
        std::filesystem::remove(native_path(checkpoint_));
        console::print(fmt::format("{} positions, {} more held out; {} positions/s; {}",
                                   training_.size(), held_out_.size(),
                                   per_second(positions_seen_, training_time_),
                                   held_out_text(first_loss, trainer_.losses().back().held_out)));
    }

private:
    void resume_if_possible() {
        if (!std::filesystem::exists(native_path(checkpoint_))) return;
        trainer_.resume(read_file(checkpoint_), checkpoint_);
        if (trainer_.sources() == 0) {
            console::note(checkpoint_ + " does not record its games: they are taken to be these");
        }
    }

    void insist_on_sources(std::uint64_t hash) {
        if (trainer_.sources() != 0 && trainer_.sources() != hash) {
            throw FileError{quote_path(checkpoint_) +
                            " is from a run with other games, targets or starting network: give "
                            "the same ones, or delete it"};
        }
        trainer_.set_sources(hash);
    }

    void gather_examples() {
        training_.clear();
        held_out_.clear();
        Random random = Random::stream(~request_.plan.seed, trainer_.epochs_done());
        std::uint64_t sources = setting_;
        read_game_files(request_.paths, [&](const ScoredGame& game) {
            sources = mixed(sources, game_hash(game));
            auto& examples = is_held_out(game, request_.held_out_one_in) ? held_out_ : training_;
            if (teacher_) return add_distilled_examples(game, *teacher_, random, examples);
            add_examples(game, request_.recipe, examples);
        });
        if (training_.empty()) throw FileError{"the files hold no position to learn from"};
        if (training_.size() > std::numeric_limits<std::uint32_t>::max()) {
            throw FileError{"the files hold more than 2^32 positions"};
        }
        insist_on_sources(sources);
    }

    void run_epoch(int first_epoch) {
        const Stopwatch stopwatch;
        const int epoch = trainer_.epochs_done();
        const std::string loss =
            epoch == 0 || held_out_.empty()
                ? ""
                : fmt::format(", held-out loss {:.6f}", trainer_.losses().back().held_out);
        std::size_t seen = 0;
        trainer_.run_epoch(training_, held_out_, request_.threads, [&](std::size_t batch) {
            seen += batch;
            const double share = static_cast<double>(seen) / static_cast<double>(training_.size());
            progress_.update((epoch - first_epoch + share) / (request_.plan.epochs - first_epoch),
                             fmt::format("epoch {}, {} positions/s{}", epoch + 1,
                                         per_second(seen, stopwatch.elapsed()), loss));
        });
        positions_seen_ += seen;
        training_time_ += stopwatch.elapsed();
    }

    void write_loss_reports() const {
        replace_file(output_ + ".loss.csv", loss_csv(trainer_.losses()));
        replace_file(output_ + ".loss.svg", loss_svg(trainer_.losses()));
    }

    const NetworkRequest& request_;
    std::string output_;
    std::string checkpoint_;
    std::unique_ptr<Evaluator> teacher_;
    Trainer trainer_;
    std::uint64_t setting_;
    std::vector<PackedExample> training_;
    std::vector<PackedExample> held_out_;
    console::Progress progress_;
    std::uint64_t positions_seen_ = 0;
    Seconds training_time_{0};
};

}  // namespace

console::Exit network_command(console::Arguments arguments) {
    NetworkRequest request;
    TrainingPlan& plan = request.plan;
    bool no_factors = false;
    console::Flags flags{
        {"vancura-train network FILE... --output NET [FLAGS]",
         "Trains a network on self-play, and writes its losses to NET.loss.csv and NET.loss.svg.\n"
         "After a kill, the same command goes on from NET.checkpoint.",
         "vancura-train network *.games --output my.net --width 256"}};
    add_game_files_flag(flags, request.paths);
    flags.add_text({"output", "NET", "where the network goes"}, request.output);
    flags.add_number({"width", "N",
                      fmt::format("hidden units for each side, a multiple of {} (default: {})",
                                  NetworkShape::width_step, NetworkShape{}.width)},
                     request.width, NetworkShape::width_step, NetworkShape::largest_width);
    flags.add_number({"buckets", "N", "output layers, chosen by the number of pieces (default: 1)"},
                     request.buckets, 1, NetworkShape::most_buckets);
    flags.add_text({"start", "NET", "begin with this network; --width and --buckets may grow it"},
                   request.start);
    flags.add_text(
        {"teacher", "EVAL", "learn this evaluation's static values, not the games' scores"},
        request.teacher);
    flags.add_number({"epochs", "N", "passes over the positions"}, plan.epochs, 1, 100'000);
    flags.add_number({"batch", "N", "positions for each step"}, plan.batch_size, 1, 1 << 20);
    flags.add_fraction({"rate", "R", "the learning rate at the start"}, plan.rate, 0, 1);
    flags.add_fraction({"weight-decay", "D", "AdamW's decay"}, plan.weight_decay, 0, 1);
    flags.add_switch("no-factors", "share no weights between the squares of a piece", no_factors);
    add_recipe_flags(flags, request.recipe);
    flags.add_number({"hold-out", "N", "keep one game in N out of training"},
                     request.held_out_one_in, 2, 1'000'000);
    flags.add_number({"seed", "N", "for the first weights and the shuffling"}, plan.seed, 0,
                     std::numeric_limits<std::uint64_t>::max());
    flags.add_number({"threads", "N", "threads"}, request.threads, 1, max_threads);
    if (!flags.parse(arguments)) return console::Exit::success;
    plan.uses_factors = !no_factors;

    NetworkRun{request}.train();
    return console::Exit::success;
}

}  // namespace vancura::train
