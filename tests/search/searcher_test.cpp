// The search as its public interface shows it.
#include <set>
#include <thread>
#include <tuple>

#include "engine/notation/epd_file.hpp"
#include "search/random_opening.hpp"
#include "support/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/searching.hpp"

namespace vancura::test {
namespace {

using namespace std::chrono_literals;

struct Recorder final : SearchListener {
    std::vector<SearchReport> reports;
    void on_report(const SearchReport& report) override { reports.push_back(report); }
};

}  // namespace

TEST_SUITE_BEGIN("search");

TEST_CASE("a mate is scored in moves, with a line that ends in it, on any number of threads") {
    const Position position = at("7k/8/8/8/8/8/R7/1R2K3 w - - 0 1");
    for (const int threads : {1, 3}) {
        Searcher searcher;
        REQUIRE(searcher.set_threads(threads));
        const SearchLine winning = searcher.search(position, {.depth = 8}).lines.at(0);
        CHECK(winning.score == mate_in_moves(2));
        CHECK(winning.chances == WinDrawLoss{1000, 0, 0});
        CHECK(end_of(position, winning).is_checkmate());

        const Position next = position.after(winning.moves[0]);
        const SearchLine losing = searcher.search(next, {.depth = 8}).lines.at(0);
        CHECK(losing.score == mate_in_moves(-1));
        CHECK(end_of(next, losing).is_checkmate());
    }
}

TEST_CASE("a mate limit ends the search as soon as it is met") {
    const SearchLine line = best_line(at("7k/8/8/8/8/8/R7/1R2K3 w - -"), {.mate = 2});
    CHECK(line.score == mate_in_moves(2));
    CHECK(line.depth < 12);
}

TEST_CASE("mate on the hundredth ply beats the fifty-move draw, and one ply later does not") {
    CHECK(best_line(at("7k/8/6K1/8/8/8/8/R7 w - - 99 120"), {.depth = 5}).score ==
          mate_in_moves(1));
    CHECK(best_line(at("7k/8/8/8/8/8/R7/1R2K3 w - - 98 120"), {.depth = 7}).score == Score{});
}

TEST_CASE("the losing side takes a perpetual check or a stalemate") {
    // The depth at which it shows moves by a ply or two with each network.
    const Position perpetual = at("6k1/6p1/8/7Q/8/1r6/qr6/7K w - -");
    const SearchLine line = best_line(perpetual, {.depth = 14});
    CHECK(line.score == Score{});
    CHECK(line.moves.front() == san(perpetual, "Qe8+"));
    CHECK(best_line(at("k7/p7/8/8/8/6p1/r6p/1R5K w - -"), {.depth = 12}).score == Score{});
}

TEST_CASE("the game's earlier positions count towards repetition") {
    const PositionHistory history =
        game("4k1n1/8/8/8/8/8/8/QR2K1N1 w - - 0 1", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
    const SearchLine line = best_line(history, {.depth = 4});
    CHECK(line.score == Score{});
    CHECK(line.moves == std::vector{san(history.current(), "Ng8")});
    CHECK(best_line(history.current(), {.depth = 4}).score != Score{});
}

TEST_CASE("a root that is already drawn still gets a move") {
    for (const PositionHistory& history :
         {game(start_fen, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), game("8/8/4k3/8/8/3K4/8/8 w - -", ""),
          game("7k/8/8/8/8/8/8/R3K3 w - - 150 200", "")}) {
        CHECK(history.current().is_legal(best_line(history, {.depth = 3}).moves.at(0)));
    }
}

TEST_CASE("with no move to search there is no line") {
    CHECK_FALSE(Searcher{}.search(at("7k/5Q2/6K1/8/8/8/8/8 b - -"), {.depth = 3}).best_move());
    const std::vector illegal{Move{Square::e2, Square::e5}};
    CHECK_FALSE(Searcher{}.search(Position{}, {.depth = 3, .root_moves = illegal}).best_move());
}

TEST_CASE("there are never more lines than root moves, and each depth gives each once") {
    const Position start;
    Recorder recorder;
    const SearchReport report = Searcher{}.search(
        start, {.depth = 6, .lines = 4, .root_moves = {{san(start, "g4"), san(start, "f3")}}},
        &recorder);
    REQUIRE(recorder.reports.size() == 6);
    for (const SearchReport& iteration : recorder.reports) {
        REQUIRE(iteration.lines.size() == 2);
        CHECK(iteration.lines[0].moves[0] != iteration.lines[1].moves[0]);
        CHECK(iteration.lines[0].score.value >= iteration.lines[1].score.value);
    }
    CHECK(report.best_move() == recorder.reports.back().best_move());
}

TEST_CASE("the listener and the caller both learn how full the hash is") {
    Searcher searcher;
    REQUIRE(searcher.set_hash_megabytes(1));
    Recorder recorder;
    const SearchReport report = searcher.search(at(middlegame_fen), {.depth = 8}, &recorder);
    CHECK(report.hash_per_mille > 0);
    CHECK(recorder.reports.back().hash_per_mille == report.hash_per_mille);
}

TEST_CASE("a cleared searcher repeats itself, and one that is not remembers") {
    Searcher searcher;
    const auto run = [&] { return searcher.search(at(middlegame_fen), {.depth = 8}); };
    const SearchReport first = run();
    CHECK(run().nodes < first.nodes);
    searcher.clear();
    const SearchReport again = run();
    CHECK(again.nodes == first.nodes);
    CHECK(again.lines[0].moves == first.lines[0].moves);
}

TEST_CASE("nothing of other positions' searches outlasts a clearing, though they were cut short") {
    const Position position = at(middlegame_fen);
    const std::uint64_t fresh = Searcher{}.search(position, {.depth = 8}).nodes;
    Searcher searcher;
    for (const std::uint64_t nodes : {100, 1000}) {
        for (const Move move : position.legal_moves()) {
            std::ignore = searcher.search(position.after(move), {.nodes = nodes});
        }
        searcher.clear();
        CHECK(searcher.search(position, {.depth = 8}).nodes == fresh);
    }
}

TEST_CASE("a node limit is exact, and a soft one lets the iteration end") {
    const Position position = at(middlegame_fen);
    Searcher searcher;  // Many limits, so that some fall within each kind of trial search.
    for (std::uint64_t limit = 3000; limit < 6000; limit += 29) {
        CHECK(searcher.search(position, {.nodes = limit}).nodes == limit);
    }
    const SearchReport soft = Searcher{}.search(position, {.soft_nodes = 5000});
    CHECK(soft.nodes >= 5000);
    CHECK(soft.nodes == Searcher{}.search(position, {.depth = soft.lines[0].depth}).nodes);
}

TEST_CASE("the first iteration is finished under any limit") {
    const Position position = at("7k/8/8/3q4/4P3/8/8/4K3 w - -");
    SearchControl stopped;
    stopped.stop();
    CHECK(Searcher{}.search(position, {}, nullptr, &stopped).best_move() == san(position, "exd5"));
    for (const SearchLimits& limits : std::vector<SearchLimits>{
             {.depth = 0}, {.nodes = 0}, {.move_time = -1ms}, {.clock = SearchClock{-20ms}}}) {
        const SearchLine line = best_line(position, limits);
        CHECK(line.depth == 1);
        CHECK(line.moves[0] == san(position, "exd5"));
    }
}

TEST_CASE("wherever a search is cut off, its score is one that some search finished") {
    Searcher searcher;
    REQUIRE(searcher.set_hash_megabytes(1));
    const Position position = at("r3k3/ppp2ppp/8/8/8/8/PPP2PPP/R2QK2R w KQq -");
    for (std::uint64_t nodes = 40; nodes < 1500; nodes += 37) {
        searcher.clear();
        const SearchLine line = searcher.search(position, {.nodes = nodes}).lines.at(0);
        CHECK(line.score.value > 200);
        CHECK(line.bound != ScoreBound::upper);
    }
}

TEST_CASE("a search that is cut off ends on an exact score with its line, unless a clock runs") {
    Searcher searcher;
    REQUIRE(searcher.set_hash_megabytes(1));
    Random random{1};
    PositionHistory game;
    int bounds_on_a_clock = 0;
    for (int trial = 0; trial < 2000 && (trial < 50 || bounds_on_a_clock == 0); ++trial) {
        if (trial % 10 == 0) {
            // In any one opening, a network may never change its mind.
            game = {};
            game.play(game.current().legal_moves()[random.below(20)]);
        }
        const SearchLimits limits{.nodes = 1500 + random.below(3000)};
        CAPTURE(trial);
        Recorder recorder;
        searcher.clear();
        const SearchLine line = searcher.search(game, limits, &recorder).lines.at(0);
        CHECK(line.bound == ScoreBound::exact);
        CHECK(line.moves.size() > 1);
        CHECK(recorder.reports.back().lines.at(0).moves == line.moves);

        searcher.clear();
        const SearchLine played =
            searcher.search(game, {.nodes = limits.nodes, .clock = SearchClock{100h}}).lines.at(0);
        CHECK((played.bound == ScoreBound::exact) == (played.moves == line.moves));
        bounds_on_a_clock += played.bound == ScoreBound::lower ? 1 : 0;
        game.play(line.moves[0]);
    }
    CHECK(bounds_on_a_clock > 0);
}

TEST_CASE("time limits wait for the ponder hit") {
    struct HitAtDepthSix final : SearchListener {
        SearchControl control;
        void on_report(const SearchReport& report) override {
            if (report.lines[0].depth == 6) control.ponder_hit();
        }
    } listener;
    listener.control.begin_pondering();
    const SearchReport report =
        Searcher{}.search(at(middlegame_fen), {.move_time = 0ms}, &listener, &listener.control);
    CHECK(report.lines[0].depth == 6);
}

TEST_CASE("against a clock, a tiny tree gives few reports, and the last has the final line") {
    for (const char* fen : {"k7/2K5/1R6/8/8/1P6/2N5/8 b - -", "8/8/4k3/8/8/3K4/8/8 w - -"}) {
        for (const int depth : {150, 200}) {
            CAPTURE(fen);
            CAPTURE(depth);
            Recorder untimed;
            std::ignore = Searcher{}.search(at(fen), {.depth = depth}, &untimed);
            CHECK(std::ssize(untimed.reports) == depth);

            Recorder timed;
            std::ignore = Searcher{}.search(at(fen), {.depth = depth, .move_time = 1h}, &timed);
            CHECK(timed.reports.size() < 20);
            CHECK(timed.reports.back().lines.at(0).depth == depth);
        }
    }
}

TEST_CASE("searchers on different threads do not disturb each other") {
    const auto count = [] { return Searcher{}.search(at(middlegame_fen), {.depth = 7}).nodes; };
    std::uint64_t elsewhere = 0;
    std::thread other{[&] { elsewhere = count(); }};
    const std::uint64_t here = count();
    other.join();
    CHECK(here == elsewhere);
}

TEST_CASE("a setting out of range is refused with its range") {
    Searcher searcher;
    CHECK(contains(searcher.set_threads(0).error().message, "1 to 1024"));
    CHECK(contains(searcher.set_hash_megabytes(-1).error().message, "1 to 1048576"));
    CHECK(searcher.search(Position{}, {.depth = 2}).best_move());
}

TEST_CASE("random openings vary with the seed, and a finished book gives none") {
    Searcher judge;
    const SearchFunction search = [&](const Position& position, const SearchLimits& limits) {
        return judge.search(position, limits);
    };
    std::set<std::uint64_t> keys;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        Random random{seed};
        keys.insert(random_opening(random, {}, search).value().key());
    }
    CHECK(keys.size() == 5);
    Random random{0};
    CHECK_FALSE(random_opening(random, std::vector{at("7k/5Q2/6K1/8/8/8/8/8 b - -")}, search));
}

TEST_SUITE_END();

TEST_CASE("no mate is claimed that is shorter than the best known, or without its whole line" *
          doctest::test_suite("search_data")) {
    std::ifstream file = open_for_reading(data_path("tactics/mates.epd"));
    EpdReader reader{file, Variant::standard};
    Searcher searcher;
    int mates = 0;
    while (const auto record = reader.next()) {
        if (record->line % 4 != 0) continue;
        const Position& position = record->epd->position;
        const SearchLine line = searcher.search(position, {.soft_nodes = 10'000}).lines.at(0);
        if (line.score.unit != Score::Unit::mate) continue;
        ++mates;
        CAPTURE(record->line);
        CHECK(line.score.value >= std::stoi(record->epd->find("bm")->operands.at(0).substr(1)));
        CHECK(line.moves.size() == 2 * line.score.value - 1);
        CHECK(end_of(position, line).is_checkmate());
    }
    CHECK(mates > 0);
}

}  // namespace vancura::test
