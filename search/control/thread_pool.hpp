// The thread pool, for Lazy SMP: every thread searches the same root, and they help each other
// through the TT.
#pragma once

#include <memory>
#include <vector>

#include "search/control/handicap.hpp"
#include "search/control/main_thread.hpp"
#include "support/task_thread.hpp"

namespace vancura {

class ThreadPool {
public:
    explicit ThreadPool(EvaluatorFactory make_evaluator,
                        int hash_megabytes = default_hash_megabytes);

    /// These two return false, and change nothing, if the system cannot give what they ask.
    [[nodiscard]] bool set_hash_megabytes(int megabytes);
    [[nodiscard]] bool set_threads(int count);
    /// Also clears, since the TT holds the old evaluation's values.
    void set_evaluation(EvaluatorFactory make_evaluator);
    void set_handicap(std::optional<Handicap> handicap);
    void set_tablebases(std::shared_ptr<const Tablebases> tablebases);
    [[nodiscard]] const std::shared_ptr<const Tablebases>& tablebases() const {
        return tablebases_;
    }
    void set_probe_limit(int pieces) { probing_.pieces = pieces; }
    void set_probe_depth(int depth) { probing_.depth = depth; }
    /// A change also clears, since the TT holds values that were probed under the old rule.
    void set_fifty_move_rule(bool applies);
    /// What the settings allow, narrowed to the tablebases that there are.
    [[nodiscard]] Probing probing() const;
    void clear();

    struct Outcome {
        SearchReport report;     // Without `hash_per_mille`.
        Value value = no_value;  // Of the best line, on the search's own scale.
    };

    /// The calling thread is the main thread of the search.
    [[nodiscard]] Outcome search(const SearchRequest& request);
    [[nodiscard]] Value evaluate(const Position& position);

    void stop() { shared_.stop = true; }
    [[nodiscard]] std::uint64_t nodes() const;
    [[nodiscard]] std::uint64_t tablebase_hits() const;
    /// What the last search for that side found since `clear`, ponder misses aside.
    [[nodiscard]] std::optional<Value> last_value(Color side) const { return last_values_[side]; }
    [[nodiscard]] std::size_t hash_bytes() const { return shared_.tt.bytes(); }
    [[nodiscard]] int hashfull() const { return shared_.tt.hashfull(); }

private:
    struct Helper {
        TreeSearch tree;
        Line best;
        TaskThread thread;

        Helper(SharedState& shared, std::unique_ptr<Evaluator> evaluator)
            : tree{shared, std::move(evaluator)} {}
    };

    [[nodiscard]] int threads() const { return 1 + static_cast<int>(helpers_.size()); }
    [[nodiscard]] std::unique_ptr<Evaluator> new_evaluator() const;
    void renew_evaluators();
    void adapt_to(const Position& root);
    [[nodiscard]] Outcome search_within(const SearchRequest& request);
    [[nodiscard]] RootMoves prepare_root(const SearchRequest& request);
    void rank_by_tablebases(const PositionHistory& history, RootMoves& moves);
    bool adopt_elected_line(Line& main_line) const;

    EvaluatorFactory make_evaluator_;
    std::optional<Handicap> handicap_;
    bool plays_chess_ = true;
    SharedState shared_;
    std::shared_ptr<const Tablebases> tablebases_;
    Probing probing_;
    std::uint64_t root_tablebase_hits_ = 0;
    bool has_searched_ = false;
    PerColor<std::optional<Value>> last_values_{};
    std::unique_ptr<TreeSearch> main_;
    std::vector<std::unique_ptr<Helper>> helpers_;
};

}  // namespace vancura
