// Plays the moves that it is given, lets Vancura finish the game, and prints it in PGN.
#include <iostream>
#include <span>
#include <vancura/pgn.hpp>
#include <vancura/searcher.hpp>

int main(int argc, char** argv) {
    vancura::Game game{vancura::GameSetup{.white = "Ada", .black = "Vancura"}};
    for (const char* const text : std::span{argv, argv + argc}.subspan(1)) {
        if (const auto played = game.play(text); !played) {
            std::cerr << text << ": " << played.error().message << '\n';
            return 1;
        }
    }

    vancura::Searcher searcher;
    while (!game.outcome() && !game.claim_draw()) {
        const vancura::SearchReport report = searcher.search(game.position_history(), {.depth = 6});
        if (!game.play(*report.best_move())) return 1;
    }
    std::cout << to_pgn(record_of(game)) << to_string(*game.outcome()) << '\n';
}
