// A training position in 32 bytes, so that a hundred million fit in memory.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/board/make_move.hpp"
#include "engine/board/position_internals.hpp"
#include "search/eval/nnue/threat_inputs.hpp"
#include "train/data/examples.hpp"

namespace vancura::train {

/// The inputs that are on, for the side to move and then for the other.
struct ActiveFeatures {
    std::array<std::array<std::uint16_t, 32 + ThreatInputs::capacity>, 2> of_side;
    int count = 0;
};

class alignas(32) PackedExample {
public:
    /// `target` is for the side to move.
    PackedExample(const Position& position, float target)
        : occupied_{position.occupied()},
          target_{target},
          side_to_move_{position.side_to_move()},
          kings_{{position.king_square(Color::white), position.king_square(Color::black)}} {
        int index = 0;
        for (const Square square : occupied_) {
            const bool may_castle = board_of(position).castling_rooks.contains(square);
            const int code =
                static_cast<int>(position.piece_at(square)) + (may_castle ? castling_offset : 0);
            pieces_[index / 2] |= static_cast<std::uint8_t>(code << index % 2 * 4);
            ++index;
        }
    }

    [[nodiscard]] float target() const { return target_; }
    void set_target(float target) { target_ = target; }
    [[nodiscard]] int piece_count() const { return occupied_.count(); }

    [[nodiscard]] ActiveFeatures features() const {
        const Perspective ours{side_to_move_, kings_[side_to_move_]};
        const Perspective theirs{opposite(side_to_move_), kings_[opposite(side_to_move_)]};
        ActiveFeatures active;
        Board board;
        board.side_to_move = side_to_move_;
        for (const Square square : occupied_) {
            const int index = active.count++;
            const int code = pieces_[index / 2] >> index % 2 * 4 & 15;
            const bool may_castle = code >= static_cast<int>(Piece::none);
            const auto piece = static_cast<Piece>(code - (may_castle ? castling_offset : 0));
            board.castling_rooks |= only_if(may_castle, Bitboard{square});
            active.of_side[0][index] = static_cast<std::uint16_t>(ours.feature(piece, square));
            active.of_side[1][index] = static_cast<std::uint16_t>(theirs.feature(piece, square));
            place_piece(board, color_of(piece), type_of(piece), square);
        }
        const ThreatInputs threat_inputs{board};
        const int white = static_cast<int>(side_to_move_ != Color::white);
        for (const std::uint16_t feature : threat_inputs.features()) {
            const int index = active.count++;
            active.of_side[white][index] = feature;
            active.of_side[1 - white][index] =
                static_cast<std::uint16_t>(ThreatInputs::for_other_side(feature));
        }
        return active;
    }

private:
    /// A rook that may castle takes one of the codes after the pieces'.
    static constexpr int castling_offset =
        static_cast<int>(Piece::none) - static_cast<int>(Piece::white_rook);

    Bitboard occupied_;
    std::array<std::uint8_t, 16> pieces_{};  // Four bits each, in the order of their squares.
    float target_;
    Color side_to_move_;
    PerColor<Square> kings_;
};

static_assert(sizeof(PackedExample) == 32);

/// Appends those that `for_each_example` finds in the game.
inline void add_examples(const ScoredGame& game, const TargetRecipe& recipe,
                         std::vector<PackedExample>& examples) {
    for_each_example(game, recipe, [&](const Position& position, float target) {
        examples.emplace_back(position, target);
    });
}

}  // namespace vancura::train
