#include "search/control/thread_pool.hpp"

#include <algorithm>
#include <exception>
#include <functional>
#include <utility>

#include "search/control/mate_main_thread.hpp"
#include "search/control/vote.hpp"
#include "search/core/parameters.hpp"
#include "search/eval/variant_evaluator.hpp"
#include "search/tablebase/ranking.hpp"

namespace vancura {
namespace {

/// The first aspiration window needs the value of an iteration before it.
int first_depth_of(const SearchRequest& request) {
    const SearchLimits& limits = request.limits;
    const bool may_end_sooner = limits.nodes || limits.soft_nodes || limits.mate ||
                                limits.move_time || limits.clock || request.control != nullptr;
    if (!request.hints.was_searched || !limits.depth || may_end_sooner) return 1;
    return std::clamp(*limits.depth, 1, aspiration_depth - 1);
}

}  // namespace

ThreadPool::ThreadPool(EvaluatorFactory make_evaluator, int hash_megabytes)
    : make_evaluator_{std::move(make_evaluator)},
      shared_{.tt = TranspositionTable{hash_megabytes}},
      main_{std::make_unique<TreeSearch>(shared_, new_evaluator())} {}

bool ThreadPool::set_hash_megabytes(int megabytes) {
    return shared_.tt.resize(megabytes, threads());
}

bool ThreadPool::set_threads(int count) {
    const std::size_t old_helpers = helpers_.size();
    try {
        while (threads() < count) {
            helpers_.push_back(std::make_unique<Helper>(shared_, new_evaluator()));
        }
    } catch (const std::exception&) {
        helpers_.resize(old_helpers);
        return false;
    }
    helpers_.resize(count - 1);
    return true;
}

void ThreadPool::set_evaluation(EvaluatorFactory make_evaluator) {
    make_evaluator_ = std::move(make_evaluator);
    renew_evaluators();
}

void ThreadPool::set_handicap(std::optional<Handicap> handicap) {
    if (!handicap && !handicap_) return;
    handicap_ = handicap;
    renew_evaluators();
}

std::unique_ptr<Evaluator> ThreadPool::new_evaluator() const {
    std::unique_ptr<Evaluator> exact = plays_chess_ ? make_evaluator_() : make_variant_evaluator();
    if (handicap_) return handicap_->applied_to(std::move(exact));
    return exact;
}

/// The network and the tablebases know only chess.
void ThreadPool::adapt_to(const Position& root) {
    if (std::exchange(plays_chess_, root.is_chess()) != root.is_chess()) renew_evaluators();
}

void ThreadPool::renew_evaluators() {
    main_->set_evaluator(new_evaluator());
    for (const auto& helper : helpers_) helper->tree.set_evaluator(new_evaluator());
    clear();
}

void ThreadPool::set_tablebases(std::shared_ptr<const Tablebases> tablebases) {
    tablebases_ = std::move(tablebases);
}

void ThreadPool::set_fifty_move_rule(bool applies) {
    if (std::exchange(probing_.fifty_move_rule, applies) != applies) clear();
}

Probing ThreadPool::probing() const {
    Probing probing = probing_;
    probing.tablebases = tablebases_.get();
    probing.pieces = tablebases_ && !handicap_ && plays_chess_
                         ? std::min(probing_.pieces, tablebases_->most_pieces())
                         : 0;
    return probing;
}

void ThreadPool::clear() {
    if (!std::exchange(has_searched_, false)) return;
    for (const auto& helper : helpers_) helper->thread.post([&helper] { helper->tree.clear(); });
    main_->clear();
    last_values_ = {};
    shared_.tt.clear(threads());
    for (const auto& helper : helpers_) helper->thread.wait_until_idle();
}

ThreadPool::Outcome ThreadPool::search(const SearchRequest& request) {
    const Position& root = request.history.current();
    adapt_to(root);
    shared_.blind_spots = handicap_ ? handicap_->blind_spots_in(root) : BlindSpots{};
    if (!handicap_) return search_within(request);
    return search_within({request.history, handicap_->applied_to(request.limits, root),
                          request.listener, request.control, request.hints});
}

ThreadPool::Outcome ThreadPool::search_within(const SearchRequest& request) {
    MainThread main_thread{*this, request};
    const RootMoves root_moves = prepare_root(request);
    if (root_moves.empty()) return {main_thread.report({})};

    const Aim aim{std::max(1, request.limits.lines), request.limits.clock.has_value(),
                  first_depth_of(request)};
    for (const auto& helper : helpers_) {
        helper->thread.post([&helper, &root_moves, aim] {
            SearchThread until_stopped;
            helper->best = deepen(helper->tree, root_moves, aim, until_stopped).lines.front();
        });
    }
    const auto deepen_under = [&](SearchThread& thread) {
        Deepened deepened = deepen(*main_, root_moves, aim, thread);
        stop();
        for (const auto& helper : helpers_) helper->thread.wait_until_idle();
        return deepened;
    };
    if (const int mate = request.limits.mate.value_or(0); mate > 0 && mate <= longest_solved_mate) {
        MateMainThread solving{*this, main_thread, request, root_moves};
        const std::vector<Line> lines = solving.conclude(deepen_under(solving).lines);
        return {main_thread.report(lines), lines.front().value};
    }
    Deepened result = deepen_under(main_thread);

    // A depth or mate limit asks for the main thread's own finding.
    const bool votes = aim.lines == 1 && !request.limits.depth && !request.limits.mate;
    const bool outvoted = votes && adopt_elected_line(result.lines.front());
    const bool extended = main_thread.extend_to_mate(result.lines);
    if (result.interrupted || outvoted || extended) main_thread.announce(result.lines);
    // A search that ends while it ponders is of a position that may never arise.
    if (!main_thread.is_pondering())
        last_values_[request.history.current().side_to_move()] = result.lines.front().value;
    return {main_thread.report(result.lines), result.lines.front().value};
}

RootMoves ThreadPool::prepare_root(const SearchRequest& request) {
    has_searched_ = true;
    shared_.stop = false;
    shared_.tt.begin_search();
    main_->set_root(request.history);
    for (const auto& helper : helpers_) helper->tree.set_root(request.history);

    const Position& root = request.history.current();
    const auto& allowed = request.limits.root_moves;
    const MoveList legal_moves = root.legal_moves();
    RootMoves moves;
    moves.reserve(legal_moves.size());
    for (const Move move : legal_moves) {
        if (allowed && std::ranges::count(*allowed, move) == 0) continue;
        moves.push_back({.move = move});
        if (move == request.hints.likely_best) std::swap(moves.front().move, moves.back().move);
    }
    rank_by_tablebases(request.history, moves);
    return moves;
}

void ThreadPool::rank_by_tablebases(const PositionHistory& history, RootMoves& moves) {
    shared_.probing = probing();
    const Ranking ranking = rank_moves(shared_.probing, history);
    root_tablebase_hits_ = ranking.moves.empty() ? 0 : moves.size();
    if (ranking.moves.empty()) return;
    for (RootMove& move : moves) {
        const RankedMove& ranked = *std::ranges::find(ranking.moves, move.move, &RankedMove::move);
        move.rank = ranked.rank;
        move.line.proven = ranked.proven;
    }
    std::ranges::stable_sort(moves, std::greater{}, &RootMove::rank);
    // Any move left keeps the result, and probes would only hide the way to mate.
    if (ranking.has_dtz) shared_.probing.pieces = 0;
}

bool ThreadPool::adopt_elected_line(Line& main_line) const {
    if (helpers_.empty()) return false;
    std::vector<Line> candidates{main_line};
    for (const auto& helper : helpers_) {
        if (helper->best.depth > 1) candidates.push_back(helper->best);
    }
    const std::size_t winner = elect(candidates);
    main_line = std::move(candidates[winner]);
    return winner != 0;
}

Value ThreadPool::evaluate(const Position& position) {
    adapt_to(position);
    main_->set_root(position);
    return main_->root_evaluation();
}

std::uint64_t ThreadPool::nodes() const {
    std::uint64_t total = main_->nodes();
    for (const auto& helper : helpers_) total += helper->tree.nodes();
    return total;
}

std::uint64_t ThreadPool::tablebase_hits() const {
    std::uint64_t total = root_tablebase_hits_ + main_->tablebase_hits();
    for (const auto& helper : helpers_) total += helper->tree.tablebase_hits();
    return total;
}

}  // namespace vancura
