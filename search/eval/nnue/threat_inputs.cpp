#include "search/eval/nnue/threat_inputs.hpp"

#include <algorithm>
#include <cstdlib>

#include "search/core/attack_map.hpp"
#include "search/eval/passed_pawns.hpp"

namespace vancura {
namespace {

/// One side's attacks, also with the rear pieces of its batteries counted.
struct Firepower : AttackMap {
    Bitboard doubled = twice;
    Bitboard tripled = thrice;

    VANCURA_INLINE Firepower(const Board& board, Color color)
        : AttackMap{attack_map(board, color)} {
        add_batteries(PieceType::bishop, board.diagonal_sliders & board.colors[color], board);
        add_batteries(PieceType::rook, board.straight_sliders & board.colors[color], board);
    }

private:
    VANCURA_INLINE void add_batteries(PieceType type, Bitboard sliders, const Board& board) {
        for (const Square slider : (by[type] | by[PieceType::queen]) & sliders) {
            const Bitboard x_rays = piece_attacks(type, slider, board.occupied() - sliders) -
                                    piece_attacks(type, slider, board.occupied());
            tripled |= twice & x_rays;
            doubled |= x_rays;
        }
    }
};

/// Writes inputs down with no branch on whether they are on, since that would mispredict.
struct InputWriter {
    std::uint16_t* end;

    VANCURA_INLINE void add(Color side, int kind, bool is_on) {
        *end = static_cast<std::uint16_t>(piece_feature_count + 2 * kind + static_cast<int>(side));
        end += static_cast<int>(is_on);
    }
};

[[nodiscard]] VANCURA_INLINE int count_holding(Square square, auto... sets) {
    return (static_cast<int>(sets.contains(square)) + ...);
}

/// The number whose binary digits these are, from the lowest.
[[nodiscard]] VANCURA_INLINE int as_bits(auto... digits) {
    int number = 0;
    int place = 0;
    ((number |= static_cast<int>(digits) << place++), ...);
    return number;
}

/// Finds the threat inputs of one side's pieces.
template <Color Us>
class InputFinder {
public:
    VANCURA_INLINE InputFinder(const Board& board, const Firepower& ours, const Firepower& theirs,
                               InputWriter& writer)
        : board_{board}, ours_{ours}, theirs_{theirs}, writer_{writer} {}

    VANCURA_INLINE void add_threats() {
        add_threatened_pieces();
        add_contested_pieces();
        add_checks();
        add_king_pressure();
        add_blockers(threat_input::king_blocker, king(), board_.colors[them]);
        // Of several queens none counts, since which came first would depend on colour and wing.
        if (own(queen).count() == 1) {
            add_blockers(threat_input::queen_blocker, own(queen).first(),
                         board_.colors[them] - board_.pieces(queen));
        }
        if (board_.castling_rooks.any()) add_castling_rights();
        add_passed_pawns();
    }

    /// A weighted count of the pieces' safe moves, less what is usual for such pieces.
    [[nodiscard]] VANCURA_INLINE int mobility() const {
        const auto moves = [&](PieceType type, Bitboard to) {
            return (ours_.by[type] & to).count();
        };
        const Bitboard for_minors =
            (ours_.twice | ~theirs_.all) - board_.colors[Us] - theirs_.by[pawn];
        const Bitboard for_rooks = for_minors - theirs_.by[knight] - theirs_.by[bishop];
        const Bitboard majors = board_.straight_sliders & board_.colors[Us];
        return 3 * (moves(knight, for_minors) + moves(bishop, for_minors)) +
               2 * moves(rook, for_rooks) + moves(queen, for_rooks - theirs_.by[rook]) -
               12 * (own(knight) | own(bishop)).count() - 10 * majors.count();
    }

private:
    static constexpr Color them = opposite(Us);
    static constexpr PieceType pawn = PieceType::pawn;
    static constexpr PieceType knight = PieceType::knight;
    static constexpr PieceType bishop = PieceType::bishop;
    static constexpr PieceType rook = PieceType::rook;
    static constexpr PieceType queen = PieceType::queen;

    VANCURA_INLINE void add(int kind, bool is_on = true) { writer_.add(Us, kind, is_on); }
    /// For kinds whose inputs are numbered from 1, and that have none for 0.
    VANCURA_INLINE void add_unless_zero(int kind, int number) {
        add(kind + number - 1, number > 0);
    }

    [[nodiscard]] Square king() const { return board_.kings[Us]; }
    [[nodiscard]] Bitboard own(PieceType type) const {
        return board_.pieces(type) & board_.colors[Us];
    }
    /// From 0 for a pawn to 4 for a queen.
    [[nodiscard]] VANCURA_INLINE int type_on(Square square) const {
        return count_holding(square, ~board_.pawns,
                             board_.diagonal_sliders | board_.straight_sliders,
                             board_.straight_sliders, board_.pieces(queen));
    }

    /// By the piece's type, its cheapest attacker's, and whether it is defended well enough.
    VANCURA_INLINE void add_threatened_pieces() {
        const Bitboard by_pawn = theirs_.by[pawn];
        const Bitboard up_to_knight = by_pawn | theirs_.by[knight];
        const Bitboard up_to_bishop = up_to_knight | theirs_.by[bishop];
        const Bitboard up_to_rook = up_to_bishop | theirs_.by[rook];
        const Bitboard up_to_queen = up_to_rook | theirs_.by[queen];
        const Bitboard held = ours_.twice | (ours_.all - theirs_.twice);
        const Bitboard exempt = Bitboard{king()} | (board_.pawns & ours_.by[pawn]);

        for (const Square square : (board_.colors[Us] & theirs_.all) - exempt) {
            const int attacker = count_holding(square, ~by_pawn, ~up_to_knight, ~up_to_bishop,
                                               ~up_to_rook, ~up_to_queen);
            add(threat_input::threatened_piece + 12 * type_on(square) + 2 * attacker +
                count_holding(square, held));
        }
    }

    /// A piece with several attackers, by their number, and by its defenders' number and worth.
    VANCURA_INLINE void add_contested_pieces() {
        const Bitboard cheaply_held = ours_.by[pawn] | ours_.by[knight] | ours_.by[bishop];
        for (const Square square : (board_.colors[Us] & theirs_.doubled) - Bitboard{king()}) {
            add(threat_input::contested_piece + 14 * type_on(square) +
                7 * count_holding(square, theirs_.tripled) +
                count_holding(square, ours_.all, ours_.doubled, ours_.tripled) +
                3 * count_holding(square, cheaply_held));
        }
    }

    /// What their pawns would attack after a push to a square where they are not simply taken.
    [[nodiscard]] VANCURA_INLINE Bitboard pawn_push_attacks() const {
        const Bitboard single =
            advanced(them, board_.pawns & board_.colors[them]) - board_.occupied();
        const Bitboard twice =
            advanced(them, single & rank_squares(relative_rank(them, 2))) - board_.occupied();
        return pawn_attacks(them, ((single | twice) & (theirs_.all | ~ours_.all)) - ours_.by[pawn]);
    }

    /// By which types of piece could give check. A safe check is from a square that we do not
    /// attack, and a supported one from a square where only our king or queen could take.
    VANCURA_INLINE void add_checks() {
        const Bitboard leaps = knight_attacks(king()) & theirs_.by[knight];
        const Bitboard diagonal = bishop_attacks(king(), board_.occupied());
        const Bitboard straight = rook_attacks(king(), board_.occupied());
        const auto checkers = [&](Bitboard from, Bitboard queen_from) VANCURA_INLINE_LAMBDA {
            return as_bits(leaps.intersects(from), (diagonal & theirs_.by[bishop]).intersects(from),
                           (straight & theirs_.by[rook]).intersects(from),
                           ((diagonal | straight) & theirs_.by[queen]).intersects(queen_from));
        };
        const Bitboard safe = ~(ours_.all | board_.colors[them]);
        add_unless_zero(threat_input::safe_checks, checkers(safe, safe));

        const Bitboard outnumbered = theirs_.doubled - ours_.twice - board_.colors[them];
        const Bitboard beside_king = outnumbered & ours_.by[PieceType::king];
        const Bitboard weak = beside_king | (outnumbered & ours_.by[queen]);
        if (weak.intersects(leaps | diagonal | straight))
            add_unless_zero(threat_input::supported_checks, checkers(weak, beside_king));

        if (leaps.intersects(safe) &&
            knight_leaps(leaps & safe).intersects(board_.straight_sliders & board_.colors[Us])) {
            add(threat_input::knight_fork);
        }
    }

    /// Each attacked square beside the king counts, and again if attacked twice, and again if only
    /// the king defends it.
    VANCURA_INLINE void add_king_pressure() {
        constexpr int most = threat_input::passed_pawn - threat_input::king_pressure;
        const Bitboard attacked = ours_.by[PieceType::king] & theirs_.all;
        const int pressure = attacked.count() + (attacked & theirs_.twice).count() +
                             (attacked - ours_.twice).count();
        add_unless_zero(threat_input::king_pressure, std::min(pressure, most));
    }

    /// A piece that stands alone between `target` and one of the `snipers`. If it is theirs, it can
    /// discover an attack. If it is ours it is pinned, which is worse if they can pile on.
    VANCURA_INLINE void add_blockers(int kind, Square target, Bitboard snipers) {
        snipers &= (bishop_rays(target) & board_.diagonal_sliders) |
                   (rook_rays(target) & board_.straight_sliders);
        for (const Square sniper : snipers) {
            const Bitboard blockers = between(target, sniper) & board_.occupied();
            if (blockers.count() != 1 || blockers.intersects(board_.pieces(PieceType::king)))
                continue;
            const Square blocker = blockers.first();
            const Bitboard piled_on =
                board_.colors[Us] & (theirs_.doubled | theirs_.by[pawn] | pawn_push_attacks());
            add(kind + 15 * count_holding(sniper, board_.straight_sliders, board_.pieces(queen)) +
                5 * count_holding(blocker, board_.colors[Us], piled_on) + type_on(blocker));
        }
    }

    VANCURA_INLINE void add_castling_rights() {
        const Bitboard rooks = board_.castling_rooks & board_.colors[Us];
        const Bitboard before_king{Bitboard{king()}.bits() - 1};
        add_unless_zero(threat_input::castling_rights,
                        as_bits((rooks - before_king).any(), rooks.intersects(before_king)));
    }

    /// By rank, and by whether the next square is free, attacked or taken.
    VANCURA_INLINE void add_passed_pawns() {
        for (const Square square : passed_pawns<Us>(board_)) {
            const int rank = relative_rank(Us, rank_of(square));
            const Square stop = square + pawn_steps(Us).push;
            add(threat_input::passed_pawn + 3 * (rank - 1) +
                count_holding(stop, theirs_.all | board_.occupied(), board_.occupied()));
            if (rank >= 4) add_advanced_passed_pawn(square, rank, stop);
        }
    }

    /// By whether its path is ours, it and its next square are defended, and it outruns their king.
    VANCURA_INLINE void add_advanced_passed_pawn(Square square, int rank, Square stop) {
        const Bitboard path = ahead_of(Us, Bitboard{square});
        const Square goal = (path & rank_squares(relative_rank(Us, 7))).first();
        const int king_moves =
            distance(board_.kings[them], goal) - static_cast<int>(board_.side_to_move == them);
        add(threat_input::advanced_passed_pawn + 16 * (rank - 4) +
            as_bits(!path.intersects(board_.colors[them] | (theirs_.all - ours_.all)),
                    ours_.all.contains(square), ours_.all.contains(stop), king_moves > 7 - rank));
    }

    const Board& board_;
    const Firepower& ours_;
    const Firepower& theirs_;
    InputWriter& writer_;
};

}  // namespace

ThreatInputs::ThreatInputs(const Board& board, Threats* against_mover) {
    const Firepower white_attacks{board, Color::white};
    const Firepower black_attacks{board, Color::black};
    if (against_mover != nullptr)
        against_mover->set(board.side_to_move == Color::white ? black_attacks : white_attacks);

    InputWriter writer{features_.data()};
    InputFinder<Color::white> white{board, white_attacks, black_attacks, writer};
    InputFinder<Color::black> black{board, black_attacks, white_attacks, writer};
    white.add_threats();
    black.add_threats();

    // Only the side with more room has an input for it, which saves a row.
    constexpr int most = threat_input::count - threat_input::mobility_lead;
    const int lead = (white.mobility() - black.mobility()) / 4;
    writer.add(lead > 0 ? Color::white : Color::black,
               threat_input::mobility_lead + std::min(std::abs(lead), most) - 1, lead != 0);
    size_ = static_cast<std::size_t>(writer.end - features_.data());
}

}  // namespace vancura
