#include "train/spsa/spsa.hpp"

#include <cmath>

#include "search/eval/nnue/built_in.hpp"
#include "support/files.hpp"
#include "tests/support/chess.hpp"
#include "train/spsa/pair_player.hpp"
#include "train/spsa/spsa_file.hpp"

namespace vancura::test {
namespace {

using namespace train;

/// Each of two games goes to the first player with a chance that rises with its lead in Elo.
int lead_after_pair(double elo, Random& random) {
    const double chance = 1 / (1 + std::pow(10, -elo / 400));
    int lead = 0;
    for (int game = 0; game < 2; ++game) lead += random.below(10'000) < chance * 10'000 ? 1 : -1;
    return lead;
}

/// Counts material, or with a `sign` of -1 gives it away.
class SignedMaterial final : public Evaluator {
public:
    explicit SignedMaterial(const int& sign) : sign_{sign} {}

    Value evaluate(const Position& position) override {
        const Color us = position.side_to_move();
        return sign_ * 200 * (position.pieces(us).count() - position.pieces(opposite(us)).count());
    }

private:
    const int& sign_;
};

}  // namespace

TEST_SUITE_BEGIN("train");

TEST_CASE("SPSA finds the best values from noisy games, and stays within each range") {
    SpsaTune tune{{{"margin", 100, 0, 400, 40, 0.002},
                   {"depth", 6, 1, 8, 0.7, 0.002},
                   {"bounded", 5, 0, 10, 2, 0.002}}};
    const auto elo = [](const std::vector<int>& values) {
        return -std::pow((values[0] - 250) / 15.0, 2) - 10 * std::pow(values[1] - 3, 2) +
               10 * values[2];
    };
    Random random{1};
    for (int pair = 0; pair < 30'000; ++pair) {
        Perturbation played = perturb(tune.constants, random);
        REQUIRE(std::max(played.first[2], played.second[2]) <= 10);
        played.lead = lead_after_pair(elo(played.first) - elo(played.second), random);
        learn_from(played, tune);
    }
    CHECK(tune.pairs == 30'000);
    CHECK(std::abs(tune.constants[0].value - 250) < 15);
    CHECK(std::abs(tune.constants[1].value - 3) < 0.5);
    CHECK(std::abs(tune.constants[2].value - 9.75) <= 0.25);
}

TEST_CASE("a value's fraction counts in the whole numbers that players get") {
    const std::vector<SpsaConstant> constants{{"depth", 4.25, 1, 8, 0.7, 0}};
    Random random{1};
    double sum = 0;
    for (int pair = 0; pair < 10'000; ++pair) sum += perturb(constants, random).first[0];
    CHECK(std::abs(sum / 10'000 - 4.25) < 0.03);
}

TEST_CASE("a tune reads OpenBench's input, and keeps fractions and its count of pairs") {
    SpsaTune tune = parse_spsa("rfp_margin, int, 68, 30, 160, 6, 0.002\r\n\r\n# a note\r\n", "t");
    CHECK(tune == SpsaTune{{{"rfp_margin", 68, 30, 160, 6, 0.002}}});
    tune.constants[0].value = 61.125;
    tune.pairs = 5'000'000'000;
    CHECK(parse_spsa(spsa_text(tune), "t") == tune);
    CHECK(parse_spsa(spsa_text(tune) + "# 20 pairs\n", "t") == tune);
}

TEST_CASE("a bad tune is refused with its line and the cause") {
    for (const auto& fault : std::vector<std::pair<std::string, std::string>>{
             {"b, int, 5, 0, 9, 1", "is not NAME, int,"},
             {"b, int, 5, 0, 9, 1, 0.1, 2", "is not NAME, int,"},
             {"b, float, 5, 0, 9, 1, 0.1", "is not NAME, int,"},
             {"b, int, nan, 0, 9, 1, 0.1", "is not NAME, int,"},
             {"b, int, 10, 0, 9, 1, 0.1", "its value"},
             {"b, int, 5, 0, 9, 0, 0.1", "its step"},
             {"b, int, 5, 0, 9, 1e30, 0.1", "its step"},
             {"b, int, 5, 0, 9, 1, -1", "its rate"},
             {"a, int, 5, 0, 9, 1, 0.1", "named twice"}}) {
        const std::string text = "a, int, 5, 0, 9, 1, 0.1\n" + fault.first;
        CHECK_THROWS_WITH_AS(std::ignore = parse_spsa(text, "t"), doctest::Contains("'t', line 2"),
                             FileError);
        CHECK_THROWS_WITH(std::ignore = parse_spsa(text, "t"),
                          doctest::Contains(fault.second.c_str()));
    }
    CHECK_THROWS_WITH(std::ignore = parse_spsa("# 3 pairs\n", "t"), "'t' names no constant");
}

TEST_CASE("a node clock gives the same nodes to a player that overshoots its soft limit more") {
    for (const std::uint64_t percent : {110, 200, 1000}) {
        NodeClock clock{1000};
        std::uint64_t used = 0;
        for (int move = 0; move < 100; ++move) {
            const SearchLimits limits = clock.limits();
            const std::uint64_t nodes =
                std::min(limits.soft_nodes.value_or(0) * percent / 100, limits.nodes.value_or(0));
            SearchReport search;
            search.nodes = nodes;
            clock.charge(search);
            used += nodes;
        }
        CHECK(std::abs(static_cast<double>(used) - 100'000) <= 2000);
    }
}

TEST_CASE("a time clock keeps parts of a millisecond, and outlives a stall") {
    using namespace std::chrono_literals;
    TimeClock clock{3ms};
    const auto shown = [&] { return clock.limits().clock.value_or(SearchClock{}); };
    CHECK(shown().remaining == 300ms + stall_reserve);
    CHECK(shown().increment == 3ms);

    SearchReport search;
    search.elapsed = 3250us;
    for (int move = 0; move < 40; ++move) clock.charge(search);
    CHECK(shown().remaining == 290ms + stall_reserve);

    search.elapsed = 5s;
    clock.charge(search);
    CHECK(shown().remaining == 3ms);
}

TEST_CASE("the players of a pair take turns with their own constants, and change colours") {
    std::vector<int> turns;
    PairPlayer player{built_in_evaluation(), NodeClock{100},
                      [&](std::span<const int> values) { turns.push_back(values[0]); }};
    Perturbation perturbation{{0}, {1}};
    const auto [one, other] = player.play(perturbation, Random{1});

    // With the same search on both sides, the pair is one game twice.
    CHECK(one == other);
    CHECK(perturbation.lead == 0);
    const std::size_t plies = one.moves.size();
    REQUIRE(turns.size() == 1 + 2 * plies);
    const std::size_t opener = one.start.side_to_move() == Color::white ? 0 : 1;
    for (std::size_t ply = 0; ply < plies; ++ply) {
        REQUIRE(turns[1 + ply] == (opener + ply) % 2);
        REQUIRE(turns[1 + plies + ply] == (opener + ply + 1) % 2);
    }
}

TEST_CASE("a pair's lead is the first player's") {
    int sign = 1;
    PairPlayer player{[&] { return std::make_unique<SignedMaterial>(sign); }, NodeClock{2000},
                      [&](std::span<const int> values) { sign = values[0]; }};
    for (const int first : {1, -1}) {
        int lead = 0;
        for (std::uint64_t seed = 0; seed < 3; ++seed) {
            Perturbation perturbation{{first}, {-first}};
            std::ignore = player.play(perturbation, Random{seed});
            lead += perturbation.lead;
        }
        CHECK(lead * first > 0);
    }
}

TEST_SUITE_END();

}  // namespace vancura::test
