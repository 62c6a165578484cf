#include "vancura/game.hpp"

#include <future>

#include "engine/game/time_text.hpp"
#include "tests/support/games.hpp"

namespace vancura::test {
namespace {

using namespace std::chrono_literals;

MoveError refusal_in(Game game, std::string_view move) {
    const Position before = game.position();
    const std::size_t ply = game.ply();
    MoveError error = game.play(move).error();
    CHECK(game.position() == before);
    CHECK(game.ply() == ply);
    return error;
}

GameOutcome drawn_by(Ending ending) {
    return {ending, std::nullopt};
}

struct EventLog final : GameObserver {
    std::string text;

    void on_move(const Game& game, const PlayedMove& played) override {
        text += to_uci(played.move, game.position().variant()) + ' ';
    }
    void on_check(const Game& /*game*/) override { text += "check "; }
    void on_undo(const Game& /*game*/) override { text += "undo "; }
    void on_end(const Game& /*game*/, const GameOutcome& outcome) override {
        text += to_string(outcome);
    }
};

}  // namespace

TEST_SUITE_BEGIN("engine");

TEST_CASE("e2-e4 passes the turn") {
    Game game{GameSetup{.white = "Ann", .black = "Bo"}};
    CHECK(game.legal_moves().size() == 20);
    REQUIRE(game.play("e2-e4"));
    CHECK(game.player_name(game.side_to_move()) == "Bo");
    CHECK(game.piece_at(Square::e4) == Piece::white_pawn);
    CHECK(game.piece_at(Square::e2) == Piece::none);
}

TEST_CASE("a refused move changes nothing, and says why") {
    CHECK(refusal_in({}, "a1-a2").fault == MoveFault::own_piece_on_target);
    CHECK(refusal_in({}, "hello").fault == MoveFault::unreadable);
    CHECK(refusal_in({}, "e4e5").fault == MoveFault::empty_square);
    CHECK(refusal_in({}, "e7e5").fault == MoveFault::opponents_piece);
    CHECK(refusal_in({}, "g1g3").fault == MoveFault::cannot_move_so);
    CHECK(refusal_in({}, "Bc4").fault == MoveFault::path_blocked);
    CHECK(refusal_in(played("Nf3 a6 d3 a5"), "Nd2").candidates.size() == 2);
    CHECK(Game{}.play(Move{}).error().fault == MoveFault::cannot_move_so);
    CHECK(Game{}.play(Move::castling(Square::e1, Square::h1)).error().fault ==
          MoveFault::castling_blocked);
}

TEST_CASE("a pinned bishop is refused, and the pinner is named") {
    const MoveError error = refusal_in(played("", "4r1k1/8/8/8/8/8/4B3/4K3 w - -"), "Bd3");
    CHECK(error.fault == MoveFault::king_left_in_check);
    CHECK(error.culprit == Square::e8);
}

TEST_CASE("a capture with check") {
    const Game game = played("e4 e5 Bc4 Nc6 Bxf7+");
    CHECK(game.in_check());
    CHECK(game.captured_by(Color::white) == std::vector{Piece::black_pawn});
    CHECK(game.captured_by(Color::black).empty());
}

TEST_CASE("castling on both sides, but not through check") {
    Game game = played("O-O", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1");
    CHECK(refusal_in(game, "O-O").fault == MoveFault::castling_through_check);
    CHECK(game.play(Move{Square::e8, Square::c8}).value().is_castling());
    CHECK(to_fen(game.position()) == "2kr3r/8/8/8/8/8/8/R4RK1 w - - 2 2");
}

TEST_CASE("en passant, and its expiry") {
    Game game = played("e4 a6 e5 d5");
    CHECK(refusal_in(played("e4 a6 e5 d5 h3 h6"), "exd6").fault == MoveFault::cannot_move_so);
    CHECK(game.play(Move{Square::e5, Square::d6}).value().is_en_passant());
    CHECK(game.piece_at(Square::d5) == Piece::none);
    CHECK(game.moves().back().captured == Piece::black_pawn);
}

TEST_CASE("under-promotion, for which the piece must be named") {
    Game game = played("", "8/P6k/8/8/8/8/7P/K7 w - -");
    CHECK(refusal_in(game, "a8").fault == MoveFault::promotion_missing);
    REQUIRE(game.play("a8=N"));
    CHECK(game.piece_at(Square::a8) == Piece::white_knight);
}

TEST_CASE("fool's mate ends the game") {
    Game game = played("f3 e5 g4 Qh4#");
    CHECK(game.outcome() == GameOutcome{Ending::checkmate, Color::black});
    CHECK(game.legal_moves().empty());
    CHECK(refusal_in(game, "a3").fault == MoveFault::game_over);
    CHECK_FALSE(game.resign(Color::black));
}

TEST_CASE("stalemate and a dead position need no claim") {
    CHECK(played("Qf7", "7k/8/6K1/8/8/8/8/5Q2 w - -").outcome() == drawn_by(Ending::stalemate));
    CHECK(played("Kxe2", "4k3/8/8/8/8/8/4r3/4K2N w - -").outcome() ==
          drawn_by(Ending::insufficient_material));
}

TEST_CASE("a third repetition may be claimed, and a fifth ends the game") {
    const std::string round = "Nf3 Nf6 Ng1 Ng8 ";
    CHECK_FALSE(played(round).claim_draw());
    Game game = played(round + round);
    CHECK_FALSE(game.outcome());
    CHECK(game.claim_draw());
    CHECK(game.outcome() == drawn_by(Ending::threefold_repetition));
    CHECK(played(round + round + round + round).outcome() == drawn_by(Ending::fivefold_repetition));
    // The pinned pawn cannot take en passant, so the position after d5 is the first of three.
    CHECK(played("d5 Ng3 Kh8 Nh1 Kg8 Ng3 Kh8 Nh1 Kg8", "4r1k1/3p4/8/4P3/8/8/8/4K2N b - - 0 1")
              .claimable_draw() == Ending::threefold_repetition);
}

TEST_CASE("fifty moves may be claimed and seventy-five end the game, unless the last one mates") {
    const std::string fen = "7k/8/6K1/8/8/8/8/R7 w - - ";
    CHECK_FALSE(played("Ra2", fen + "98 120").claimable_draw());
    CHECK(played("Ra2", fen + "99 120").claimable_draw() == Ending::fifty_moves);
    CHECK(played("Ra2", fen + "149 120").outcome() == drawn_by(Ending::seventy_five_moves));
    for (const char* counters : {"99 120", "149 120"}) {
        CHECK(played("Ra8#", fen + counters).outcome() ==
              GameOutcome{Ending::checkmate, Color::white});
    }
}

TEST_CASE("undo goes back to the start, and redo to the end") {
    Game game = played("e4 d5 exd5 Qxd5");
    const Position end = game.position();
    REQUIRE(game.resign(Color::white));
    while (game.undo()) CHECK_FALSE(game.outcome());
    CHECK(game.position() == Position{});
    CHECK(game.captured_by(Color::white).empty());
    CHECK_FALSE(game.go_to(5));
    REQUIRE(game.go_to(4));
    CHECK(game.position() == end);
    CHECK(game.outcome() == GameOutcome{Ending::resignation, Color::black});

    REQUIRE(game.go_to(1));
    REQUIRE(game.play("e5"));
    CHECK(game.last_ply() == 2);
    CHECK_FALSE(game.redo());
    CHECK_FALSE(game.outcome());
    game.reset();
    CHECK(game.last_ply() == 0);
    CHECK(game.position() == Position{});
}

TEST_CASE("clocks run down, earn increments and periods, and go back with undo") {
    HandClock clock;
    Game game = clock.game({10s, 1s, 2});
    clock.now += 3s;
    CHECK(game.time_left(Color::white) == 7s);
    CHECK(game.time_left(Color::black) == 10s);
    play_all(game, "e4 e5");
    CHECK(game.moves().front().time_spent == 3s);
    CHECK(game.time_left(Color::white) == 8s);
    CHECK(game.moves_to_go(Color::white) == 1);
    clock.now += 2s;
    play_all(game, "Nf3");
    CHECK(game.time_left(Color::white) == 17s);
    CHECK(game.moves_to_go(Color::white) == 2);
    CHECK(game.moves_to_go(Color::black) == 1);
    REQUIRE(game.undo());
    CHECK(game.time_left(Color::white) == 8s);

    clock.now += 1s;
    REQUIRE(game.agree_draw());
    clock.now += 1h;
    CHECK(game.time_left(Color::white) == 7s);
    CHECK_FALSE(Game{}.time_left(Color::white));
}

TEST_CASE("a fallen flag loses, unless the other side cannot mate") {
    const auto after_flag = [](std::string_view fen) {
        HandClock clock;
        Game game = clock.game({5s}, fen);
        clock.now += 4999ms;
        CHECK_FALSE(game.check_flag());
        clock.now += 1ms;
        CHECK(game.play("Ke7").error().fault == MoveFault::game_over);
        return game.outcome();
    };
    CHECK(after_flag("8/7p/4k3/8/8/2N5/8/4K3 b - -") ==
          GameOutcome{Ending::flag_fall, Color::white});
    CHECK(after_flag("8/7q/4k3/8/8/2N5/8/4K3 b - -") == drawn_by(Ending::flag_fall));
}

TEST_CASE("observers hear of moves, checks, undo and the end, but not of a copy's") {
    EventLog log;
    Game game = played("f3 e5");
    game.add_observer(log);
    Game copy = game;
    play_all(copy, "a3");
    play_all(game, "g4 Qh4#");
    game.go_to(0);
    game.remove_observer(log);
    game.redo();
    CHECK(log.text == "g2g4 d8h4 check Black wins by checkmateundo ");
}

TEST_CASE("games on different threads do not meet") {
    const auto play_out = [](int number) {
        Random random{7};
        Game game{*Position::chess960(number)};
        while (!game.outcome()) {
            std::ignore = game.play(game.legal_moves()[random.below(game.legal_moves().size())]);
        }
        return game.position();
    };
    std::vector<std::future<Position>> ends(8);
    for (int i = 0; i < 8; ++i) ends[i] = std::async(std::launch::async, play_out, i);
    for (int i = 0; i < 8; ++i) CHECK(ends[i].get() == play_out(i));
}

TEST_CASE("times and time controls read as they are written") {
    CHECK(duration_text(3723'040ms) == "1:02:03.04");
    CHECK(parse_duration("1:02:03.04") == 3723'040ms);
    CHECK(parse_duration("2:00") == 2min);
    CHECK(parse_time_control("40/1.5+0.25", 1min) == TimeControl{90s, 250ms, 40});
    CHECK(time_control_text({90s, 250ms, 40}) == "40/90+0.25");
    for (const char* bad : {"", "-", "0", "5+", "+3", "0/5", "5+3+1", "1e9", "99999999999"}) {
        CHECK_FALSE(parse_time_control(bad, 1s));
    }
}

TEST_SUITE_END();

}  // namespace vancura::test
