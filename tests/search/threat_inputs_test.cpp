// The numbers here are those of docs/training-files.md, by which stored networks know the inputs.
#include "search/eval/nnue/threat_inputs.hpp"

#include <set>

#include "engine/board/position_internals.hpp"
#include "tests/support/chess.hpp"

namespace vancura::test {
namespace {

using Set = std::multiset<int>;

/// Those from `first` to `last`. The numbers of the waiting side's have their bits flipped.
Set inputs_in(std::string_view fen, int first, int last) {
    Set found;
    const Position position = at(fen);
    const ThreatInputs inputs{board_of(position)};
    for (const int feature : inputs.features()) {
        const int kind = (feature - 768) / 2;
        const bool is_own = static_cast<Color>(feature % 2) == position.side_to_move();
        if (kind >= first && kind <= last) found.insert(is_own ? kind : ~kind);
    }
    return found;
}

}  // namespace

TEST_SUITE_BEGIN("search");

TEST_CASE("the inputs of version 1") {
    const auto inputs = [](std::string_view fen) { return inputs_in(fen, 0, 104); };
    CHECK(inputs(start_fen).empty());
    // A pawn that a knight attacks; then one that a knight defends, and one that a pawn does.
    CHECK(inputs("4k3/3p4/8/4p3/8/5N2/3PP3/4K3 b - -") == Set{2});
    CHECK(inputs("4k3/3p4/2n5/4p3/8/5N2/3PP3/4K3 w - -") == Set{~3});
    CHECK(inputs("4k3/8/3p4/4p3/8/5N2/3PP3/4K3 w - -").empty());
    // A queen that a pawn and a rook attack, and that attacks the pawn, which the rook defends.
    CHECK(inputs("7k/1p4pp/8/q7/1P6/8/6PP/RR5K w - -").contains(~48));
    CHECK(inputs("7k/1p4pp/8/q7/1P6/8/6PP/RR5K w - -").contains(9));
    // A rook's safe check; and that with three squares that only the king defends.
    CHECK(inputs("7k/6pp/8/8/8/8/6PP/R6K b - -") == Set{63});
    CHECK(inputs("4k3/R7/8/8/8/8/8/4K3 b - -") == Set{63, 80});
    // Passed pawns: free on the fifth rank, blocked on its seventh, and held up on the sixth.
    CHECK(inputs("7k/8/8/P7/8/8/8/7K w - -") == Set{96});
    CHECK(inputs("7k/8/8/8/8/8/p7/N6K w - -") == Set{~104});
    CHECK(inputs("2n4k/8/P7/8/8/8/8/7K w - -") == Set{100});
}

TEST_CASE("the inputs of castling rights") {
    const auto inputs = [](std::string_view fen) { return inputs_in(fen, 105, 107); };
    CHECK(inputs(start_fen) == Set{107, ~107});
    CHECK(inputs("r3k2r/8/8/8/8/8/8/R3K2R w Kq -") == Set{105, ~106});
    CHECK(inputs("r3k2r/8/8/8/8/8/8/R3K2R w - -").empty());
}

TEST_CASE("the inputs of supported checks and knight forks") {
    const auto inputs = [](std::string_view fen) { return inputs_in(fen, 108, 123); };
    // The queen can land on h7 with a bishop behind her; then with no bishop; then against a guard.
    CHECK(inputs("5rk1/5ppp/8/8/8/3Q4/2B5/4K3 b - -") == Set{115});
    CHECK(inputs("5rk1/5ppp/8/8/8/3Q4/8/4K3 b - -").empty());
    CHECK(inputs("5rk1/5ppp/5n2/8/8/3Q4/2B5/4K3 b - -").empty());
    // Nc7+ forks the rook, unless a bishop guards that square.
    CHECK(inputs("r3k3/8/8/3N4/8/8/8/4K3 b - -") == Set{123});
    CHECK(inputs("r2bk3/8/8/3N4/8/8/8/4K3 b - -").empty());
}

TEST_CASE("the inputs of pins and discovered attacks") {
    const auto inputs = [](std::string_view fen) { return inputs_in(fen, 124, 198); };
    // A bishop pins a knight. A pawn can pile on only where no pawn takes it. Two blockers are
    // free.
    CHECK(inputs("4k3/8/2n5/1B6/8/8/8/4K3 b - -") == Set{130});
    CHECK(inputs("4k3/8/2n1p3/1B6/3PP3/8/8/4K3 b - -") == Set{130});
    CHECK(inputs("4k3/8/2n5/1B6/3PP3/8/8/4K3 b - -") == Set{135});
    CHECK(inputs("4k3/3p4/2n5/1B6/8/8/8/4K3 b - -").empty());
    // A knight masks its own rook's check; and a rook pins a bishop to a queen.
    CHECK(inputs("4k3/8/8/8/4N3/8/8/4RK2 b - -") == Set{140});
    CHECK(inputs("3q3k/8/3b4/8/8/8/8/3R1K2 b - -") == Set{191});
}

TEST_CASE("the inputs of contested pieces count the rear piece of a battery") {
    const auto inputs = [](std::string_view fen) { return inputs_in(fen, 199, 268); };
    CHECK(inputs("7k/3p4/8/8/8/8/3R4/K7 b - -").empty());
    CHECK(inputs("7k/3p4/8/8/8/8/3R4/K2R4 b - -") == Set{199});
    // A knight with three attackers, and a pawn and a rook to defend it.
    CHECK(inputs("3r3k/8/4p3/3n4/8/2N5/3R4/K2R4 b - -") == Set{225});
}

TEST_CASE("the inputs of advanced passed pawns") {
    const auto inputs = [](std::string_view fen) { return inputs_in(fen, 269, 316); };
    CHECK(inputs("7k/8/8/8/P7/8/8/7K w - -").empty());
    // The king is just outside the pawn's square, and steps into it if it has the move.
    CHECK(inputs("4k3/8/8/P7/8/8/8/7K w - -") == Set{278});
    CHECK(inputs("4k3/8/8/P7/8/8/8/7K b - -") == Set{~270});
    // On the seventh rank, defended, with a rook in its way.
    CHECK(inputs("r7/Pk6/8/8/8/8/8/R6K w - -") == Set{303});
}

TEST_CASE("the inputs of mobility") {
    const auto inputs = [](std::string_view fen) { return inputs_in(fen, 317, 331); };
    CHECK(inputs(start_fen).empty());
    // A knight in the centre has 8 moves, and one in the corner 2: (24 - 6) / 4 is a lead of 4.
    CHECK(inputs("n6k/8/8/8/4N3/8/8/K7 w - -") == Set{320});
}

TEST_CASE("every input is one that a network has") {
    for (const Position& position : random_positions(5000, 43)) {
        const ThreatInputs inputs{board_of(position)};
        REQUIRE(std::ranges::all_of(inputs.features(), [](int feature) {
            return feature >= piece_feature_count && feature < feature_count;
        }));
    }
}

TEST_SUITE_END();

}  // namespace vancura::test
