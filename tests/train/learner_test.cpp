#include "train/learner/learner.hpp"

#include <algorithm>
#include <set>

#include "support/bytes.hpp"
#include "tests/support/chess.hpp"
#include "tests/support/networks.hpp"
#include "train/learner/averaged_pass.hpp"

namespace vancura::test {
namespace {

using namespace train;

/// Examples that their targets tell apart.
std::vector<PackedExample> numbered_examples(int first, int count) {
    std::vector<PackedExample> examples;
    examples.reserve(count);
    for (int i = 0; i < count; ++i)
        examples.emplace_back(Position{}, static_cast<float>(first + i));
    return examples;
}

std::set<float> numbers_drawn(const ReplayWindow& window, std::size_t count) {
    std::vector<PackedExample> drawn;
    window.draw(count, Random{count}, drawn);
    std::set<float> numbers;
    for (const PackedExample& example : drawn) numbers.insert(example.target());
    REQUIRE(numbers.size() == drawn.size());
    return numbers;
}

}  // namespace

TEST_SUITE_BEGIN("train");

TEST_CASE("a state keeps its counts, and weights finer than a network's") {
    const LearnerState state{FloatNetwork::random({64, 2}, 3), 7, 5'000'000'000, 86'400};
    const LearnerState read = parse_state(state_bytes(state), "s");
    CHECK(read.rounds == 7);
    CHECK(read.positions == 5'000'000'000);
    CHECK(read.core_seconds == 86'400);
    CHECK(std::ranges::equal(state.network.all(), read.network.all(),
                             [](float a, float b) { return std::abs(a - b) <= 1.0F / 8192; }));
}

TEST_CASE("a network comes through a state unchanged") {
    const Network network = random_network({64, 2}, 4);
    const LearnerState read = parse_state(state_bytes({FloatNetwork{network}}), "s");
    CHECK(std::ranges::equal(read.network.quantised().hidden.all(), network.hidden.all()));
    CHECK(std::ranges::equal(read.network.quantised().output.all(), network.output.all()));
}

TEST_CASE("a state that cannot be trusted is refused by its cause") {
    const std::string sound = state_bytes({FloatNetwork{NetworkShape{64, 1}}});
    const auto resealed = [&](std::size_t index, char byte) {
        std::string bytes = sound.substr(0, sound.size() - 4);
        bytes[index] = byte;
        append_bytes(bytes, checksum(bytes));
        return bytes;
    };
    const auto refuses = [](const std::string& bytes, const char* cause) {
        CHECK_THROWS_WITH((void)parse_state(bytes, "s"), doctest::Contains(cause));
    };
    refuses("my notes", "not a learner's state");
    refuses(sound.substr(0, sound.size() / 2), "cut off or damaged");
    refuses(resealed(8, 3), "format version 3");
    refuses(resealed(16, 65), "unknown shape");
    refuses(resealed(17, 1), "wrong length");
}

TEST_CASE("the window forgets its oldest parts, and draws evenly from the rest") {
    ReplayWindow window{2500};
    CHECK_FALSE(window.oldest_round());
    for (int round = 1; round <= 3; ++round)
        window.add(round, numbered_examples(1000 * round, 1000));
    CHECK(window.size() == 2000);
    CHECK(window.oldest_round() == 2);
    CHECK(numbers_drawn(window, 5000).size() == 2000);

    const std::set<float> drawn = numbers_drawn(window, 400);
    CHECK(drawn.size() == 400);
    CHECK(*drawn.begin() >= 2000);
    const auto older = std::ranges::count_if(drawn, [](float number) { return number < 3000; });
    CHECK(std::abs(older - 200) < 40);
}

TEST_CASE("the learning rate falls over the schedule, and then stays") {
    const LearningPlan plan{.schedule = 100, .first_rate = 0.5, .last_rate = 0.1, .recipe = {}};
    CHECK(plan.rate_after(0) == 0.5);
    CHECK(plan.rate_after(50) == doctest::Approx(0.3));
    CHECK(plan.rate_after(1000) == 0.1);
}

TEST_CASE("an older state counts for more, unless its memory is given") {
    LearningPlan plan;
    CHECK(plan.memory_after(0) == 20'000'000);
    CHECK(plan.memory_after(80'000'000) == 20'000'000);
    CHECK(plan.memory_after(240'000'000) == 60'000'000);
    plan.memory = 0;
    CHECK(plan.memory_after(240'000'000) == 0);
}

TEST_CASE("a pass brings the network nearer to its targets") {
    std::vector<PackedExample> examples;
    for (const Position& position : random_positions(100, 8)) examples.emplace_back(position, 0.9F);
    const FloatNetwork start = FloatNetwork::random({64, 1}, 1);
    const auto pass = [&](std::uint64_t memory) {
        return averaged_pass(start, examples,
                             {.rate = 0.05F, .memory = memory, .seed = 1, .threads = 2},
                             [](double) {});
    };
    const FloatNetwork whole_way = pass(0);
    CHECK(mean_loss(whole_way, examples) < 0.95 * mean_loss(start, examples));

    SUBCASE("and less near if the network counts for more") {
        const double loss = mean_loss(pass(99 * examples.size()), examples);
        CHECK(loss < mean_loss(start, examples));
        CHECK(loss > mean_loss(whole_way, examples));
    }
}

TEST_CASE("a long pass moves a prediction only by its examples' share") {
    const PackedExample example{Position{}, 0.9F};
    const std::vector<PackedExample> copies(200'000, example);
    const FloatNetwork start = FloatNetwork::random({64, 1}, 1);
    const FloatNetwork end = averaged_pass(
        start, copies, {.rate = 0.005F, .memory = 3 * copies.size(), .seed = 1, .threads = 2},
        [](double) {});
    const double before = expected_result(start.value(example));
    const double after = expected_result(end.value(example));
    CHECK(std::abs((after - before) / (0.9 - before) - 0.25) < 0.05);
}

TEST_CASE("a tempered target lies between the prediction and the target") {
    std::vector<PackedExample> examples;
    for (const Position& position : random_positions(100, 8)) examples.emplace_back(position, 0.9F);
    const FloatNetwork network = FloatNetwork::random({64, 1}, 1);
    temper_targets(examples, network, 0.25F, 3);
    for (const PackedExample& example : examples) {
        const double predicted = expected_result(network.value(example));
        REQUIRE(example.target() == doctest::Approx(0.75 * predicted + 0.25 * 0.9));
    }
}

TEST_SUITE_END();

}  // namespace vancura::test
