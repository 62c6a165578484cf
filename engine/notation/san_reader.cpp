// SAN is read from its end: marks, promotion, target, and then what is said of the origin.
#include <fmt/format.h>

#include "engine/board/geometry.hpp"
#include "engine/notation/move_request.hpp"
#include "engine/notation/names.hpp"

namespace vancura {
namespace {

struct SanParts {
    PieceType type = PieceType::none;  // None if no letter names the piece.
    Bitboard origins = all_squares;
    Square to = Square::a1;
    PieceType promotion = PieceType::none;
};

void drop_trailing(std::string_view& text, std::string_view characters) {
    text = text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view without_marks(std::string_view text) {
    constexpr std::string_view marks = "+#!? ";
    drop_trailing(text, marks);
    for (const std::string_view suffix : {"e.p.", "ep"}) {
        if (text.ends_with(suffix)) text.remove_suffix(suffix.size());
    }
    drop_trailing(text, marks);
    return text;
}

std::optional<CastlingSide> castling_side(std::string_view text) {
    int noughts = 0;
    for (const char c : text) {
        if (c == 'O' || c == 'o' || c == '0') {
            ++noughts;
        } else if (c != '-') {
            return std::nullopt;
        }
    }
    if (noughts == 2) return CastlingSide::king_side;
    if (noughts == 3) return CastlingSide::queen_side;
    return std::nullopt;
}

std::optional<SanParts> split(std::string_view text) {
    SanParts parts;
    if (text.size() > 2 && !is_digit(text.back())) {
        drop_trailing(text, ")");
        if (text.empty()) return std::nullopt;
        parts.promotion = piece_type_from(to_upper(text.back()));
        if (parts.promotion == PieceType::none) return std::nullopt;
        text.remove_suffix(1);
        drop_trailing(text, "=/(");
    }
    if (text.size() < 2) return std::nullopt;
    const std::optional<Square> to = parse_square(text.substr(text.size() - 2));
    if (!to) return std::nullopt;
    parts.to = *to;
    text.remove_suffix(2);

    if (text.ends_with('x') || text.ends_with('-') || text.ends_with(':')) {
        text.remove_suffix(1);
        if (text.empty()) return std::nullopt;
    }
    if (!text.empty() && is_rank_digit(text.back())) {
        parts.origins &= rank_squares(text.back() - '1');
        text.remove_suffix(1);
        if (text.empty()) return std::nullopt;
    }
    if (!text.empty() && is_file_letter(text.back())) {
        parts.origins &= file_squares(text.back() - 'a');
        text.remove_suffix(1);
    }
    if (text.empty()) return parts;
    // An unknown letter may be another language's piece: `Sf3` must not become the pawn's `f3`.
    parts.type = text.size() == 1 ? piece_type_from(text.front()) : PieceType::none;
    return parts.type == PieceType::none ? std::nullopt : std::optional{parts};
}

}  // namespace

Result<Move, MoveError> parse_san(const Position& position, std::string_view text) {
    const std::string_view bare = without_marks(text);
    if (const std::optional<CastlingSide> side = castling_side(bare)) {
        return find_castling(position, *side);
    }
    const std::optional<SanParts> parts = split(bare);
    if (!parts) return unreadable_move(text);
    if (parts->type == PieceType::none && !parts->origins.has_several()) {
        return find_move_between(position, parts->origins.first(), parts->to, parts->promotion);
    }

    const Color us = position.side_to_move();
    const PieceType type = parts->type == PieceType::none ? PieceType::pawn : parts->type;
    Bitboard origins = parts->origins & position.pieces(us, type);
    if (type == PieceType::pawn && parts->origins == all_squares) {
        origins &= file_squares(file_of(parts->to));  // A pawn's capture names its file.
    }
    if (origins.empty()) {
        return move_error(MoveFault::cannot_move_so,
                          fmt::format("{} has no such {} to move to {}", name_of(us), name_of(type),
                                      to_string(parts->to)));
    }
    return find_move(position, origins, parts->to, parts->promotion);
}

}  // namespace vancura
