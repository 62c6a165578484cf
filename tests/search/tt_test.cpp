// The transposition table (TT), and the rules by which the search trusts and fills it.
#include <bit>
#include <utility>

#include "search/tree/node_steps.hpp"
#include "search/tree/pruning.hpp"
#include "tests/support/searching.hpp"

namespace vancura::test {
namespace {

constexpr Move some_move{Square::e2, Square::e4};

/// Keys that differ only in their check, and so share a bucket.
constexpr std::uint64_t sharing_a_bucket(int number) {
    return 0x1234'5678'9abc'0000 + static_cast<std::uint64_t>(number);
}

TTEntry random_tt_entry(Random& random) {
    const auto any_value = [&] {
        return random.below(no_value + infinite_value + 1) - infinite_value;
    };
    return {std::bit_cast<Move>(static_cast<std::uint16_t>(random.next())),
            any_value(),
            any_value(),
            random.below(max_depth + 1),
            static_cast<Bound>(random.below(4)),
            random.below(2) == 0};
}

bool is_same_tt_entry(const TTEntry& a, const TTEntry& b) {
    return a.move == b.move && a.value == b.value && a.raw_eval == b.raw_eval &&
           a.depth == b.depth && a.bound == b.bound && a.tt_pv == b.tt_pv;
}

}  // namespace

TEST_SUITE_BEGIN("search");

TEST_CASE("a TT of any size gives back what was stored, until it is cleared") {
    TranspositionTable tt{3};
    for (const std::uint64_t key : {std::uint64_t{0}, ~std::uint64_t{0}, sharing_a_bucket(1)}) {
        CHECK_FALSE(tt.probe(key));
        tt.store(key, {some_move, -123, 45, max_depth, Bound::upper, true});
        const TTEntry entry = tt.probe(key).value();
        CHECK(entry.move == some_move);
        CHECK(entry.value == -123);
        CHECK(entry.raw_eval == 45);
        CHECK(entry.depth == max_depth);
        CHECK(entry.bound == Bound::upper);
        CHECK(entry.tt_pv);
    }
    CHECK(tt.hashfull() == 1);
    tt.clear();
    CHECK_FALSE(tt.probe(0));
}

TEST_CASE("a TT probe gives exactly what was stored, or nothing if that had to make way") {
    constexpr std::uint64_t count = 20'000;
    Random random{15};
    TranspositionTable tt{1};
    std::vector<std::pair<std::uint64_t, TTEntry>> written;
    for (std::uint64_t check = 0; check < count; ++check) {
        if (check % 500 == 0) tt.begin_search();
        // No two keys have the same check, so none can be taken for another.
        const std::uint64_t key = random.next() << 16 | check;
        const TTEntry entry = random_tt_entry(random);
        REQUIRE_FALSE(tt.probe(key));
        tt.store(key, entry);
        REQUIRE(tt.probe(key));
        written.emplace_back(key, entry);
    }
    std::uint64_t kept = 0;
    for (const auto& [key, entry] : written) {
        const std::optional<TTEntry> found = tt.probe(key);
        if (!found) continue;
        const bool is_intact = is_same_tt_entry(*found, entry);
        REQUIRE(is_intact);
        ++kept;
    }
    CHECK(kept > count * 98 / 100);
}

TEST_CASE("an entry keeps its move when the new result has none") {
    TranspositionTable tt{1};
    tt.store(7, {some_move, 10, 0, 3, Bound::lower});
    tt.store(7, {Move{}, -5, 0, 4, Bound::upper});
    CHECK(tt.probe(7)->move == some_move);
    CHECK(tt.probe(7)->value == -5);
}

TEST_CASE("a full bucket gives up its shallowest entry, and in time its oldest") {
    TranspositionTable tt{1};
    const auto put = [&](int number, int depth) {
        tt.store(sharing_a_bucket(number), {some_move, 0, 0, depth, Bound::lower});
    };
    put(1, 12);
    put(2, 2);
    put(3, 9);
    put(4, 5);
    CHECK_FALSE(tt.probe(sharing_a_bucket(2)));
    put(1, 1);
    CHECK(tt.probe(sharing_a_bucket(1))->depth == 12);

    for (int search = 0; search < 5; ++search) tt.begin_search();
    for (const int number : {5, 6, 7}) put(number, 2);
    CHECK_FALSE(tt.probe(sharing_a_bucket(1)));
}

TEST_CASE("a mate is stored relative to its node, and read relative to the root") {
    CHECK(value_from_tt(value_to_tt(mate_in(9), 6), 2, 0) == mate_in(5));
    CHECK(value_from_tt(value_to_tt(mated_in(8), 6), 10, 0) == mated_in(12));
    CHECK(value_from_tt(value_to_tt(250, 6), 2, 0) == 250);
    CHECK(value_from_tt(value_to_tt(no_value, 6), 2, 0) == no_value);
}

TEST_CASE("a stored mate that the fifty-move rule could overtake counts for nothing") {
    CHECK(value_from_tt(mate_in(9), 0, 91) == mate_in(9));
    CHECK(value_from_tt(mate_in(9), 0, 92) == no_value);
    CHECK(value_from_tt(mated_in(10), 0, 92) == no_value);

    const Position position = at("4k3/p7/8/8/8/8/P7/R3K3 w - - 60 80");
    OpenSearch search;
    search.shared.tt.store(position.after(san(position, "Kd2")).key(),
                           {Move{}, mated_in(50), no_value, 30, Bound::exact});
    CHECK(search.run(position, 3) < 1000);
}

TEST_CASE("there is no TT cutoff on the PV, in a singular test, or near the fifty-move rule") {
    const auto settled = [](std::string_view fen, NodeType type, Move excluded) {
        Stage stage{at(fen)};
        Node node = stage.node(0, 4, 0);
        node.type = type;
        node.excluded = excluded;
        node.tt_entry = {some_move, 50, 0, 6, Bound::exact};
        return is_tt_cutoff(node);
    };
    CHECK(settled(start_fen, NodeType::cut, {}));
    CHECK_FALSE(settled(start_fen, NodeType::pv, {}));
    CHECK_FALSE(settled(start_fen, NodeType::cut, some_move));
    CHECK_FALSE(settled("4k3/8/8/8/8/8/8/R3K3 w - - 95 90", NodeType::cut, {}));
}

TEST_CASE("a stopped search stores no result for the nodes that it was in") {
    const Position position = at("4k3/pppp4/8/8/8/8/PPPP4/QQ2K3 w - -");
    for (int nodes = 1; nodes < 400; nodes += 7) {
        OpenSearch search;
        search.stop_after_nodes = nodes;
        search.run(position, 7);
        for (const Move move : position.legal_moves()) {
            const auto entry = search.shared.tt.probe(position.after(move).key());
            // A stopped child returns 0, which two queens down would be a false hope.
            if (entry && is_at_least(entry->bound)) REQUIRE(entry->value < 0);
        }
    }
}

TEST_CASE("a singular test stores nothing") {
    // With pawns alone there is no null move, by which the search could come back to `tested`.
    const Position root = at("4k3/pppp4/8/8/8/8/PPPP4/4K3 w - -");
    OpenSearch search;
    search.only_moves = {san(root, "Kd1")};
    const Position tested = root.after(search.only_moves.front());
    const int depth = singular_depth + singular_tt_pv_depth;
    const TTEntry planted{san(tested, "Kd8"), 0, 0, depth - singular_tt_depth, Bound::lower};
    search.shared.tt.store(tested.key(), planted);

    std::vector<Move> replies;
    bool is_intact = true;
    search.on_evaluation = [&](const Frame& frame) {
        if (frame.ply == 2) replies.push_back(frame.before(1).move);
        is_intact =
            is_intact && is_same_tt_entry(search.shared.tt.probe(tested.key()).value(), planted);
    };
    search.run(root, depth + 1);
    CHECK(is_intact);
    // The test took place: other moves came before the TT move. Only then was the node stored.
    CHECK(replies.at(0) != planted.move);
    CHECK(std::ranges::count(replies, planted.move) == 1);
    CHECK(search.shared.tt.probe(tested.key()).value().depth == depth);
}

TEST_CASE("the TT holds the evaluation before correction and damping") {
    const Position position = at("4k3/pppp4/8/8/8/8/PPP5/R3K3 w - - 60 80");
    OpenSearch search;
    search.run(position, 8);
    const auto entry = search.shared.tt.probe(position.after(san(position, "Kd2")).key());
    CHECK(entry.value().raw_eval == -400);
    CHECK(damped(400, 61) < 300);
    CHECK(damped(400, 0) == 400);
}

TEST_CASE("an illegal move in the TT is never played") {
    const Position position = at(middlegame_fen);
    OpenSearch search;
    for (const Move move : position.legal_moves()) {
        search.shared.tt.store(position.after(move).key(),
                               {Move{Square::a8, Square::e1}, no_value, no_value, 0, Bound::none});
    }
    CHECK(std::abs(search.run(position, 4)) <= 100);
}

TEST_CASE("a repetition is a draw whatever the TT says of its position") {
    const PositionHistory history =
        game("4k1n1/8/8/8/8/8/8/QR2K1N1 w - - 0 1", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    const Position repeated = history.current().after(san(history.current(), "Ng8"));
    OpenSearch search;
    search.shared.tt.store(repeated.key(), {Move{}, 2000, 0, 50, Bound::exact});
    CHECK(search.run(history, 3) == draw_value);
}

TEST_SUITE_END();

}  // namespace vancura::test
