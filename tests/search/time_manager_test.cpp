#include "search/control/time_manager.hpp"

#include "search/control/thread_pool.hpp"
#include "search/eval/nnue/built_in.hpp"
#include "tests/support/chess.hpp"

namespace vancura::test {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

TEST_SUITE_BEGIN("search");

TEST_CASE("no clock, however odd, is planned to be overrun") {
    for (const milliseconds remaining :
         {-50ms, 0ms, 1ms, 11ms, 100ms, 60'000ms, milliseconds::max()}) {
        for (const milliseconds increment : {-5ms, 0ms, 20ms, 3'600'000ms, milliseconds::max()}) {
            for (const int moves_to_go : {0, 1, 2, 40, 1 << 30}) {
                const TimeLimits plan =
                    allocate_time({.clock = SearchClock{remaining, increment, moves_to_go},
                                   .move_overhead = 10ms});
                REQUIRE(plan.soft.value() >= 0ms);
                REQUIRE(plan.soft <= plan.hard);
                const auto hard = std::chrono::floor<milliseconds>(plan.hard.value());
                REQUIRE(hard <= std::max(0ms, remaining - 10ms) / 4 * 3 + 3ms);
            }
        }
    }
}

TEST_CASE("a move gets more time the nearer the control, and with an increment or pondering") {
    const auto soft = [](milliseconds increment, int moves_to_go, bool ponders = false) {
        return allocate_time({.clock = SearchClock{60s, increment, moves_to_go},
                              .expects_pondering = ponders})
            .soft.value();
    };
    CHECK(soft(0s, 1) > soft(0s, 5));
    CHECK(soft(0s, 5) > 4 * soft(0s, 40));
    CHECK(soft(1s, 0) > soft(0s, 0));
    CHECK(soft(1s, 0, true) > soft(1s, 0));
}

TEST_CASE("with an increment, a later move gets a larger share of the clock") {
    const SearchLimits limits{.clock = SearchClock{60s, 1s}};
    CHECK(allocate_time(limits, 30).soft > allocate_time(limits, 1).soft);
    CHECK(allocate_time(limits, 1 << 30).soft == allocate_time(limits, 40).soft);
}

TEST_CASE("a sudden-death clock outlasts a long game in which every move costs its overhead") {
    std::chrono::microseconds left = 10s;
    for (int move = 0; move < 150; ++move) {
        const SearchClock clock{std::chrono::floor<milliseconds>(left)};
        left -= allocate_time({.clock = clock, .move_overhead = 10ms}).soft.value() + 2ms;
    }
    CHECK(left > 10ms);
}

TEST_CASE("a fast clock always has enough left for a stall of 100 ms") {
    for (const auto& [increment, period] : {std::pair{5ms, 0}, {10ms, 0}, {20ms, 0}, {0ms, 40}}) {
        std::chrono::microseconds left = 500ms;
        for (int move = 0; move < 200; ++move) {
            const int moves_to_go = period == 0 ? 0 : period - move % period;
            const SearchClock clock{std::chrono::floor<milliseconds>(left), increment, moves_to_go};
            left -= allocate_time({.clock = clock, .move_overhead = 10ms}, move).soft.value() + 2ms;
            REQUIRE(left > 110ms);
            left += moves_to_go == 1 ? 500ms : increment;
        }
    }
}

TEST_CASE("a fixed move time is used whole, less twice the overhead") {
    const TimeLimits plan = allocate_time({.move_time = 400ms, .move_overhead = 10ms});
    CHECK(plan.hard == 380ms);
    CHECK_FALSE(plan.soft);
    CHECK(allocate_time({.move_time = 400ms}).hard == 400ms);
    CHECK(allocate_time({.move_time = 4ms, .move_overhead = 10ms}).hard == 1ms);
    CHECK_FALSE(allocate_time({.depth = 5}).hard);
}

TEST_CASE("doubt earns time: a changing move, a small share of nodes, a falling value") {
    const int settled = soft_limit_factor({8, 900, 0});
    CHECK(settled < 1024);
    CHECK(soft_limit_factor({0, 900, 0}) > settled);
    CHECK(soft_limit_factor({8, 300, 0}) > settled);
    CHECK(soft_limit_factor({8, 900, 40}) > settled);
}

TEST_CASE("a value below that of our last move earns time, and one above it saves some") {
    const SearchLimits limits{.clock = SearchClock{60s}};
    const RootMoves choice{RootMove{.move = Move{Square::e2, Square::e4}, .line = {.value = 0}},
                           RootMove{.move = Move{Square::d2, Square::d4}}};
    const auto thinking_time = [&](std::optional<Value> last_move_value) {
        milliseconds elapsed{0};
        while (!TimeManager{limits, 1, last_move_value}.has_thought_enough(choice, 10, elapsed))
            elapsed += 10ms;
        return elapsed;
    };
    CHECK(thinking_time(std::nullopt) == thinking_time(0));
    CHECK(thinking_time(30) > thinking_time(0));
    CHECK(thinking_time(-30) < thinking_time(0));
    CHECK(thinking_time(-mate_value) == thinking_time(-30));
    CHECK(thinking_time(mate_value) == thinking_time(60));
}

TEST_CASE("each side's last value is kept until a new game") {
    ThreadPool pool{built_in_evaluation(), 1};
    const Value value = pool.search({at(start_fen), {.depth = 3}}).value;
    CHECK(pool.last_value(Color::white) == value);
    CHECK_FALSE(pool.last_value(Color::black));
    const Value queen_down = pool.search({at("4k3/8/8/8/8/8/8/3QK3 b - -"), {.depth = 3}}).value;
    CHECK(pool.last_value(Color::black) == queen_down);
    CHECK(pool.last_value(Color::white) == value);
    pool.clear();
    CHECK_FALSE(pool.last_value(Color::white));
    CHECK_FALSE(pool.last_value(Color::black));
}

TEST_CASE("pondering leaves a last value only after a ponder hit") {
    ThreadPool pool{built_in_evaluation(), 1};
    SearchControl control;
    const auto search = [&] {
        return pool.search({at(start_fen), {.depth = 3}, nullptr, &control}).value;
    };
    control.begin_pondering();
    search();
    CHECK_FALSE(pool.last_value(Color::white));
    control.ponder_hit();
    const Value value = search();
    CHECK(pool.last_value(Color::white) == value);
}

TEST_CASE("the time manager stops at the soft limit, and early if the move is forced") {
    const RootMove best{.move = Move{Square::e2, Square::e4},
                        .line = {20, Bound::exact, 1, 1, {}, {}}};
    const RootMoves choice{best, RootMove{.move = Move{Square::d2, Square::d4}}};
    TimeManager on_a_clock{{.clock = SearchClock{60s}}, 1, std::nullopt};
    CHECK_FALSE(on_a_clock.has_thought_enough(choice, 10, 1ms));
    CHECK(on_a_clock.has_thought_enough(choice, 11, 30s));
    CHECK(on_a_clock.has_thought_enough(RootMoves(1, best), 10, 1ms));
    TimeManager fixed_time{{.move_time = 60s}, 1, std::nullopt};
    CHECK_FALSE(fixed_time.has_thought_enough(RootMoves(1, best), 10, 30s));
}

TEST_SUITE_END();

}  // namespace vancura::test
