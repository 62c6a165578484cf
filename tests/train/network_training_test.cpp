#include <set>

#include "search/eval/known_endings.hpp"
#include "search/eval/nnue/nnue_evaluator.hpp"
#include "tests/support/chess.hpp"
#include "tests/support/networks.hpp"
#include "train/data/examples.hpp"
#include "train/hce/hce_evaluator.hpp"
#include "train/hce/weights_file.hpp"
#include "train/learner/averaged_pass.hpp"
#include "train/nnue/output_settling.hpp"
#include "train/nnue/trainer.hpp"

namespace vancura::test {
namespace {

using namespace train;

std::vector<PackedExample> taught_examples(std::size_t count, std::uint64_t seed) {
    const auto teacher = hce_evaluation(hand_set_weights())();
    std::vector<PackedExample> examples;
    for (const Position& position : random_positions(count, seed)) {
        examples.emplace_back(position,
                              expected_result(static_cast<float>(teacher->evaluate(position))));
    }
    return examples;
}

}  // namespace

TEST_SUITE_BEGIN("train");

TEST_CASE("the engine's evaluation is the trainer's, but for rounding") {
    int largest = 0;
    SUBCASE("with threat weights that fit in bytes") {
        largest = largest_quick_threat_weight;
    }
    SUBCASE("with some that do not") {
        largest = 3 * largest_quick_threat_weight;
    }
    const Network network = random_network({128, 4}, largest);
    const FloatNetwork floats{network};
    CHECK(network_bytes(floats.quantised()) == network_bytes(network));
    const auto engine = nnue_evaluation(network)();
    for (const Position& position : random_positions(1000, 51)) {
        if (evaluate_known_ending(position)) continue;
        REQUIRE(std::abs(floats.value({position, 0}) -
                         static_cast<float>(engine->evaluate(position))) < 1.1F);
    }
}

TEST_CASE("a grown network gives the same values, and its new units grow apart") {
    const FloatNetwork small{random_network({64, 2}, 31)};
    const FloatNetwork large = small.grown({192, 6});
    FloatNetwork gradient{large.shape()};
    for (const Position& position : random_positions(300, 56)) {
        REQUIRE(large.value({position, 0}) == doctest::Approx(small.value({position, 0})));
        large.add_gradient({position, 0.5F}, gradient);
    }
    const std::span<const float> slopes = gradient.row(Network::bias_row);
    const std::set<float> distinct{slopes.begin(), slopes.end()};
    CHECK(distinct.size() > 2 * 64);
    CHECK(std::ranges::equal(FloatNetwork{large.quantised()}.all(), large.all()));
}

TEST_CASE("the trainer's gradient is the slope of its loss") {
    FloatNetwork network = FloatNetwork::random({64, 2}, 52);
    network.row(Network::bias_row)[0] = 3;   // A unit that is clipped above,
    network.row(Network::bias_row)[1] = -3;  // and one below.
    const PackedExample example{at("6k1/p4pp1/8/8/8/1N6/PP6/1K5R b - -"), 0.05F};
    FloatNetwork gradient{network.shape()};
    CHECK(network.add_gradient(example, gradient) == network.loss(example));

    constexpr float nudge = 0.005F;
    int slopes = 0;
    for (std::size_t i = 0; i < network.all().size(); ++i) {
        if (gradient.all()[i] == 0 && i % 7 != 0) continue;
        float& weight = network.all()[i];
        const float original = std::exchange(weight, weight + nudge);
        const float above = network.loss(example);
        weight = original - nudge;
        const float slope = (above - network.loss(example)) / (2 * nudge);
        weight = original;
        slopes += static_cast<int>(slope != 0);
        REQUIRE(gradient.all()[i] == doctest::Approx(slope).epsilon(0.02).scale(0.005));
    }
    CHECK(slopes > 1000);
}

TEST_CASE("training lowers the loss on games that it has not seen, and leaves no output to round") {
    const std::vector<PackedExample> training = taught_examples(6000, 53);
    const std::vector<PackedExample> held_out = taught_examples(1000, 54);
    Trainer trainer{FloatNetwork::random({64, 1}, 1), {.epochs = 3, .batch_size = 100}};
    const double before = mean_loss(trainer.network(), held_out);
    for (int epoch = 0; epoch < 3; ++epoch)
        trainer.run_epoch(training, held_out, 2, [](std::size_t) {});
    CHECK(trainer.losses().back().held_out < before / 2);

    const FloatNetwork rounded{trainer.network().quantised()};
    for (int row = FloatNetwork::first_output_row; row < rounded.output_bias_row(); ++row) {
        CHECK(std::ranges::equal(rounded.row(row), trainer.network().row(row)));
    }
}

TEST_CASE("settled outputs predict more nearly than the nearest steps, on other positions") {
    FloatNetwork network = FloatNetwork::random({64, 2}, 5);
    std::vector<PackedExample> held_out = taught_examples(1000, 57);
    temper_targets(held_out, network, 0, 1);
    const Network nearest = network.quantised();
    settle_outputs(network, taught_examples(6000, 58));
    const Network settled = network.quantised();
    CHECK(mean_loss(FloatNetwork{settled}, held_out) <
          mean_loss(FloatNetwork{nearest}, held_out) / 3);
    CHECK(std::ranges::equal(settled.hidden.all(), nearest.hidden.all()));
    CHECK_FALSE(std::ranges::equal(settled.output.all(), nearest.output.all()));
}

TEST_CASE("a bucket without examples settles on the nearest steps") {
    FloatNetwork network = FloatNetwork::random({64, 2}, 5);
    const std::string nearest = network_bytes(network.quantised());
    settle_outputs(network, {});
    CHECK(network_bytes(network.quantised()) == nearest);
}

TEST_CASE("a step of training leaves threat weights that fit in bytes") {
    Optimiser optimiser{FloatNetwork{random_network({64, 1}, 300)}};
    optimiser.take_step(
        FloatNetwork{optimiser.network().shape()},
        {.rate = 0, .weight_decay = 0, .uses_factors = false, .settles_outputs = false});
    const Rows hidden = optimiser.network().quantised().hidden;
    CHECK(std::ranges::max(std::span{hidden[0], hidden[piece_feature_count]}) == 300);
    const auto [least, most] =
        std::ranges::minmax(std::span{hidden[piece_feature_count], hidden[feature_count]});
    CHECK(least == -127);
    CHECK(most == 127);
}

TEST_CASE("a checkpoint resumes to the same bits, and only under the same plan") {
    const std::vector<PackedExample> examples = taught_examples(300, 55);
    const TrainingPlan plan{.epochs = 2, .batch_size = 100};
    const auto run = [&](Trainer& trainer) {
        trainer.run_epoch(examples, examples, 1, [](std::size_t) {});
    };
    Trainer whole{FloatNetwork::random({64, 1}, 1), plan};
    run(whole);
    std::string halfway = whole.checkpoint();
    run(whole);

    Trainer resumed{FloatNetwork{NetworkShape{64, 1}}, plan};
    resumed.resume(halfway, "c");
    CHECK(resumed.epochs_done() == 1);
    run(resumed);
    CHECK(resumed.checkpoint() == whole.checkpoint());

    Trainer wider{FloatNetwork{NetworkShape{128, 1}}, plan};
    CHECK_THROWS_WITH(wider.resume(halfway, "c"), doctest::Contains("other flags"));
    halfway[100] ^= 1;
    CHECK_THROWS_WITH(resumed.resume(halfway, "c"), doctest::Contains("damaged"));
}

TEST_SUITE_END();

}  // namespace vancura::test
