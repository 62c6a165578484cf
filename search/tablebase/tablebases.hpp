// Syzygy endgame tablebases.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "search/tree/root_moves.hpp"
#include "vancura/position_history.hpp"
#include "vancura/result.hpp"

namespace vancura {

inline constexpr int max_tablebase_pieces = 7;

#ifdef VANCURA_SYZYGY
inline constexpr bool has_syzygy_support = true;
#else
inline constexpr bool has_syzygy_support = false;
#endif

enum class RootRanking : std::uint8_t {
    none,
    by_outcome,   // Only the win-draw-loss tables were there.
    by_distance,  // The best-ranked moves also make progress within the fifty-move rule.
};

/// Fathom keeps its tables in globals, so a process has one set open, shared by these handles.
class Tablebases {
public:
    /// Fails where the folders hold no table or an incomplete one, or while other folders are in
    /// use through any handle but `replaced`. A failure leaves `replaced` usable.
    [[nodiscard]] static Result<std::shared_ptr<const Tablebases>, std::string> open(
        const std::string& folders, const std::shared_ptr<const Tablebases>& replaced);

    explicit Tablebases(int most_pieces) : most_pieces_{most_pieces} {}

    [[nodiscard]] int most_pieces() const { return most_pieces_; }

    /// `tablebase_win`, its negative or a draw, as if the halfmove clock were 0. A win that the
    /// fifty-move rule spoils is a draw.
    [[nodiscard]] std::optional<Value> probe(const Position& position) const;

    /// Gives each move its rank and tablebase value, and sorts them by rank.
    [[nodiscard]] RootRanking rank(const PositionHistory& history, RootMoves& moves) const;

private:
    [[nodiscard]] bool covers(const Position& position) const;

    int most_pieces_;
};

}  // namespace vancura
