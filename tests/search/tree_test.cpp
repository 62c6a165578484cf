// The steps of the search, each alone.
#include "search/control/vote.hpp"
#include "search/tree/node_steps.hpp"
#include "search/tree/pruning.hpp"
#include "search/tree/reductions.hpp"
#include "tests/support/searching.hpp"

namespace vancura::test {
namespace {

/// Searches ever deeper, shows `visit` the frames that null moves lead to, and counts them.
int visit_null_moves(std::string_view fen, const std::function<void(const Frame&)>& visit) {
    int count = 0;
    OpenSearch search;
    search.stop_after_nodes = 30'000;
    search.on_evaluation = [&](const Frame& frame) {
        if (frame.ply == 0 || !frame.before(1).move.is_null()) return;
        ++count;
        visit(frame);
    };
    for (int depth = 1; depth <= 10; ++depth) search.run(at(fen), depth);
    return count;
}

}  // namespace

TEST_SUITE_BEGIN("search");

TEST_CASE("a position that recurs inside the tree is a draw at once") {
    Stage inside{Position{}, "Nc3 Nf6 Nf3 Ng8 Ng1"};
    CHECK(inside.repetitions.is_draw(inside.frame()));
}

TEST_CASE("a position from the root or before must have stood there twice") {
    Stage once{Position{}, "Nf3 Nf6 Ng1 Ng8"};
    CHECK_FALSE(once.repetitions.is_draw(once.frame()));
    Stage twice{game(start_fen, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6"), "Ng1 Ng8"};
    CHECK(twice.repetitions.is_draw(twice.frame()));
}

TEST_CASE("a null move ends the look back for repetitions") {
    Stage stage{Position{}, "Nc3 Nf6 Nf3 Ng8 Ng1"};
    stage.frame().reversible_plies = 2;
    CHECK_FALSE(stage.repetitions.is_draw(stage.frame()));

    int furthest = 0;
    const int null_moves = visit_null_moves(middlegame_fen, [&](const Frame& frame) {
        furthest = std::max(furthest, frame.reversible_plies);
    });
    CHECK(null_moves > 0);
    CHECK(furthest == 0);
}

TEST_CASE("a repetition is seen one move ahead, unless the way back is blocked") {
    Stage open{Position{}, "Nc3 Nf6 Nf3 Ng8"};
    CHECK(open.repetitions.can_force_draw(open.frame()));
    Stage elsewhere{Position{}, "Nc3 Nf6 Nf3 Nc6"};
    CHECK_FALSE(elsewhere.repetitions.can_force_draw(elsewhere.frame()));
    Stage blocked{at("7k/8/8/8/8/8/P7/R6K b - -"), "Kg8 Rb1 Kh8 Rb3 Kh7 Ra3 Kg8"};
    CHECK_FALSE(blocked.repetitions.can_force_draw(blocked.frame()));
}

TEST_CASE("no move is pruned until one has avoided mate") {
    Stage stage{at(middlegame_fen), "O-O"};
    Node node = stage.node(0, 3, -900);
    CHECK_FALSE(may_prune_moves(node));
    node.best_value = mated_in(6);
    CHECK_FALSE(may_prune_moves(node));
    node.best_value = -900;
    CHECK(may_prune_moves(node));
}

TEST_CASE("a null move proves no mate") {
    // Kh1 is mated at once, so the root's value is that of h3, after which Black passes.
    const Position root = at("r5k1/5ppp/8/8/8/8/5PPP/6K1 w - -");
    const Position cornered = root.after(san(root, "Kh1"));
    const Position pruned = root.after(san(root, "h3"));
    Position passed = pruned;
    passed.pass();
    constexpr Window window = Window::testing(0);

    const auto value_if_pass_gives = [&](Value for_white) {
        OpenSearch search;
        search.only_moves = {san(root, "Kh1"), san(root, "h3")};
        TranspositionTable& tt = search.shared.tt;
        tt.store(cornered.key(), {.move = san(cornered, "Ra1")});
        tt.store(pruned.key(), {.tt_pv = true});  // Or RFP would come first.
        tt.store(passed.key(), {.value = for_white, .depth = 30, .bound = Bound::exact});
        return search.run(root, nmp_depth + 2, window);
    };
    CHECK(value_if_pass_gives(-300) == -300);
    CHECK(value_if_pass_gives(mated_in(2)) == window.alpha);
}

TEST_CASE("no null move is tried with pawns alone") {
    int with_pawns_alone = 0;
    const auto note = [&](const Frame& frame) {
        const Position& position = frame.before(1).position;
        const Bitboard ours = position.pieces(position.side_to_move());
        with_pawns_alone += (ours - position.pieces(PieceType::pawn)).count() == 1 ? 1 : 0;
    };
    CHECK(visit_null_moves(middlegame_fen, note) > 0);
    for (const char* fen :
         {"4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - -", "4k3/pp3ppp/8/2p5/3P4/8/PP3PPP/4K3 w - -"}) {
        visit_null_moves(fen, note);
    }
    CHECK(with_pawns_alone == 0);
}

TEST_CASE("a null move needs a lead, and never follows another") {
    Stage after_move{at(middlegame_fen), "O-O a6"};
    CHECK(allows_nmp(after_move.node(0, 6, 300)));
    CHECK_FALSE(allows_nmp(after_move.node(0, 6, -1)));
    Stage after_pass{at(middlegame_fen), "O-O --"};
    CHECK_FALSE(allows_nmp(after_pass.node(0, 6, 300)));
}

TEST_CASE("whole nodes are pruned only off the PV, out of check and away from mate scores") {
    Stage stage{at(middlegame_fen), "O-O"};
    CHECK(may_prune_node(stage.node(0, 2, 0)));
    CHECK_FALSE(may_prune_node(stage.node(mated_in(9), 2, 0)));
    Stage checked{at(middlegame_fen), "Bxh7"};
    CHECK_FALSE(may_prune_node(checked.node(0, 2, 0)));
}

TEST_CASE("the margins of futility grow with depth") {
    Stage stage{at(middlegame_fen), "O-O"};
    CHECK(allows_rfp(stage.node(0, 1, 200)));
    CHECK_FALSE(allows_rfp(stage.node(0, 7, 200)));
    CHECK(allows_razoring(stage.node(0, 1, -700)));
    CHECK_FALSE(allows_razoring(stage.node(0, 4, -700)));
    const Candidate quiet{san(stage.frame().position, "a6"), true, 0};
    CHECK(is_futile(stage.node(0, 1, -400), quiet));
    CHECK_FALSE(is_futile(stage.node(0, 8, -400), quiet));
}

TEST_CASE("a piece is threatened only by a cheaper one") {
    const auto is_threatened = [](std::string_view fen) {
        return is_piece_threatened(Stage{at(fen)}.frame());
    };
    CHECK(is_threatened("4k3/8/8/3p4/4N3/8/8/4K3 w - -"));
    CHECK(is_threatened("3k4/8/5n2/8/4R3/8/8/4K3 w - -"));
    CHECK(is_threatened("3k4/8/8/8/r3Q3/8/8/4K3 w - -"));
    CHECK_FALSE(is_threatened("3k4/8/8/8/r3R3/8/8/4K3 w - -"));
    CHECK_FALSE(is_threatened("4k3/8/8/3p4/4P3/8/8/4K3 w - -"));
}

TEST_CASE("RFP needs a larger lead under a threat") {
    const auto least_lead = [](std::string_view fen) {
        Stage stage{at(fen)};
        Value lead = 0;
        while (!allows_rfp_despite_threats(stage.node(0, 3, lead))) ++lead;
        return lead;
    };
    CHECK(least_lead("4k3/8/8/3p4/4N3/8/8/4K3 w - -") ==
          least_lead("4k3/8/3p4/8/4N3/8/8/4K3 w - -") + rfp_threatened);
}

TEST_CASE("the opponent has worsened if their move left them less than they had") {
    Stage stage{at(middlegame_fen)};
    Frame& theirs = stage.frame();
    Frame& frame = theirs.next();
    theirs.static_eval = 50;
    frame.static_eval = -40;
    CHECK(has_opponent_worsened(frame));
    frame.static_eval = -50;
    CHECK_FALSE(has_opponent_worsened(frame));
    theirs.static_eval = no_value;
    CHECK_FALSE(has_opponent_worsened(frame));
}

TEST_CASE("a value is pulled towards beta, unless either is decisive") {
    CHECK(pulled_to_beta(300, 100, 256) == 150);
    CHECK(pulled_to_beta(-mated_in(5), 100, 256) == -mated_in(5));
    CHECK(pulled_to_beta(300, mated_in(5), 256) == 300);
}

TEST_CASE("LMP waits longer with more depth, a rising evaluation or a better history") {
    Stage stage{at(middlegame_fen), "O-O"};
    const auto moves_before_lmp = [&](int depth, bool improving, int history) {
        Node node = stage.node(0, depth, 0);
        node.improving = improving;
        while (!allows_lmp(node, {san(node.position(), "a6"), true, history})) ++node.moves_seen;
        return node.moves_seen;
    };
    const int plain = moves_before_lmp(3, false, 0);
    CHECK(plain > 1);
    CHECK(moves_before_lmp(5, false, 0) > plain);
    CHECK(moves_before_lmp(3, true, 0) > plain);
    CHECK(moves_before_lmp(3, false, 30'000) > plain);
}

TEST_CASE("only a TT move that failed high from a poor evaluation is probably singular") {
    Stage stage{at(middlegame_fen), "O-O"};
    const Position& position = stage.frame().position;
    const auto is_extended = [&](std::string_view move, Bound bound, int depth, Value eval) {
        Node node = stage.node(0, depth, eval);
        node.tt_entry = {.move = san(position, "a6"), .bound = bound};
        return is_probably_singular(node, {san(position, move), true, 0});
    };
    CHECK(is_extended("a6", Bound::lower, 1, -300));
    CHECK_FALSE(is_extended("h6", Bound::lower, 1, -300));
    CHECK_FALSE(is_extended("a6", Bound::upper, 1, -300));
    CHECK_FALSE(is_extended("a6", Bound::lower, probably_singular_depth + 1, -300));
    CHECK_FALSE(is_extended("a6", Bound::lower, 1, 300));
}

TEST_CASE("a node that must beat a winning score is not razored") {
    Stage stage{at(middlegame_fen), "O-O"};
    CHECK(allows_razoring(stage.node(300, 1, -400)));
    CHECK_FALSE(allows_razoring(stage.node(900, 1, 200)));
}

TEST_CASE("a side that has few moves, or is threatened with mate, is not trusted to pass") {
    CHECK(risks_zugzwang(at("8/1p6/4p3/8/8/6pr/6PP/5kBK w - -")));
    CHECK_FALSE(risks_zugzwang(at(middlegame_fen)));
    Stage threatened{at(start_fen), "e4 e5 Bc4 Nc6 Qh5"};
    CHECK(is_threatened_with_mate(threatened.node(0, 5, 500)));
    Stage calm{at(start_fen), "e4 e5 Bc4 Nc6 Nf3"};
    CHECK_FALSE(is_threatened_with_mate(calm.node(0, 5, 500)));
}

TEST_CASE("the reduction follows history, by a few plies at the most") {
    Stage stage{at(middlegame_fen), "O-O"};
    Node node = stage.node(0, 12, 0);
    node.moves_seen = 10;
    const Move move = san(stage.frame().position, "a6");
    const auto reduction = [&] {
        const Candidate candidate{move, true, stage.history().quiet_score(stage.frame(), move)};
        return late_move_reduction(node, candidate, false);
    };
    const int neutral = reduction();
    for (int i = 0; i < 100; ++i) stage.history().update_quiet(stage.frame(), move, 2000);
    CHECK(neutral - reduction() >= 2);
    CHECK(neutral - reduction() <= 5);
}

TEST_CASE("the side in check does not stand pat") {
    // The fork wins the queen beyond the horizon only if Black must answer the check.
    CHECK(OpenSearch{}.run(at("q3k3/2p4p/8/3N4/8/8/7P/4K3 w - -"), 1) > 200);
}

TEST_CASE("a check at the horizon is searched in full, so quiet evasions all count") {
    const Position position = at("6k1/5ppp/8/8/8/8/8/R3K3 w - -");
    OpenSearch search;
    CHECK(search.run(position, 1) == mate_in(1));
    const Position escapes = at("6k1/5pp1/8/8/8/8/8/R3K3 w - -");
    search.run(escapes, 1);
    CHECK(search.shared.tt.probe(escapes.after(san(escapes, "Ra8")).key()).value().depth >= 1);
}

TEST_CASE("the best move changes only when alpha rises") {
    Stage stage{at(middlegame_fen), "O-O"};
    Node node = stage.node(100, 3, 0);
    const Move first = san(stage.frame().position, "a6");
    const Move second = san(stage.frame().position, "b6");
    CHECK_FALSE(accept(node, first, 50));
    CHECK(node.best_move.is_null());
    CHECK(node.best_value == 50);
    CHECK(accept(node, second, 100));
    CHECK(node.best_move == second);
}

TEST_CASE("threads outvote the main thread, and a mate outweighs any vote") {
    const auto line = [](Square to, Value value, int depth) {
        return Line{value, Bound::exact, depth, depth, {Move{Square::g1, to}}, {}};
    };
    CHECK(elect(std::vector{line(Square::h3, 20, 10), line(Square::f3, 20, 9),
                            line(Square::f3, 20, 11)}) == 2);
    CHECK(elect(std::vector{line(Square::h3, 20, 10), line(Square::f3, 20, 10)}) == 0);
    CHECK(elect(std::vector{line(Square::f3, 900, 30), line(Square::f3, mate_in(9), 20),
                            line(Square::h3, mate_in(5), 6)}) == 2);
}

TEST_SUITE_END();

}  // namespace vancura::test
