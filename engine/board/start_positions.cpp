// The 960 start positions, by Scharnagl's numbering.
#include <array>

#include "engine/board/make_move.hpp"
#include "vancura/position.hpp"

namespace vancura {
namespace {

constexpr int standard_number = 518;

constexpr void set_up_side(Board& board, Color color, int number) {
    const Bitboard back_rank = rank_squares(relative_rank(color, 0));
    const auto place_on_file = [&](PieceType type, int file) {
        place_piece(board, color, type, make_square(file, relative_rank(color, 0)));
    };
    const auto place_on_free_square = [&](PieceType type, int skipped) {
        Bitboard free = back_rank - board.occupied();
        for (; skipped > 0; --skipped) free -= Bitboard{free.first()};
        place_piece(board, color, type, free.first());
    };

    place_on_file(PieceType::bishop, 2 * (number % 4) + 1);
    place_on_file(PieceType::bishop, 2 * (number / 4 % 4));
    place_on_free_square(PieceType::queen, number / 16 % 6);

    // The ten ways to put two knights on five squares, in lexical order.
    int first_knight = 0;
    int second_knight = number / 96;
    while (second_knight >= 4 - first_knight) second_knight -= 4 - first_knight++;
    place_on_free_square(PieceType::knight, first_knight);
    place_on_free_square(PieceType::knight, first_knight + second_knight);

    for (const PieceType type : {PieceType::rook, PieceType::king, PieceType::rook}) {
        place_on_free_square(type, 0);
    }
    board.castling_rooks |= board.pieces(PieceType::rook);
    for (const Square square : advanced(color, back_rank)) {
        place_piece(board, color, PieceType::pawn, square);
    }
}

constexpr Board start_board(int white_number, int black_number) {
    Board board;
    set_up_side(board, Color::white, white_number);
    set_up_side(board, Color::black, black_number);
    return board;
}

constexpr Board standard_board = start_board(standard_number, standard_number);

}  // namespace

// Copying one is many times faster than working out its mailbox and keys.
Position::Position()
    : Position{[]() -> const Position& {
          static const Position start{standard_board, 0, 1, Variant::standard};
          return start;
      }()} {}

std::optional<Position> Position::chess960(int number) {
    return chess960(number, number);
}

std::optional<Position> Position::chess960(int white_number, int black_number) {
    for (const int number : {white_number, black_number}) {
        if (number < 0 || number >= 960) return std::nullopt;
    }
    return Position{start_board(white_number, black_number), 0, 1, Variant::chess960};
}

}  // namespace vancura
