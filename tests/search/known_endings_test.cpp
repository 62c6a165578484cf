#include "search/eval/known_endings.hpp"

#include "search/tablebase/tablebases.hpp"
#include "tests/support/endings.hpp"
#include "tests/support/files.hpp"
#include "vancura/searcher.hpp"

namespace vancura::test {
namespace {

/// Whether the tablebases find that the side to move wins (1), draws (0) or loses (-1).
int tablebase_result(const Tablebases& tablebases, const Position& position) {
    const fathom::Wdl wdl = tablebases.probe_wdl(position).value();
    return wdl == fathom::Wdl::win ? 1 : wdl == fathom::Wdl::loss ? -1 : 0;
}

/// The rule's result after a plain minimax over some plies, which finds the tactics.
int rule_result(const Position& position, int plies) {
    const MoveList moves = position.legal_moves();
    if (moves.empty()) return position.in_check() ? -1 : 0;
    if (plies <= 0 && !position.in_check()) {
        const Value value = evaluate_known_ending(position).value();
        return value > 0 ? 1 : value < 0 ? -1 : 0;
    }
    int best = -1;
    for (const Move move : moves) {
        best = std::max(best, plies < -2 ? 0 : -rule_result(position.after(move), plies - 1));
        if (best == 1) break;
    }
    return best;
}

}  // namespace

TEST_CASE("rook pawns with the wrong bishop are a draw against a king in the corner" *
          doctest::test_suite("search")) {
    for (const std::string_view fen :
         {"k7/8/8/P7/P7/P3K3/3B4/8 w - -", "8/6k1/8/7P/8/4K3/8/8 b - -"}) {
        CHECK(evaluate_known_ending(at(fen)) == draw_value);
        CHECK(evaluate_known_ending(colour_mirror(at(fen))) == draw_value);
    }
    for (const std::string_view fen :
         {"k7/8/8/P7/8/4K3/4B3/8 w - -", "k7/8/8/PP6/8/4K3/3B4/8 w - -",
          "4k3/8/8/P7/8/4K3/3B4/8 w - -", "k7/8/8/P7/8/4K3/3N4/8 w - -"}) {
        CHECK_FALSE(evaluate_known_ending(at(fen)));
    }
}

TEST_CASE("a queen beats a lone rook, and is better off with help" *
          doctest::test_suite("search")) {
    const Value alone = evaluate_known_ending(at("8/8/2k5/2r5/8/8/3Q4/3K4 w - -")).value();
    CHECK(alone > 400);
    CHECK(evaluate_known_ending(at("8/8/2k5/2r5/8/8/N2Q4/3K4 w - -")) > alone);
    CHECK(evaluate_known_ending(at("8/8/2k5/2r5/8/8/P2Q4/3K4 b - -")) < -alone);
    CHECK_FALSE(evaluate_known_ending(at("8/1p6/2k5/2r5/8/8/3Q4/3K4 w - -")));
    CHECK_FALSE(evaluate_known_ending(at("8/8/2k5/2q5/8/8/R2Q4/3K4 w - -")));
}

TEST_CASE("against a lone piece, a pawn becomes a queen and the last pawn is worth taking" *
          doctest::test_suite("search")) {
    Searcher searcher;
    for (const std::string_view fen :
         {"8/P7/5k2/4r3/8/8/PPP5/1K1R4 w - -", "8/P7/5k2/4n3/8/8/PPP5/1KBR4 w - -",
          "8/P7/5k2/4r3/8/8/8/1KQ5 w - -"}) {
        const auto promoted = [&](std::string_view move) {
            return -searcher.evaluate(at(fen).after(san(at(fen), move))).value;
        };
        CHECK(promoted("a8=Q") > promoted("a8=R"));
    }
    CHECK(searcher.evaluate(at("8/8/5k2/4r3/8/8/QQ6/1KQ5 w - -")).value >
          searcher.evaluate(at("8/6p1/5k2/4r3/8/8/QQ6/1KQ5 w - -")).value);
}

TEST_CASE("the network seldom prefers a rook to the queen that a rule judges" *
          doctest::test_suite("search")) {
    Searcher searcher;
    Random random{3};
    for (const std::string_view pieces : {"KQPkr", "KQPPkn", "KQRPkr", "KQBPPkb", "KQNPPkr"}) {
        constexpr int positions = 200;
        int preferred = 0;
        for (int round = 0; round < positions; ++round) {
            const Position with_queen = random_ending(pieces, Color::black, random);
            std::string with_rook = to_fen(with_queen);
            std::ranges::replace(with_rook, 'Q', 'R');
            if (searcher.evaluate(at(with_rook)).value <= searcher.evaluate(with_queen).value)
                ++preferred;
        }
        CHECK_MESSAGE(preferred < positions / 20, pieces);
    }
}

TEST_SUITE_BEGIN("tablebase_data");

TEST_CASE("the tablebases agree with every draw that a rule gives in the corner") {
    const auto tablebases =
        Tablebases::open(data_path("syzygy"), OnDamage::refuse, nullptr).value();
    Random random{5};
    for (const std::string_view pieces : {"KPk", "KPPk", "KBPk", "kbpK"}) {
        int ruled = 0;
        for (int round = 0; round < 50'000; ++round) {
            const Position position = random_ending(pieces, static_cast<Color>(round % 2), random);
            if (!evaluate_known_ending(position)) continue;
            ++ruled;
            REQUIRE_MESSAGE(tablebase_result(*tablebases, position) == 0, to_fen(position));
        }
        CHECK(ruled > 50);
    }
}

TEST_CASE("the tablebases agree with the rules for piece against piece, tactics apart") {
    const auto tablebases =
        Tablebases::open(data_path("syzygy"), OnDamage::refuse, nullptr).value();
    Random random{6};
    constexpr int sample = 2000;
    for (const std::string_view pieces : {"KQkr", "KQkb", "kqKN", "KBkn", "KBkb", "KNkn"}) {
        int agreed = 0;
        for (int round = 0; round < sample; ++round) {
            const Position position = random_ending(pieces, static_cast<Color>(round % 2), random);
            agreed += rule_result(position, 3) == tablebase_result(*tablebases, position) ? 1 : 0;
        }
        MESSAGE(pieces, ": ", agreed, " of ", sample);
        CHECK(agreed >= sample * 99 / 100);
    }
}

TEST_SUITE_END();

}  // namespace vancura::test
