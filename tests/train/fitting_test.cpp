#include <array>
#include <set>

#include "search/eval/known_endings.hpp"
#include "tests/support/chess.hpp"
#include "train/data/examples.hpp"
#include "train/datagen/adjudicator.hpp"
#include "train/datagen/natural_opening.hpp"
#include "train/datagen/self_player.hpp"
#include "train/hce/hce_evaluator.hpp"
#include "train/hce/texel_tuner.hpp"
#include "train/hce/weights_file.hpp"
#include "train/wdl/win_model_fit.hpp"
#include "vancura/searcher.hpp"

namespace vancura::test {

using namespace train;

TEST_SUITE_BEGIN("train");

TEST_CASE("a game of self-play depends on its seed alone") {
    SelfPlayer player{hce_evaluation(hand_set_weights()), 50, {}};
    const ScoredGame first = player.play(Random{1});
    CHECK(player.play(Random{2}) != first);
    CHECK(player.play(Random{1}) == first);
    CHECK(first.moves.size() > 10);
}

TEST_CASE("natural openings vary, and bring out more knights and bishops than random ones") {
    Searcher judge;
    const SearchFunction search = [&](const Position& position, const SearchLimits& limits) {
        return judge.search(position, limits);
    };
    const auto minors_developed = [](const Position& position) {
        const Bitboard minors =
            position.pieces(PieceType::knight) | position.pieces(PieceType::bishop);
        return (minors - Position{}.occupied()).count();
    };
    constexpr std::uint64_t openings = 40;
    std::set<std::uint64_t> keys;
    int natural_minors = 0;
    int random_minors = 0;
    for (std::uint64_t seed = 0; seed < openings; ++seed) {
        Random random{seed};
        const Position opening = natural_opening(random, search);
        keys.insert(opening.key());
        natural_minors += minors_developed(opening);
        random_minors += minors_developed(random_opening(random, {}, search).value());
    }
    CHECK(keys.size() == openings);
    CHECK(2 * natural_minors > 3 * random_minors);
}

TEST_CASE("a natural opening stops short of a mate") {
    Searcher judge;
    const std::array fools_mate{"f3", "e5", "g4"};
    std::size_t ply = 0;
    const SearchFunction search = [&](const Position& position, const SearchLimits& limits) {
        if (ply == fools_mate.size()) return judge.search(position, limits);
        SearchReport unaware;
        unaware.lines.emplace_back().moves = {san(position, fools_mate[ply++])};
        return unaware;
    };
    Random random{0};
    CHECK(natural_opening(random, search).key() ==
          at("rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2").key());
}

TEST_CASE("a win is adjudicated only when both sides agree for some plies") {
    Adjudicator adjudicator;
    for (int move = 0; move < 5; ++move) {
        CHECK_FALSE(adjudicator.judge(Color::white, 3000));
        CHECK_FALSE(adjudicator.judge(Color::black, 3000));
    }
    CHECK_FALSE(adjudicator.judge(Color::white, -3000));
    CHECK_FALSE(adjudicator.judge(Color::black, 3000));
    CHECK(adjudicator.judge(Color::white, -3000) == GameResult::black_wins);
}

TEST_CASE("targets mix the value with what came after, and noisy positions give none") {
    ScoredGame played{Position{}, {}, GameResult::white_wins};
    Position position;
    for (const char* text : {"e4", "d5", "exd5"}) {
        played.moves.push_back({san(position, text), 0});
        position.play(played.moves.back().move);
    }
    const auto targets = [&](const TargetRecipe& recipe) {
        std::vector<float> found;
        for_each_example(played, recipe, [&](const Position&, float t) { found.push_back(t); });
        return found;
    };
    CHECK(targets({0, 1, 1}) == std::vector{0.5F, 0.5F});
    CHECK(targets({0.5, 1, 1}) == std::vector{0.75F, 0.25F});
    CHECK(targets({1, 0.5, 1}) == std::vector{0.625F, 0.25F});
    // The win came out of the blue, and counts only as far as a swing may.
    CHECK(targets({1, 1, 0.125}) == std::vector{0.625F, 0.375F});
}

TEST_CASE("the tuner's evaluation is the engine's, but for rounding") {
    const auto engine = hce_evaluation(fitted_weights())();
    const FloatWeights weights = to_float(fitted_weights());
    TracedExamples examples;
    for (const Position& position : random_positions(2000, 31)) {
        if (evaluate_known_ending(position)) continue;
        examples.add(position, 0.5F);
        const float sign = position.side_to_move() == Color::white ? 1 : -1;
        const float traced = sign * examples.value(examples.size() - 1, weights);
        REQUIRE(std::abs(traced - static_cast<float>(engine->evaluate(position))) < 3);
    }
}

TEST_CASE("the tuner's gradient is the slope of its loss") {
    TracedExamples examples;
    examples.add(at("r1b2rk1/1p1n1p2/1q2p1p1/pN1p2Qp/3P4/2PB3P/PP3PP1/4RR1K b - -"), 0.9F);
    const FloatWeights weights = to_float(hand_set_weights());
    FloatWeights gradient(weights.size());
    examples.add_gradient(0, weights, gradient);
    for (std::size_t i = 0; i < weights.size(); ++i) {
        for (const auto half : {&FloatWeight::middlegame, &FloatWeight::endgame}) {
            FloatWeights moved = weights;
            moved[i].*half += 0.25F;
            const float above = examples.loss(0, moved);
            moved[i].*half -= 0.5F;
            const float slope = 2 * (above - examples.loss(0, moved));
            REQUIRE(gradient[i].*half == doctest::Approx(slope).epsilon(0.02).scale(1e-4));
        }
    }
}

TEST_CASE("tuning lowers the loss, by the same steps on any number of threads") {
    const auto teacher = hce_evaluation(hand_set_weights())();
    TracedExamples examples;
    for (const Position& position : random_positions(1500, 32)) {
        examples.add(position, expected_result(static_cast<float>(teacher->evaluate(position))));
    }
    const FloatWeights blank(weight_count);
    const auto tuned = [&](int threads) {
        return texel_tune(examples, blank, {30, threads}, [](int, const FloatWeights&) {});
    };
    const FloatWeights result = tuned(1);
    CHECK(mean_loss(examples, result) < mean_loss(examples, blank) / 3);
    CHECK(rounded(tuned(2)) == rounded(result));
}

TEST_CASE("the table of weights reads back, and a wrong one is refused") {
    const std::string text = weights_text(fitted_weights());
    CHECK(parse_weights(text, "w") == fitted_weights());
    CHECK_THROWS_WITH((void)parse_weights(text + "{1,2},", "w"), doctest::Contains("numbers"));
    CHECK_THROWS_WITH((void)parse_weights("// x\n{1,two},", "w"),
                      doctest::Contains("line 2: 'two'"));
}

TEST_CASE("the win model's fit finds the curve that made the results") {
    constexpr WinCurve truth{240, 90};
    WinModelFit fit;
    for (const int material : {0, 26, 52, 78}) {
        for (Value value = -600; value <= 600; value += 80) {
            const auto wins = std::lround(400 * truth.win_chance(value));
            const auto losses = std::lround(400 * truth.win_chance(-value));
            for (int i = 0; i < 400; ++i)
                fit.add(material, value, i < wins ? 2 : i < wins + losses ? 0 : 1);
        }
    }
    for (const WinCurve& knot : fit.fit().knots) {
        CHECK(std::abs(knot.even_chance - truth.even_chance) <= 3);
        CHECK(std::abs(knot.spread - truth.spread) <= 3);
    }
}

TEST_SUITE_END();

}  // namespace vancura::test
