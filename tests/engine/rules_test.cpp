#include "tests/support/chess.hpp"

#include <set>

namespace vancura::test {

TEST_SUITE_BEGIN("engine");

TEST_CASE("the start position has twenty moves") {
    CHECK(to_fen(Position{}) == start_fen);
    CHECK(Position{}.legal_moves().size() == 20);
}

TEST_CASE("a pawn steps twice only from its start, and never through a piece") {
    CHECK(legal_san(at("7k/8/8/8/8/n1P3n1/P3P2P/4K3 w - - 0 1")) ==
          "Kd1 Kd2 Kf2 c4 e3 e4 h3 h4 hxg3");
    CHECK_FALSE(can_play(at("7k/8/8/8/n7/8/P7/4K3 w - - 0 1"), "a4"));
}

TEST_CASE("a pawn on the last rank becomes one of four pieces") {
    CHECK(legal_san(at("1n5k/P7/8/8/8/8/5q2/7K w - - 0 1")) ==
          "a8=B a8=N a8=Q a8=R axb8=B axb8=N axb8=Q+ axb8=R+");
}

TEST_CASE("a pinned piece moves only along its pin") {
    CHECK(legal_san(at("7k/8/8/8/3b4/8/1B5r/K6r w - - 0 1")) == "Ka2");
    CHECK(legal_san(at("1r5k/8/8/8/3b4/8/1B6/K7 w - - 0 1")) == "Bc3 Bxd4+ Ka2 Kb1");
    CHECK(legal_san(at("1r5k/8/8/8/r7/8/R7/K7 w - - 0 1")) == "Ra3 Rxa4");
    CHECK(legal_san(at("1r5k/8/8/8/r7/8/N7/K7 w - - 0 1")).empty());
    CHECK(legal_san(at("1r5k/8/8/8/r7/1n6/P7/K7 w - - 0 1")) == "Kb1 Kb2");
}

TEST_CASE("a check is answered by capturing, blocking or fleeing") {
    CHECK(legal_san(at("R3r2k/8/8/8/8/8/3P1P2/2NBKB2 w - - 0 1")) == "Bde2 Bfe2 Ne2 Rxe8+");
}

TEST_CASE("in double check only the king moves") {
    const Position position = at("R3r2k/8/8/8/8/5n2/8/3QK3 w - - 0 1");
    CHECK(position.checkers().count() == 2);
    CHECK(legal_san(position) == "Kf1 Kf2");
}

TEST_CASE("the king cannot retreat along the line of a check") {
    CHECK_FALSE(can_play(at("4r2k/8/8/8/4K3/8/8/8 w - - 0 1"), "Ke3"));
}

TEST_CASE("en passant is possible for one move only") {
    CHECK(to_fen(after(start_fen, "e4 a6 e5 d5 exd6")) ==
          "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3");
    CHECK_FALSE(can_play(after(start_fen, "e4 a6 e5 d5 h3 h6"), "exd6"));
}

TEST_CASE("en passant may not uncover the king by taking both pawns off its rank") {
    const Position position = at("8/8/8/8/k2pP2R/8/8/6K1 b - e3 0 1");
    CHECK_FALSE(can_play(position, "dxe3"));
    CHECK_FALSE(can_play(colour_mirror(position), "dxe6"));
    CHECK(can_play(at("8/8/8/8/k2pP1NR/8/8/6K1 b - e3 0 1"), "dxe3"));
}

TEST_CASE("en passant may take a pawn that gives check") {
    CHECK(can_play(at("8/8/8/5k2/3pP3/8/8/6K1 b - e3 0 1"), "dxe3"));
}

TEST_CASE("castling moves king and rook, on both sides") {
    CHECK(to_fen(after("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "O-O O-O-O")) ==
          "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
}

TEST_CASE("the king may not castle out of, across or into check, but the rook may be attacked") {
    CHECK_FALSE(can_play(at("4r2k/8/8/8/8/8/8/R3K3 w Q - 0 1"), "O-O-O"));
    CHECK_FALSE(can_play(at("3r3k/8/8/8/8/8/8/R3K3 w Q - 0 1"), "O-O-O"));
    CHECK_FALSE(can_play(at("2r4k/8/8/8/8/8/8/R3K3 w Q - 0 1"), "O-O-O"));
    CHECK(can_play(at("rr5k/8/8/8/8/8/8/R3K3 w Q - 0 1"), "O-O-O"));
}

TEST_CASE("a castling right ends when its king or rook moves, or the rook is taken") {
    constexpr std::string_view fen = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    CHECK(contains(to_fen(after(fen, "Ke2 Rh7 Ke1 Rh8")), " w q "));
    CHECK(contains(to_fen(after(fen, "Rxa8+")), " b Kk "));
}

TEST_CASE("in Chess960 a rook that shields its king cannot castle") {
    const Position position = at("6k1/8/8/8/8/8/8/qRK5 w B - 0 1");
    CHECK(legal_san(position) == "Kc2 Kd1 Kd2 Rxa1");
    CHECK(colour_mirror(position).legal_moves().size() == 4);
}

TEST_CASE("in Chess960 king and rook may swap, or one of them stay") {
    CHECK(contains(to_fen(after("4k3/8/8/8/8/8/8/5KR1 w G - 0 1", "O-O")), "/5RK1 b"));
    CHECK(contains(to_fen(after("4k3/8/8/8/8/8/8/6KR w H - 0 1", "O-O")), "/5RK1 b"));
    CHECK(contains(to_fen(after("4k3/8/8/8/8/8/8/3R2K1 w D - 0 1", "O-O-O")), "/2KR4 b"));
}

TEST_CASE("there are 960 different starts, and each side may have its own") {
    std::set<std::uint64_t> keys;
    for (int number = 0; number < 960; ++number) keys.insert(Position::chess960(number)->key());
    CHECK(keys.size() == 960);
    CHECK(to_fen(Position::chess960(518).value()) == start_fen);
    CHECK(to_fen(Position::chess960(0, 959).value(), FenStyle::shredder) ==
          "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFca - 0 1");
    CHECK_FALSE(Position::chess960(960));
    CHECK_FALSE(Position::chess960(0, -1));
}

TEST_CASE("without a move, check is mate and no check is stalemate") {
    const Position mated = after(start_fen, "f3 e5 g4 Qh4");
    CHECK(mated.is_checkmate());
    CHECK_FALSE(mated.is_stalemate());
    const Position stalemated = at("7k/5Q2/6K1/8/8/8/8/8 b - - 0 1");
    CHECK(stalemated.is_stalemate());
    CHECK_FALSE(stalemated.is_checkmate());
}

TEST_CASE("the hundredth quiet ply draws, unless it mates") {
    constexpr std::string_view fen = "7k/8/6K1/8/8/8/8/R7 w - - 99 120";
    CHECK_FALSE(at(fen).is_fifty_move_draw());
    CHECK(after(fen, "Ra7").is_fifty_move_draw());
    CHECK_FALSE(after(fen, "Ra8").is_fifty_move_draw());
}

TEST_CASE("a repetition needs the same rights") {
    CHECK(game(start_fen, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8").occurrences() == 3);
    CHECK(game(start_fen, "e4 e5 Ke2 Ke7 Ke1 Ke8").occurrences() == 1);
    CHECK(game(start_fen, "e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8").occurrences() == 1);
}

TEST_CASE("an en-passant capture that a pin forbids does not count for repetition") {
    CHECK(game("4r1k1/3p4/8/4P3/8/8/8/4K2N b - - 0 1", "d5 Ng3 Kh8 Nh1 Kg8 Ng3 Kh8 Nh1 Kg8")
              .occurrences() == 3);
}

TEST_CASE("material is insufficient only where no mate can be built") {
    const auto is_dead = [](const std::string& placement) {
        return at(placement + " w - -").has_insufficient_material();
    };
    CHECK(is_dead("8/8/4k3/8/8/8/8/4K3"));
    CHECK(is_dead("8/8/4k3/8/8/8/8/1N2K3"));
    CHECK(is_dead("5b2/8/4k3/8/8/8/8/B1B1K3"));
    CHECK_FALSE(is_dead("2b5/8/4k3/8/8/8/8/2B1K3"));
    CHECK_FALSE(is_dead("1n6/8/4k3/8/8/8/8/1N2K3"));
    CHECK_FALSE(is_dead("8/8/4k3/8/8/8/8/NN2K3"));
    CHECK_FALSE(is_dead("8/8/4k3/8/8/8/P7/4K3"));
}

TEST_CASE("a lone knight can mate a king with a pawn, but not one with a queen") {
    CHECK(at("8/7p/4k3/8/8/2N5/8/4K3 b - - 0 1").has_mating_material(Color::white));
    CHECK_FALSE(at("8/7q/4k3/8/8/2N5/8/4K3 b - - 0 1").has_mating_material(Color::white));
}

TEST_SUITE_END();

}  // namespace vancura::test
