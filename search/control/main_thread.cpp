#include "search/control/main_thread.hpp"

#include <algorithm>
#include <utility>

#include "search/control/score_display.hpp"
#include "search/control/thread_pool.hpp"
#include "search/tablebase/mating_line.hpp"

namespace vancura {
namespace {

/// A fraction of a millisecond.
constexpr int nodes_between_checks = 256;
/// The first iteration outlasts any limit, unless a freak position makes it longer than this.
constexpr std::uint64_t first_iteration_allowance = 20'000;
/// Bounds and root moves are reported only after this, to keep fast games' logs small.
constexpr std::chrono::seconds long_search{3};
/// Near a mate or a dead draw, 200 iterations can end in a few milliseconds, and a client may need
/// longer than the move's time to read them. So against a clock, deep reports are spaced out.
constexpr int always_reported_depth = 16;
constexpr std::uint64_t nodes_between_deep_reports = 10'000;
/// The most that carrying lines on to mate may delay a move that someone waits for.
constexpr std::chrono::milliseconds longest_extension{100};

bool is_decided_by_tablebases(const Line& line) {
    return is_decisive(line.settled_value()) && !is_mate(line.settled_value());
}

}  // namespace

MainThread::MainThread(ThreadPool& pool, const SearchRequest& request)
    : pool_{pool},
      request_{request},
      time_{request.limits, request.history.current().fullmove_number(),
            pool.last_value(request.history.current().side_to_move())},
      began_{Clock::now()},
      clock_began_{began_},
      pondering_{request.control != nullptr && request.control->is_pondering()} {}

int MainThread::check_limits() {
    const std::optional<std::uint64_t>& limit = request_.limits.nodes;
    // The sum reads every thread's counter, so it is taken only where it matters.
    const std::uint64_t searched = limit || depth_ <= 1 ? nodes() : 0;
    if ((depth_ > 1 || searched > first_iteration_allowance) && must_stop_after(searched)) {
        pool_.stop();
    }

    if (!limit) return nodes_between_checks;
    return static_cast<int>(
        std::min<std::uint64_t>(*limit - std::min(*limit, searched), nodes_between_checks));
}

void MainThread::on_root_move(Move move, int number) {
    if (has_run_long()) request_.listener->on_root_move(depth_, move, number);
}

void MainThread::on_window_missed(const Line& line) {
    if (request_.limits.lines <= 1 && has_run_long()) announce({line});
}

bool MainThread::on_iteration_ended(const std::vector<Line>& lines, const RootMoves& root_moves) {
    const bool is_due = request_.listener != nullptr && is_report_due();
    if (is_due) {
        std::vector<Line> shown = lines;
        if (has_run_long()) extend_to_mate(shown);
        announce(shown);
        nodes_at_last_report_ = pool_.nodes();
    }
    if (std::ranges::any_of(lines, is_decided_by_tablebases))
        kept_for_extension_ = extension_time();
    // Time spent pondering counts too: that thought is as good as any.
    thought_enough_ = time_.has_thought_enough(root_moves, depth_, Clock::now() - began_);
    const bool is_last = has_met_limits(lines.front()) || must_stop();
    if (is_last && !is_due) announce(lines);
    return !is_last;
}

bool MainThread::extend_to_mate(std::vector<Line>& lines) {
    if (std::ranges::none_of(lines, is_decided_by_tablebases)) return false;
    const auto is_late = [this, soon = Clock::now() + extension_time()] {
        return must_stop_extending(soon);
    };
    const Color us = request_.history.current().side_to_move();
    bool changed = false;
    for (Line& line : lines) {
        if (!is_decided_by_tablebases(line)) continue;
        std::vector<Move> moves =
            mating_line(pool_.probing(), request_.history, line.moves,
                        is_win(line.settled_value()) ? us : opposite(us), is_late);
        changed = changed || moves != line.moves;
        line.moves = std::move(moves);
    }
    return changed;
}

MainThread::Clock::duration MainThread::extension_time() const {
    if (!time_.hard_limit()) return longest_extension;
    return std::min<Clock::duration>(*time_.hard_limit() / 4, longest_extension);
}

/// A search that only depth or nodes limit is never late, and so stays reproducible.
bool MainThread::must_stop_extending(Clock::time_point soon) {
    const Clock::time_point now = Clock::now();
    if (time_.hard_limit())
        return now >= soon || (!is_pondering() && now - clock_began_ >= *time_.hard_limit());
    return now >= soon && request_.control != nullptr && request_.control->is_stopped();
}

void MainThread::announce(const std::vector<Line>& lines) const {
    if (request_.listener == nullptr) return;
    SearchReport announced = report(lines);
    announced.hash_per_mille = pool_.hashfull();
    request_.listener->on_report(announced);
}

SearchReport MainThread::report(const std::vector<Line>& lines) const {
    SearchReport report;
    for (const Line& line : lines) {
        report.lines.push_back(displayed(line, request_.history.current()));
    }
    report.nodes = nodes();
    report.tablebase_hits = pool_.tablebase_hits();
    report.elapsed = std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - began_);
    report.mate_limit_is_settled = mate_limit_is_settled_;
    return report;
}

bool MainThread::is_pondering() {
    if (pondering_ && !request_.control->is_pondering()) {
        pondering_ = false;
        clock_began_ = Clock::now();
    }
    return pondering_;
}

bool MainThread::has_run_long() const {
    return request_.listener != nullptr && Clock::now() - began_ > long_search;
}

bool MainThread::is_report_due() const {
    return !time_.hard_limit() || depth_ <= always_reported_depth || depth_ == max_depth ||
           pool_.nodes() - nodes_at_last_report_ >= nodes_between_deep_reports;
}

std::uint64_t MainThread::nodes() const {
    return pool_.nodes() + solver_nodes_;
}

bool MainThread::must_stop() {
    return must_stop_after(request_.limits.nodes ? nodes() : 0);
}

bool MainThread::must_stop_after(std::uint64_t searched) {
    const SearchLimits& limits = request_.limits;
    if (request_.control != nullptr && request_.control->is_stopped()) return true;
    if (limits.nodes && searched >= *limits.nodes) return true;
    if (is_pondering()) return false;
    return thought_enough_ ||
           (time_.hard_limit() &&
            Clock::now() - clock_began_ + kept_for_extension_ >= *time_.hard_limit());
}

bool MainThread::has_searched_far_enough() const {
    const SearchLimits& limits = request_.limits;
    return (limits.depth && depth_ >= *limits.depth) ||
           (limits.soft_nodes && nodes() >= *limits.soft_nodes);
}

bool MainThread::has_met_limits(const Line& best) const {
    const SearchLimits& limits = request_.limits;
    const bool mates = is_mate(best.value) && best.value > 0;
    return has_searched_far_enough() ||
           (limits.mate && mates && moves_to_mate(best.value) <= *limits.mate);
}

}  // namespace vancura
