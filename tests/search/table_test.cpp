// The transposition table, and the rules by which the search trusts and fills it.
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

}  // namespace

TEST_SUITE_BEGIN("search");

TEST_CASE("a table of any size gives back what was stored, until it is cleared") {
    TranspositionTable table{3};
    for (const std::uint64_t key : {std::uint64_t{0}, ~std::uint64_t{0}, sharing_a_bucket(1)}) {
        CHECK_FALSE(table.probe(key));
        table.store(key, {some_move, -123, 45, max_depth, Bound::upper, true});
        const TableEntry entry = table.probe(key).value();
        CHECK(entry.move == some_move);
        CHECK(entry.value == -123);
        CHECK(entry.raw_eval == 45);
        CHECK(entry.depth == max_depth);
        CHECK(entry.bound == Bound::upper);
        CHECK(entry.was_pv);
    }
    CHECK(table.per_mille_full() == 1);
    table.clear();
    CHECK_FALSE(table.probe(0));
}

TEST_CASE("an entry keeps its move when the new result has none") {
    TranspositionTable table{1};
    table.store(7, {some_move, 10, 0, 3, Bound::lower});
    table.store(7, {Move{}, -5, 0, 4, Bound::upper});
    CHECK(table.probe(7)->move == some_move);
    CHECK(table.probe(7)->value == -5);
}

TEST_CASE("a full bucket gives up its shallowest entry, and in time its oldest") {
    TranspositionTable table{1};
    const auto put = [&](int number, int depth) {
        table.store(sharing_a_bucket(number), {some_move, 0, 0, depth, Bound::lower});
    };
    put(1, 12);
    put(2, 2);
    put(3, 9);
    put(4, 5);
    CHECK_FALSE(table.probe(sharing_a_bucket(2)));
    put(1, 1);
    CHECK(table.probe(sharing_a_bucket(1))->depth == 12);

    for (int search = 0; search < 5; ++search) table.begin_search();
    for (const int number : {5, 6, 7}) put(number, 2);
    CHECK_FALSE(table.probe(sharing_a_bucket(1)));
}

TEST_CASE("a mate is stored relative to its node, and read relative to the root") {
    CHECK(value_from_table(value_to_table(mate_in(9), 6), 2, 0) == mate_in(5));
    CHECK(value_from_table(value_to_table(mated_in(8), 6), 10, 0) == mated_in(12));
    CHECK(value_from_table(value_to_table(250, 6), 2, 0) == 250);
    CHECK(value_from_table(value_to_table(no_value, 6), 2, 0) == no_value);
}

TEST_CASE("a stored mate that the fifty-move rule could overtake counts for nothing") {
    CHECK(value_from_table(mate_in(9), 0, 91) == mate_in(9));
    CHECK(value_from_table(mate_in(9), 0, 92) == no_value);
    CHECK(value_from_table(mated_in(10), 0, 92) == no_value);

    const Position position = at("4k3/p7/8/8/8/8/P7/R3K3 w - - 60 80");
    OpenSearch search;
    search.shared.table.store(position.after(san(position, "Kd2")).key(),
                              {Move{}, mated_in(50), no_value, 30, Bound::exact});
    CHECK(search.run(position, 3) < 1000);
}

TEST_CASE("the table settles no PV node, no singular test, and nothing near the fifty-move rule") {
    const auto settled = [](std::string_view fen, NodeType type, Move excluded) {
        Stage stage{at(fen)};
        Node node = stage.node(0, 4, 0);
        node.type = type;
        node.excluded = excluded;
        node.stored = {some_move, 50, 0, 6, Bound::exact};
        return table_settles(node);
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
            const auto entry = search.shared.table.probe(position.after(move).key());
            // A stopped child returns 0, which two queens down would be a false hope.
            if (entry && is_at_least(entry->bound)) REQUIRE(entry->value < 0);
        }
    }
}

TEST_CASE("a singular test stores nothing") {
    Stage stage{Position{}, "e4"};
    Node node = stage.node(0, 8, 0);
    CHECK(node.is_worth_storing());
    node.excluded = some_move;
    CHECK_FALSE(node.is_worth_storing());
}

TEST_CASE("the table holds the evaluation before correction and damping") {
    const Position position = at("4k3/pppp4/8/8/8/8/PPP5/R3K3 w - - 60 80");
    OpenSearch search;
    search.run(position, 8);
    const auto entry = search.shared.table.probe(position.after(san(position, "Kd2")).key());
    CHECK(entry.value().raw_eval == -400);
    CHECK(damped(400, 61) < 300);
    CHECK(damped(400, 0) == 400);
}

TEST_CASE("an illegal move in the table is never played") {
    const Position position = at(middlegame_fen);
    OpenSearch search;
    for (const Move move : position.legal_moves()) {
        search.shared.table.store(position.after(move).key(), {Move{Square::a8, Square::e1},
                                                               no_value, no_value, 0, Bound::none});
    }
    CHECK(std::abs(search.run(position, 4)) <= 100);
}

TEST_CASE("a repetition is a draw whatever the table says of its position") {
    const PositionHistory history =
        game("4k1n1/8/8/8/8/8/8/QR2K1N1 w - - 0 1", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    const Position repeated = history.current().after(san(history.current(), "Ng8"));
    OpenSearch search;
    search.shared.table.store(repeated.key(), {Move{}, 2000, 0, 50, Bound::exact});
    CHECK(search.run(history, 3) == draw_value);
}

TEST_SUITE_END();

}  // namespace vancura::test
