#include "tests/support/chess.hpp"

namespace vancura::test {

TEST_SUITE_BEGIN("engine");

TEST_CASE("each fault of a FEN has its own name") {
    const auto fault = [](std::string_view fen) { return parse_fen(fen).error().fault; };
    CHECK(fault("") == FenFault::missing_field);
    CHECK(fault("4k3/8/8/8/8/8/8/4K3 w -") == FenFault::missing_field);
    CHECK(fault("4k3/8/8/8/8/8/8/4K3 w - - 0 1 2") == FenFault::extra_field);
    CHECK(fault("4k3/8/8/8/8/8/8/4K2X w - -") == FenFault::bad_piece);
    CHECK(fault("4k3/8/8/8/8/8/8/4K2 w - -") == FenFault::bad_rank_length);
    CHECK(fault("4k3/8/8/8/8/8/8/4K3RRR w - -") == FenFault::bad_rank_length);
    CHECK(fault("4k3/8/8/8/8/8/4K3 w - -") == FenFault::bad_rank_count);
    CHECK(fault("4k3/8/8/8/8/8/8/4K3 x - -") == FenFault::bad_side_to_move);
    CHECK(fault("4k3/8/8/8/8/8/8/4K3 w K? -") == FenFault::bad_castling);
    CHECK(fault("4k3/8/8/8/8/8/8/4K3 w - e9") == FenFault::bad_en_passant);
    CHECK(fault("4k3/8/8/8/8/8/8/4K3 w - - -1 1") == FenFault::bad_counter);
    CHECK(fault("4k3/8/8/8/8/8/8/8 w - -") == FenFault::missing_king);
    CHECK(fault("4k2k/8/8/8/8/8/8/4K3 w - -") == FenFault::extra_king);
    CHECK(fault("4k3/8/8/8/8/8/8/P3K3 w - -") == FenFault::pawn_on_back_rank);
    CHECK(fault("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -") == FenFault::too_many_pieces);
    CHECK(fault("4k3/8/8/8/8/8/4R3/4K3 w - -") == FenFault::opponent_in_check);
}

TEST_CASE("a FEN's error says what and where") {
    CHECK(parse_fen("6k1/5ppp/8/8/8/8/8/R7 w - - 0 1").error().message ==
          "the white king is missing");
    const FenError error = parse_fen(
                               "4k3/8/8/3\x1b"
                               "4/8/8/8/4K3 w - -")
                               .error();
    CHECK(error.offset == 9);
    CHECK(error.message == "'\\x1b' on rank 5 is not a piece");
}

TEST_CASE("a sloppy FEN is repaired") {
    CHECK(to_fen(at(" 7k/8/6K1/8/8/8/8/R7\tw - - ")) == "7k/8/6K1/8/8/8/8/R7 w - - 0 1");
    CHECK(to_fen(at("r3k3/8/8/8/8/8/8/4K2R w KQkq - 0 0")) == "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
    CHECK(contains(to_fen(at("r2k3r/8/8/8/8/8/8/R3K1R1 w KQkq -")), " w Q - "));
    for (const std::string square : {"a6", "d3", "d5", "f6"}) {
        CHECK_FALSE(at("4k3/8/8/3pP3/8/8/8/4K3 w - " + square).en_passant_square());
    }
    CHECK(at("4k3/8/8/3pP3/8/8/8/4K3 w - d6").en_passant_square() == Square::d6);
}

TEST_CASE("a huge counter saturates") {
    CHECK(at("4k3/8/8/8/8/8/8/4K3 w - - 99999999999999999999999 1").halfmove_clock() ==
          1'000'000'000);
}

TEST_CASE("X-FEN means the outermost rook by K and Q, and an inner one by its file") {
    const Position position = at("rr2k3/8/8/8/8/8/8/RR2K1RR w KBq - 0 1", Variant::chess960);
    CHECK(position.castling_rook(Color::white, CastlingSide::king_side) == Square::h1);
    CHECK(position.castling_rook(Color::white, CastlingSide::queen_side) == Square::b1);
    CHECK(contains(to_fen(position), " KBq "));
    CHECK(contains(to_fen(position, FenStyle::shredder), " HBa "));
}

TEST_CASE("file letters make a position Chess960 only where standard chess cannot hold it") {
    CHECK(at("r3k2r/8/8/8/8/8/8/R3K2R w HAha -").variant() == Variant::standard);
    CHECK(at("r3k2r/8/8/8/8/8/8/R3K1R1 w GAha -").variant() == Variant::chess960);
}

TEST_CASE("EPD keeps its operations, with semicolons and quotes inside strings") {
    const std::string text =
        R"(4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+ Kd2; id "a; \"b\" \\"; noop; hmvc 7; fmvn 30;)";
    const Epd epd = parse_epd(text).value();
    CHECK(epd.find("bm")->operands == std::vector<std::string>{"Ra8+", "Kd2"});
    CHECK(epd.find("id")->operands == std::vector<std::string>{R"(a; "b" \)"});
    CHECK(epd.find("am") == nullptr);
    CHECK(epd.position.halfmove_clock() == 7);
    CHECK(epd.position.fullmove_number() == 30);
    CHECK(to_epd(epd) == text);
}

TEST_CASE("EPD may have six fields, and semicolons in front") {
    const Epd epd = parse_epd("4k3/8/8/8/8/8/8/4K3 w - - 3 9;D1 5 ;D2 25").value();
    CHECK(epd.position.fullmove_number() == 9);
    CHECK(epd.operations == std::vector<EpdOperation>{{"D1", {"5"}}, {"D2", {"25"}}});
}

TEST_CASE("bad EPD operations are refused") {
    const std::string position = "4k3/8/8/8/8/8/8/4K3 w - - ";
    CHECK(parse_epd(position + "id \"open").error().fault == FenFault::bad_operation);
    CHECK(parse_epd(position + "bm Kd1; ?? x;").error().offset == position.size() + 8);
    CHECK(parse_epd(position + "hmvc many;").error().fault == FenFault::bad_counter);
}

TEST_SUITE_END();

}  // namespace vancura::test
