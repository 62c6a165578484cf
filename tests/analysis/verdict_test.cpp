#include "analysis/review/verdict.hpp"

#include "engine/notation/pgn/lines.hpp"
#include "tests/support/chess.hpp"

namespace vancura::test {
namespace {

analysis::Continuation continuation(Position position, int centipawns, std::string_view moves) {
    analysis::Continuation line{{Score::Unit::centipawns, centipawns}, {}};
    for (Words words{moves}; !words.done(); position.play(line.moves.back())) {
        line.moves.push_back(san(position, words.next()));
    }
    return line;
}

}  // namespace

TEST_SUITE_BEGIN("analysis");

TEST_CASE("a line that stops within an exchange neither wins nor loses material by that") {
    const Position position = after(start_fen, "e4 e5 Nf3 Nc6 Bb5 a6");
    const auto verdict = [&](std::string_view best, std::string_view played) {
        return *analysis::verdict_on(position, continuation(position, 50, best),
                                     continuation(position, -100, played));
    };
    CHECK(verdict("Bxc6", "Be2").reason.empty());
    CHECK(numbered_san(position, verdict("Bxc6", "Be2").better_line).starts_with("4. Bxc6 "));
    CHECK(verdict("Bxc6", "Be2").better_line.size() == 2);
    CHECK(verdict("Ba4", "Bc4 Bc5 a3 Bd4 Nxd4").reason.empty());
    CHECK(verdict("Ba4", "Bxa6").reason == "loses material");
}

TEST_SUITE_END();

}  // namespace vancura::test
