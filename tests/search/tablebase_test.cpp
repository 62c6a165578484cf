#include <filesystem>

#include "engine/support/files.hpp"
#include "tests/support/files.hpp"
#include "tests/support/searching.hpp"

namespace vancura::test {
namespace {

Searcher with_tablebases(const std::string& folders = data_path("syzygy")) {
    Searcher searcher;
    REQUIRE(searcher.set_syzygy_path(folders));
    return searcher;
}

}  // namespace

TEST_SUITE_BEGIN("tablebase_data");

TEST_CASE("with tablebases a mate still beats a pawn move") {
    const Position position = at("6k1/8/6K1/8/8/8/P7/2R5 w - - 0 1");
    const SearchReport report = with_tablebases().search(position, {.depth = 5});
    CHECK(report.lines[0].score == mate_in_moves(1));
    CHECK(report.best_move() == san(position, "Rc8"));
    CHECK(report.tablebase_hits > 0);
}

TEST_CASE("the root's score is the table's, and the fifty-move rule can spoil a win") {
    Searcher searcher = with_tablebases();
    const auto score = [&](std::string_view fen) {
        return searcher.search(at(fen), {.depth = 2}).lines.at(0).score.value;
    };
    CHECK(score("8/8/8/4k3/8/8/8/KBN5 w - - 0 1") == 20000);
    CHECK(score("8/8/8/4k3/8/8/8/KBN5 b - - 0 1") == -20000);
    CHECK(score("8/8/8/4k3/8/8/8/KBN5 w - - 70 90") == 0);
    CHECK(score("k7/8/8/8/8/8/P7/KB6 w - - 0 1") == 20000);
    CHECK(score("k7/8/8/8/8/8/P7/K1B5 w - - 0 1") == 0);
}

TEST_CASE("a won ending is won within fifty moves, even at depth 1") {
    Searcher searcher = with_tablebases();
    PositionHistory history{at("8/8/8/4k3/8/8/8/KBN5 w - - 20 1")};
    while (const auto move = searcher.search(history, {.depth = 1}).best_move()) {
        history.play(*move);
        REQUIRE_FALSE(history.current().is_fifty_move_draw());
        REQUIRE(history.occurrences() < 3);
    }
    CHECK(history.current().is_checkmate());
}

TEST_CASE("the search sees a won table beyond a capture, unless the limit forbids probing") {
    const Position five = at("8/8/8/4k3/8/p7/K7/1BN5 w - - 0 1");
    Searcher searcher = with_tablebases();
    CHECK(searcher.search(five, {.depth = 4}).lines[0].score.value > 19000);
    searcher.set_syzygy_probe_limit(2);
    CHECK(searcher.search(five, {.depth = 6}).tablebase_hits == 0);
}

TEST_CASE("without distance tables the root still keeps the win") {
    const ScratchFolder folder;
    for (const auto& table : std::filesystem::directory_iterator{data_path("syzygy")}) {
        if (table.path().extension() != ".rtbw") continue;
        std::filesystem::create_symlink(absolute(table.path()),
                                        folder.file(table.path().filename().string()));
    }
    const Position position = at("8/8/4k3/8/8/4K3/4P3/8 w - - 0 1");
    const SearchReport report = with_tablebases(folder.file("")).search(position, {.depth = 1});
    CHECK(report.lines[0].score.value == 20000);
    CHECK(rank_of(report.lines[0].moves[0].to()) == 3);
}

TEST_CASE("a bad path leaves the old tables, and searchers must agree on theirs") {
    Searcher searcher = with_tablebases();
    CHECK(contains(searcher.set_syzygy_path("no such folder").error().message, "no Syzygy tables"));
    CHECK(searcher.search(at("8/8/8/4k3/8/8/8/KR6 w - -"), {.depth = 1}).tablebase_hits > 0);
    Searcher other = with_tablebases();
    CHECK(contains(other.set_syzygy_path("elsewhere").error().message, "another searcher"));
}

TEST_CASE("a table that was cut short is refused by name") {
    const std::string whole = read_file(data_path("syzygy/KRvK.rtbz"));
    const ScratchFolder folder;
    const std::string folders = data_path("syzygy") + ':' + folder.file("");
    replace_file(folder.file("._KRvK.rtbz"), "a Mac's notes on the file");
    for (const std::size_t size : {std::size_t{0}, std::size_t{4096}, whole.size() - 1}) {
        replace_file(folder.file("KRvK.rtbz"), whole.substr(0, size));
        CHECK(contains(Searcher{}.set_syzygy_path(folders).error().message,
                       "KRvK.rtbz' is incomplete"));
    }
    replace_file(folder.file("KRvK.rtbz"), whole);
    CHECK(Searcher{}.set_syzygy_path(folders));
}

TEST_SUITE_END();

}  // namespace vancura::test
