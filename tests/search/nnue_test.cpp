#include <tuple>

#include "engine/board/position_internals.hpp"
#include "search/control/score_display.hpp"
#include "search/control/thread_pool.hpp"
#include "search/eval/known_endings.hpp"
#include "search/eval/nnue/kernels.hpp"
#include "search/eval/nnue/nnue_evaluator.hpp"
#include "search/eval/nnue/simd/scalar.hpp"
#include "search/eval/nnue/simd/widest.hpp"
#include "support/bytes.hpp"
#include "support/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/networks.hpp"
#include "tests/support/searching.hpp"

namespace vancura::test {
namespace {

/// Every number that the kernels give for a network whose weights reach their limits.
template <class Simd>
std::vector<int> kernel_results() {
    constexpr int width = 192;
    const Network network = random_network({width, 1}, largest_hidden_weight);
    const Rows& rows = network.hidden;
    const std::vector<Position> positions = random_positions(100, 40);
    const ThreatRows threat_rows{network};
    ThreatRows::Buffer buffer;
    Rows sums{2, width};
    std::vector<int> results;
    for (int row = 0; row < 100; row += 5) {
        combine_rows<Simd, 1, 1>(sums[0], rows[row], {rows[row + 1]}, {rows[row + 2]}, width);
        combine_rows<Simd, 2, 2>(sums[1], sums[0], {rows[row + 2], rows[row + 3]},
                                 {rows[row], rows[row + 4]}, width);
        results.insert(results.end(), sums.all().begin(), sums.all().end());
        const ThreatInputs inputs{board_of(positions[row])};
        results.push_back(screlu_dot<Simd>({sums[0], sums[1]}, threat_rows.find(inputs, buffer),
                                           {network.output[0], network.output[1]}, width));
    }
    return results;
}

/// Answers with the incremental value, and counts how often a fresh one differs.
class CrossChecked final : public Evaluator {
public:
    CrossChecked(const EvaluatorFactory& make, int& checks, int& differences)
        : incremental_{make()}, fresh_{make()}, checks_{checks}, differences_{differences} {}

    Value evaluate(const Position& position) override { return fresh_->evaluate(position); }
    Value evaluate_in_tree(Frame& frame) override {
        const Value value = incremental_->evaluate_in_tree(frame);
        ++checks_;
        differences_ += static_cast<int>(value != evaluate(frame.position));
        return value;
    }

private:
    std::unique_ptr<Evaluator> incremental_;
    std::unique_ptr<Evaluator> fresh_;
    int& checks_;
    int& differences_;
};

std::string resealed(std::string bytes) {
    bytes.resize(bytes.size() - 4);
    append_bytes(bytes, checksum(bytes));
    return bytes;
}

}  // namespace

TEST_SUITE_BEGIN("search");

TEST_CASE("every instruction set gives the scalar reference's bits") {
    const std::vector<int> reference = kernel_results<simd::Scalar>();
    CHECK(kernel_results<simd::Widest>() == reference);
#ifdef __AVX2__
    CHECK(kernel_results<simd::Avx2>() == reference);
    CHECK(kernel_results<simd::Sse2>() == reference);
#endif
}

TEST_CASE("throughout a search, updated accumulators give the value that refreshed ones do") {
    const EvaluatorFactory make = nnue_evaluation(random_network({64, 4}, 30));
    int checks = 0;
    int differences = 0;
    ThreadPool pool{[&] { return std::make_unique<CrossChecked>(make, checks, differences); }, 1};
    std::vector<Position> positions = random_positions(1200, 41);
    positions.front() = at("r3k2r/1P6/8/3pP3/8/8/6p1/R3K2R w KQkq d6 0 1");
    for (std::size_t i = 0; i < positions.size(); i += 23) {
        std::ignore = pool.search({positions[i], {.nodes = 1500}});
    }
    CHECK(checks > 10'000);
    CHECK(differences == 0);
}

TEST_CASE("the network leaves a frame the threats that it would work out itself") {
    const std::unique_ptr<Evaluator> evaluator = nnue_evaluation(random_network({64, 1}, 30))();
    for (const Position& position : random_positions(300, 42)) {
        if (evaluate_known_ending(position)) continue;
        Stage stage{position};
        const Threats expected = stage.frame().threats;
        stage.frame().threats = {};
        std::ignore = evaluator->evaluate_in_tree(stage.frame());
        REQUIRE(stage.frame().threats.all == expected.all);
        REQUIRE(stage.frame().threats.by_cheaper == expected.by_cheaper);
    }
}

TEST_CASE("a network sees neither the colours nor which wing is which") {
    const auto network = nnue_evaluation(random_network({64, 2}, 30))();
    for (const Position& position : random_positions(500, 42)) {
        REQUIRE(network->evaluate(position) == network->evaluate(colour_mirror(position)));
    }
    CHECK(network->evaluate(at("6k1/p4pp1/8/8/8/1N6/PP6/1K5R w - -")) ==
          network->evaluate(at("1k6/1pp4p/8/8/8/6N1/6PP/R5K1 w - -")));
}

TEST_CASE("a network file reads back, and each kind of wrong one is refused by name") {
    const std::string bytes = network_bytes(random_network({64, 2}, 30));
    CHECK(bytes.substr(0, 24) == std::string{"VNCRNNUE\2\0\0\0\x98\5\0\0\x40\0\0\0\2\0\0\0", 24});
    CHECK(network_bytes(parse_network(bytes, "n")) == bytes);

    const auto refusal = [](const std::string& wrong) -> std::string {
        try {
            std::ignore = parse_network(wrong, "n");
            return "";
        } catch (const FileError& error) {
            return error.what();
        }
    };
    const auto with_byte = [&](std::size_t at, char byte) {
        return std::string{bytes}.replace(at, 1, 1, byte);
    };
    CHECK(refusal("") == "'n' is not a Vancura network");
    CHECK(contains(refusal(bytes.substr(0, 14)), "cut off"));
    CHECK(contains(refusal(bytes.substr(0, 1000)), "cut off"));
    CHECK(contains(refusal(bytes + '\n'), "longer"));
    CHECK(contains(refusal(with_byte(8, 3)), "format version 3"));
    CHECK(contains(refusal(with_byte(13, 6)), "1688 inputs"));
    CHECK(contains(refusal(with_byte(13, 2)), "664 inputs"));
    CHECK(contains(refusal(with_byte(16, 65)), "width 65"));
    CHECK(contains(refusal(with_byte(501, 0x70)), "checksum"));
    CHECK(contains(refusal(resealed(with_byte(501, 0x70))), "out of range"));
}

TEST_CASE("a network of version 1 has zeros for the later inputs, and keeps all that it had") {
    Network network = random_network({64, 2}, 30);
    std::fill(network.hidden[978], network.hidden[Network::bias_row], 0);
    const std::string bytes = network_bytes(network);
    constexpr std::size_t header = 24;
    constexpr std::size_t row = 2 * 64;
    std::string old = bytes;
    old.erase(header + 978 * row, (feature_count - 978) * row);
    old.replace(8, 8, "\1\0\0\0\xd2\3\0\0", 8);
    CHECK(network_bytes(parse_network(resealed(old), "n")) == bytes);
}

TEST_CASE("a searcher keeps its network when another is refused, and can go back to its own") {
    const ScratchFolder folder;
    replace_file(folder.file("good"), network_bytes(random_network({64, 1}, 30)));
    replace_file(folder.file("bad"), "VNCRNNUE");
    const Position position = at(middlegame_fen);
    Searcher searcher;
    const Score own = searcher.evaluate(position);

    REQUIRE(searcher.set_network(folder.file("good")));
    const Score loaded = searcher.evaluate(position);
    CHECK(loaded != own);
    const auto evaluator = nnue_evaluation(load_network(folder.file("good")))();
    CHECK(loaded == displayed(evaluator->evaluate(position), position));
    CHECK(contains(searcher.set_network(folder.file("bad")).error().message, "bad' is cut off"));
    CHECK(contains(searcher.set_network(folder.file("none")).error().message, "cannot read"));
    CHECK(searcher.evaluate(position) == loaded);
    REQUIRE(searcher.set_network(""));
    CHECK(searcher.evaluate(position) == own);
}

TEST_SUITE_END();

}  // namespace vancura::test
