#include "search/eval/nnue/nnue_evaluator.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "engine/board/piece_changes.hpp"
#include "engine/board/position_internals.hpp"
#include "search/eval/known_endings.hpp"
#include "search/eval/nnue/kernels.hpp"
#include "search/eval/nnue/simd/widest.hpp"

namespace vancura {
namespace {

struct PreparedNetwork : Network {
    ThreatRows threat_rows{*this};

    explicit PreparedNetwork(Network network) : Network{std::move(network)} {}
};

/// Keeps an accumulator, the sum of the pieces' rows, for each ply and perspective, tagged with the
/// key of the position that it is for. Accumulator updates are lazy, so making and unmaking moves
/// costs nothing: only an evaluation catches up, from the nearest ply whose tag still fits. Threat
/// inputs are few and fleeting, and are added afresh.
class NnueEvaluator final : public Evaluator {
public:
    explicit NnueEvaluator(std::shared_ptr<const PreparedNetwork> network)
        : network_{std::move(network)}, accumulators_{2 * slots, network_->shape.width} {}

    Value evaluate(const Position& position) override {
        if (const std::optional<Value> known = evaluate_known_ending(position)) return *known;
        refresh_accumulators(spare_slot, position);
        return output(spare_slot, position, ThreatInputs{board_of(position)});
    }

    Value evaluate_in_tree(Frame& frame) override {
        if (const std::optional<Value> known = evaluate_known_ending(frame.position)) return *known;
        int behind = 0;
        while (behind < frame.ply && !is_current(frame.before(behind))) ++behind;
        if (const Frame& base = frame.before(behind); !is_current(base)) {
            refresh_accumulators(base.ply, base.position);
        }
        for (; behind > 0; --behind)
            update_accumulators(frame.before(behind), frame.before(behind - 1));
        return output(frame.ply, frame.position,
                      ThreatInputs{board_of(frame.position), &frame.threats});
    }

private:
    using Simd = simd::Widest;

    static constexpr int spare_slot = max_ply;
    static constexpr int slots = max_ply + 1;

    [[nodiscard]] bool is_current(const Frame& frame) const {
        return keys_[frame.ply] == frame.position.key();
    }
    [[nodiscard]] std::int16_t* accumulator(int slot, Color side) {
        return accumulators_[2 * slot + static_cast<int>(side)];
    }

    void refresh_accumulators(int slot, const Position& position) {
        for (const Color side : both_colors) refresh_accumulator(slot, position, side);
        keys_[slot] = position.key();
    }

    void refresh_accumulator(int slot, const Position& position, Color side) {
        const Perspective perspective{position, side};
        const std::int16_t* so_far = network_->hidden[Network::bias_row];
        for (const Square square : position.occupied()) {
            const std::int16_t* row =
                network_->hidden[perspective.feature(position.piece_at(square), square)];
            combine_rows<Simd, 1, 0>(accumulator(slot, side), so_far, {row}, {},
                                     network_->shape.width);
            so_far = accumulator(slot, side);
        }
    }

    /// A king that crosses the middle of the board mirrors its perspective, which needs a refresh.
    VANCURA_INLINE void update_accumulators(const Frame& parent, const Frame& child) {
        keys_[child.ply] = child.position.key();
        if (parent.move.is_null()) {
            std::copy_n(accumulator(parent.ply, Color::white), 2 * network_->shape.width,
                        accumulator(child.ply, Color::white));
            return;
        }
        const PieceChanges changes = changes_of(parent.position, parent.move);
        for (const Color side : both_colors) {
            const Perspective perspective{child.position, side};
            if (perspective == Perspective{parent.position, side}) {
                update_accumulator(changes, perspective, accumulator(parent.ply, side),
                                   accumulator(child.ply, side));
            } else {
                refresh_accumulator(child.ply, child.position, side);
            }
        }
    }

    /// The incremental accumulator update: adds and subtracts the rows of the pieces that changed.
    VANCURA_INLINE void update_accumulator(const PieceChanges& changes, Perspective perspective,
                                           const std::int16_t* before, std::int16_t* after) const {
        const auto row = [&](PlacedPiece placed) {
            return network_->hidden[perspective.feature(placed.piece, placed.square)];
        };
        const auto& [removed, added] = changes;
        const int width = network_->shape.width;
        if (removed[1].piece == Piece::none) {
            combine_rows<Simd, 1, 1>(after, before, {row(added[0])}, {row(removed[0])}, width);
        } else if (added[1].piece == Piece::none) {
            combine_rows<Simd, 1, 2>(after, before, {row(added[0])},
                                     {row(removed[0]), row(removed[1])}, width);
        } else {
            combine_rows<Simd, 2, 2>(after, before, {row(added[0]), row(added[1])},
                                     {row(removed[0]), row(removed[1])}, width);
        }
    }

    [[nodiscard]] VANCURA_INLINE Value output(int slot, const Position& position,
                                              const ThreatInputs& threat_inputs) {
        const PreparedNetwork& network = *network_;
        const int white_row = static_cast<int>(position.side_to_move() != Color::white);
        const int bucket = output_bucket(position.occupied().count(), network.shape.buckets);
        const std::int64_t dot = screlu_dot<Simd>(
            {accumulator(slot, Color::white), accumulator(slot, Color::black)},
            network.threat_rows.find(threat_inputs, found_rows_),
            {network.output[2 * bucket + white_row], network.output[2 * bucket + 1 - white_row]},
            network.shape.width);
        const std::int64_t logit = dot / qa + network.output_biases[bucket];
        return as_estimate(static_cast<Value>(logit * value_per_logit / (qa * qb)));
    }

    std::shared_ptr<const PreparedNetwork> network_;
    Rows accumulators_;
    std::array<std::uint64_t, slots> keys_{};
    /// Here, since the search may inline `output` into each of its many stack frames.
    ThreatRows::Buffer found_rows_{};
};

}  // namespace

EvaluatorFactory nnue_evaluation(Network network) {
    return [shared = std::make_shared<const PreparedNetwork>(std::move(network))] {
        return std::make_unique<NnueEvaluator>(shared);
    };
}

}  // namespace vancura
