#include "search/eval/known_endings.hpp"

#include <algorithm>

#include "engine/board/geometry.hpp"
#include "engine/board/material.hpp"

namespace vancura {
namespace {

/// Modest, so that a side that is winning by the network gives nothing up to reach these endings.
constexpr Value queen_against_rook = 450;
constexpr Value queen_against_minor = 750;
/// Further material counts for more than it does in the built-in network, which judges the same
/// ending with a rook for the queen or with a pawn for the defender. Otherwise the search would
/// promote to a rook, or leave that pawn alone.
constexpr Value per_further_man = 400;
constexpr Value per_further_pawns_worth = 200;
constexpr Value most_for_further_material = 2800;  // The whole stays below `certain_win`.

/// Pawns on one rook's file cannot drive a king from their corner, nor can a bishop that does not
/// control it.
bool holds_the_corner(const Position& position, Color weak) {
    const Color strong = opposite(weak);
    const Bitboard pawns = position.pieces(PieceType::pawn);
    if (pawns.empty()) return false;
    const int file = file_of(pawns.first());
    if ((file != 0 && file != 7) || (pawns - file_squares(file)).any()) return false;

    const Square corner = make_square(file, strong == Color::white ? 7 : 0);
    const Bitboard bishops = position.pieces(PieceType::bishop);
    const Bitboard wrong_bishops =
        light_squares.contains(corner) ? bishops - light_squares : bishops & light_squares;
    return !(position.pieces(strong) - pawns - wrong_bishops).has_several() &&
           distance(position.king_square(weak), corner) <= 1;
}

/// Neither king is bare.
std::optional<Value> evaluate_against_lone_piece(const Position& position) {
    const Bitboard minors = position.pieces(PieceType::knight) | position.pieces(PieceType::bishop);
    if (position.occupied().count() == 4 && minors.has_several()) return draw_value;
    const Bitboard queens = position.pieces(PieceType::queen);
    if (queens.empty()) return std::nullopt;

    const Color strong = color_of(position.piece_at(queens.first()));
    const Bitboard defenders = position.pieces(opposite(strong));
    if (defenders.count() > 2 || defenders.intersects(queens | position.pieces(PieceType::pawn))) {
        return std::nullopt;
    }
    const Value further = per_further_man * (position.pieces(strong).count() - 2) +
                          per_further_pawns_worth * (material_in_pawns(position, strong) -
                                                     value_in_pawns(PieceType::queen));
    const Value value = (defenders.intersects(minors) ? queen_against_minor : queen_against_rook) +
                        std::min(further, most_for_further_material) +
                        hunt_progress(position, strong) / 2;
    return position.side_to_move() == strong ? value : -value;
}

}  // namespace

std::optional<Value> evaluate_small_ending(const Position& position) {
    if (!has_bare_king(position)) return evaluate_against_lone_piece(position);
    const Color weak = position.pieces(Color::white).has_several() ? Color::black : Color::white;
    return holds_the_corner(position, weak) ? draw_value : evaluate_king_hunt(position);
}

}  // namespace vancura
