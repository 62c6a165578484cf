#include <fmt/format.h>

#include "cli/input.hpp"
#include "cli/json.hpp"
#include "cli/subcommands.hpp"
#include "console/flags.hpp"
#include "engine/notation/epd_file.hpp"
#include "engine/notation/move_list_text.hpp"
#include "engine/perft/perft_text.hpp"
#include "engine/perft/suite.hpp"
#include "engine/support/parallel.hpp"
#include "engine/support/stopwatch.hpp"
#include "engine/support/text.hpp"

namespace vancura::cli {
namespace {

using console::Exit;

constexpr int default_depth = 6;

struct PerftRequest {
    std::optional<int> depth;
    std::optional<std::string> fen;
    std::optional<std::string> moves;
    std::optional<std::string> suite;
    bool chess960 = false;
    bool divide = false;
    bool json = false;
    PerftOptions options;

    [[nodiscard]] Variant variant() const {
        return chess960 ? Variant::chess960 : Variant::standard;
    }
    [[nodiscard]] std::string_view method() const { return name_of(options.method); }
};

Exit count_position(const PerftRequest& request) {
    const auto game = set_up_position(request.fen, request.moves.value_or(""), request.variant());
    if (!game) throw console::UsageError{game.error()};
    const Position& position = game->current();
    const int depth = request.depth.value_or(default_depth);

    const Stopwatch stopwatch;
    const PerftResult result = perft(position, depth, request.options).value();
    const Seconds elapsed = stopwatch.elapsed();

    if (request.json) {
        Json object{{"fen", to_fen(position)},
                    {"depth", depth},
                    {"method", request.method()},
                    {"threads", request.options.threads},
                    {"nodes", result.nodes},
                    {"seconds", elapsed.count()},
                    {"nps", per_second(result.nodes, elapsed)}};
        if (request.divide) {
            Json& divide = object["divide"] = Json::object();
            for (const auto& [move, nodes] : result.branches) {
                divide[to_uci(move, position.variant())] = nodes;
            }
        }
        print_json(object);
    } else {
        console::print(fmt::format("{}Depth {}, method {}, threads {}, {:.3f} s, {} nps\n{}",
                                   request.divide ? divide_lines(result, position.variant()) : "",
                                   depth, request.method(), request.options.threads,
                                   elapsed.count(), per_second(result.nodes, elapsed),
                                   total_line(result)));
    }
    return Exit::success;
}

class SuiteRun {
public:
    SuiteRun(const PerftRequest& request, const std::string& path)
        : request_{request}, input_{path} {}

    Exit run() {
        const Stopwatch stopwatch;
        EpdReader reader{input_.stream(), request_.variant()};
        while (const std::optional<EpdReader::Record> record = reader.next()) check_line(*record);
        input_.check_complete();
        if (passed_ + failed_ + bad_lines_ == 0) {
            throw FileError{"the suite holds no count to check at that depth"};
        }
        print_summary(stopwatch.elapsed());
        return failed_ + bad_lines_ == 0 ? Exit::success : Exit::check_failed;
    }

private:
    void check_line(const EpdReader::Record& record) {
        if (!record.epd) return skip(record.line, record.epd.error().message);
        const auto counts = expected_counts(*record.epd);
        if (!counts) return skip(record.line, counts.error());
        for (const ExpectedCount& expected : *counts) {
            if (expected.depth > request_.depth.value_or(max_perft_depth)) continue;
            check_count(record.line, record.epd->position, expected);
        }
    }

    void skip(std::uint64_t line, const std::string& cause) {
        ++bad_lines_;
        console::note(fmt::format("{}: {}", input_.place(line), cause));
    }

    void check_count(std::uint64_t line, const Position& position, const ExpectedCount& expected) {
        const std::uint64_t nodes = perft(position, expected.depth, request_.options).value().nodes;
        const bool matches = nodes == expected.nodes;
        ++(matches ? passed_ : failed_);
        total_.nodes += nodes;
        if (request_.json) {
            print_json({{"line", line},
                        {"fen", to_fen(position)},
                        {"depth", expected.depth},
                        {"expected", expected.nodes},
                        {"nodes", nodes},
                        {"ok", matches}});
        } else if (!matches) {
            console::print(fmt::format("{}: depth {} gives {}, not {}, in {}", input_.place(line),
                                       expected.depth, nodes, expected.nodes, to_fen(position)));
        }
    }

    void print_summary(Seconds elapsed) const {
        if (request_.json) {
            return print_json({{"passed", passed_},
                               {"failed", failed_},
                               {"bad_lines", bad_lines_},
                               {"method", request_.method()},
                               {"nodes", total_.nodes},
                               {"seconds", elapsed.count()}});
        }
        console::print(fmt::format(
            "{} counts match, {} differ, {} bad lines; method {}, {:.3f} s\n{}", passed_, failed_,
            bad_lines_, request_.method(), elapsed.count(), total_line(total_)));
    }

    const PerftRequest& request_;
    Input input_;
    std::uint64_t passed_ = 0;
    std::uint64_t failed_ = 0;
    std::uint64_t bad_lines_ = 0;
    PerftResult total_;
};

}  // namespace

Exit perft_command(console::Arguments arguments) {
    PerftRequest request;
    console::Flags flags{{"vancura perft [DEPTH] [FLAGS]",
                          "Counts the leaves of the move tree, to test and time a move generator.",
                          "vancura perft 5 --moves \"e2e4 c7c5\" --divide"}};
    flags.add_number({"", "DEPTH", "plies (default 6); with --suite, the deepest count checked"},
                     request.depth, 0, max_perft_depth);
    flags.add_text({"fen", "FEN", "start here, and not from the start position"}, request.fen);
    flags.add_text({"moves", "\"M M\"", "play these UCI moves first"}, request.moves);
    flags.add_switch("chess960", "castling is king takes rook, and KQkq may mean any back rank",
                     request.chess960);
    flags.add_switch("divide", "give the count under each first move", request.divide);
    flags.add_number({"threads", "N", "threads"}, request.options.threads, 1, max_threads);
    flags.add_choice({"method", "NAME", "bulk counts the last moves; full makes them"},
                     request.options.method,
                     {perft_method_names.begin(), perft_method_names.end()});
    flags.add_text({"suite", "FILE", "check each 'FEN ;D1 20 ;D2 400' line; - is standard input"},
                   request.suite);
    flags.add_switch("json", "print one JSON object a line", request.json);
    if (!flags.parse(arguments)) return Exit::success;

    if (!request.suite) return count_position(request);
    if (request.fen || request.moves || request.divide) {
        throw console::UsageError{"--suite does not go with --fen, --moves or --divide"};
    }
    return SuiteRun{request, *request.suite}.run();
}

}  // namespace vancura::cli
