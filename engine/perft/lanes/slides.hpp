// geometry.hpp's steps and slides for all lanes at once. Tables are of no use here, since each lane
// would need a lookup of its own.
#pragma once

#include "engine/board/geometry.hpp"
#include "engine/perft/lanes/lanes.hpp"

namespace vancura::lanes {

[[nodiscard]] constexpr Step reversed(Step step) {
    return static_cast<Step>(-static_cast<int>(step));
}

/// May wrap round the side of the board.
template <Step By, int Times = 1>
VANCURA_INLINE Lanes moved(Lanes sets) {
    constexpr int offset = static_cast<int>(By) * Times;
    if constexpr (offset > 0) {
        return sets << offset;
    } else {
        return sets >> -offset;
    }
}

template <Step By>
VANCURA_INLINE Lanes stepped(Lanes sets) {
    if constexpr (static_cast<int>(By) % 8 == 0) return moved<By>(sets);
    return moved<By>(sets) & shifted(all_squares, By).bits();
}

VANCURA_INLINE Lanes beside(Lanes sets) {
    return stepped<Step::west>(sets) | stepped<Step::east>(sets);
}

VANCURA_INLINE Lanes king_steps(Lanes kings) {
    const Lanes sides = beside(kings);
    return sides | moved<Step::north>(sides | kings) | moved<Step::south>(sides | kings);
}

VANCURA_INLINE Lanes knight_leaps(Lanes knights) {
    const Lanes west = stepped<Step::west>(knights);
    const Lanes east = stepped<Step::east>(knights);
    const Lanes two_aside = stepped<Step::west>(west) | stepped<Step::east>(east);
    return moved<Step::north_north>(west | east) | moved<Step::south_south>(west | east) |
           moved<Step::north>(two_aside) | moved<Step::south>(two_aside);
}

template <Color Side>
VANCURA_INLINE Lanes pawn_attacks(Lanes pawns) {
    return stepped<pawn_steps(Side).west_capture>(pawns) |
           stepped<pawn_steps(Side).east_capture>(pawns);
}

/// The squares in one direction, up to and including the first that is occupied. The reach doubles
/// three times: a Kogge-Stone fill.
template <Step By>
VANCURA_INLINE Lanes slide(Lanes origins, Lanes empty) {
    if constexpr (By == Step::east) {
        // A borrow runs along a rank just as a rook does.
        const Lanes occupied = ~empty;
        return occupied ^ Lanes(Bytes(occupied ^ origins) - Bytes(origins));
    }
    const Lanes open =
        static_cast<int>(By) % 8 == 0 ? empty : empty & shifted(all_squares, By).bits();
    const Lanes two_open = open & moved<By>(open);
    const Lanes four_open = two_open & moved<By, 2>(two_open);
    origins |= open & moved<By>(origins);
    origins |= two_open & moved<By, 2>(origins);
    origins |= four_open & moved<By, 4>(origins);
    return stepped<By>(origins);
}

}  // namespace vancura::lanes
