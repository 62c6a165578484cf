// The main thread's duties: it watches the limits for all threads and reports to the listener.
#pragma once

#include <chrono>

#include "search/control/deepening.hpp"
#include "search/control/search_request.hpp"
#include "search/control/time_manager.hpp"
#include "vancura/search.hpp"

namespace vancura {

class ThreadPool;

class MainThread final : public SearchThread {
public:
    /// The clock runs from here.
    MainThread(ThreadPool& pool, const SearchRequest& request);

    int check_limits() override;
    void on_root_move(Move move, int number) override;
    void on_iteration_begun(int depth) override { depth_ = depth; }
    void on_window_missed(const Line& line) override;
    bool on_iteration_ended(const std::vector<Line>& lines, const RootMoves& root_moves) override;

    /// Carries the lines that tablebases decide on to mate, as time allows. Says if any changed.
    bool extend_to_mate(std::vector<Line>& lines);
    /// Tells the listener, if there is one.
    void announce(const std::vector<Line>& lines) const;
    /// Without `hash_per_mille`.
    [[nodiscard]] SearchReport report(const std::vector<Line>& lines) const;

    /// For the nodes, the time or a `stop`.
    [[nodiscard]] bool must_stop();
    /// Starts the clock when it first sees a ponder hit.
    [[nodiscard]] bool is_pondering();
    /// By the limits that wait for an iteration's end.
    [[nodiscard]] bool has_searched_far_enough() const;
    void set_solver_nodes(std::uint64_t nodes) { solver_nodes_ = nodes; }
    void note_mate_limit_settled() { mate_limit_is_settled_ = true; }

private:
    using Clock = std::chrono::steady_clock;

    /// `searched` is read only under a node limit.
    [[nodiscard]] bool must_stop_after(std::uint64_t searched);
    [[nodiscard]] bool has_run_long() const;
    [[nodiscard]] bool is_report_due() const;
    [[nodiscard]] Clock::duration extension_time() const;
    [[nodiscard]] bool must_stop_extending(Clock::time_point soon);
    [[nodiscard]] std::uint64_t nodes() const;
    [[nodiscard]] bool has_met_limits(const Line& best) const;

    ThreadPool& pool_;
    const SearchRequest& request_;
    TimeManager time_;
    Clock::time_point began_;
    Clock::time_point clock_began_;  // Later than `began_` after a ponder hit.
    bool pondering_;
    bool thought_enough_ = false;
    Clock::duration kept_for_extension_{0};
    int depth_ = 0;
    std::uint64_t solver_nodes_ = 0;
    bool mate_limit_is_settled_ = false;
    std::uint64_t nodes_at_last_report_ = 0;
};

}  // namespace vancura
