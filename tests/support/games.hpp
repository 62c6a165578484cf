// Short ways for tests to set whole games up.
#pragma once

#include <sstream>

#include "tests/support/chess.hpp"
#include "vancura/pgn.hpp"

namespace vancura::test {

inline void play_all(Game& game, std::string_view moves) {
    for (Words words{moves}; !words.done();) REQUIRE(game.play(words.next()));
}

inline Game played(std::string_view moves, std::string_view fen = start_fen) {
    Game game{at(fen)};
    play_all(game, moves);
    return game;
}

/// Time that passes only when a test says so.
struct HandClock {
    std::chrono::milliseconds now{1000};

    [[nodiscard]] TimeSource source() {
        return [this] { return now; };
    }
    [[nodiscard]] Game game(TimeControl control, std::string_view fen = start_fen) {
        return Game{GameSetup{.start = at(fen), .time_control = control, .time_source = source()}};
    }
};

using ReadGame = Result<PgnGame, PgnError>;

inline std::vector<ReadGame> read_pgn(const std::string& text) {
    std::istringstream input{text};
    PgnReader reader{input};
    std::vector<ReadGame> games;
    while (std::optional<ReadGame> game = reader.next()) games.push_back(std::move(*game));
    return games;
}

inline PgnGame only_game(const std::string& text) {
    const std::vector<ReadGame> games = read_pgn(text);
    REQUIRE(games.size() == 1);
    if (!games[0]) FAIL(games[0].error().message);
    return *games[0];
}

/// As it is written, on one line.
inline std::string movetext_of(const PgnGame& game) {
    const std::string text = to_pgn(game);
    return printable(text.substr(text.find("\n\n")));
}

}  // namespace vancura::test
