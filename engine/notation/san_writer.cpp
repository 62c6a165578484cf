#include "engine/board/move_sinks.hpp"
#include "engine/board/position_internals.hpp"
#include "engine/notation/names.hpp"
#include "vancura/notation.hpp"

namespace vancura {
namespace {

/// As little of the origin as tells the piece from its twins that may legally go there too.
std::string origin_hint(const Position& position, Move move, PieceType type) {
    const Square from = move.from();
    const Bitboard twins = position.pieces(position.side_to_move(), type) &
                           (piece_attacks(type, move.to(), position.occupied()) - Bitboard{from});
    if (twins.empty()) return {};

    Bitboard rivals;
    for (const Move rival :
         list_moves(board_of(position), Scope::leading(twins, Bitboard{move.to()}))) {
        rivals |= Bitboard{rival.from()};
    }
    if (rivals.empty()) return {};
    if (!rivals.intersects(file_squares(file_of(from)))) return {file_letter(file_of(from))};
    if (!rivals.intersects(rank_squares(rank_of(from)))) return {rank_digit(rank_of(from))};
    return to_string(from);
}

std::string without_check_mark(const Position& position, Move move) {
    if (move.is_castling()) {
        return Castling{move.from(), move.to()}.side() == CastlingSide::king_side ? "O-O" : "O-O-O";
    }
    const PieceType type = type_of(position.piece_at(move.from()));
    const bool captures = position.captured_by(move) != Piece::none;
    std::string text;
    if (type != PieceType::pawn) {
        text += letter_of(type);
        text += origin_hint(position, move, type);
    } else if (captures) {
        text += file_letter(file_of(move.from()));
    }
    if (captures) text += 'x';
    text += to_string(move.to());
    if (move.is_promotion()) text += {'=', letter_of(move.promoted_to())};
    return text;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
    std::string text = without_check_mark(position, move);
    const Position next = position.after(move);
    if (next.in_check()) text += next.is_checkmate() ? '#' : '+';
    return text;
}

}  // namespace vancura
