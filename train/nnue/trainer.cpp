#include "train/nnue/trainer.hpp"

#include <algorithm>
#include <limits>

#include "support/files.hpp"
#include "support/text.hpp"
#include "train/sgd/adam.hpp"
#include "train/sgd/shuffled_order.hpp"

namespace vancura::train {
namespace {

constexpr std::string_view checkpoint_magic = "VNCRCKPT";
constexpr std::uint32_t checkpoint_version = 3;
/// Output weights have coarse steps, and rounding them at the end would undo many small changes.
/// They are rounded at this share of the run instead, while the hidden layer can make up for it.
constexpr double outputs_settle_at = 0.7;

}  // namespace

void Trainer::run_epoch(Examples training, Examples held_out, int threads,
                        const std::function<void(std::size_t)>& on_batch) {
    Random random = Random::stream(plan_.seed, epochs_done());
    const std::vector<std::uint32_t> order = shuffled_order(training.size(), random);
    BatchGradient batch{network().shape(), threads};

    double loss = 0;
    for (std::size_t first = 0; first < order.size(); first += plan_.batch_size) {
        const std::size_t size = std::min<std::size_t>(plan_.batch_size, order.size() - first);
        batch.compute(network(), training, std::span{order}.subspan(first, size));

        const double epoch =
            epochs_done() + static_cast<double>(first) / static_cast<double>(order.size());
        const double done = epoch / plan_.epochs;
        optimiser_.take_step(batch.gradient(),
                             {.rate = static_cast<float>(plan_.rate) * cosine_decay(done),
                              .weight_decay = static_cast<float>(plan_.weight_decay),
                              .uses_factors = plan_.uses_factors,
                              .settles_outputs = done >= outputs_settle_at});
        loss += batch.loss();
        on_batch(size);
    }
    losses_.push_back({static_cast<float>(loss / static_cast<double>(order.size())),
                       static_cast<float>(mean_loss(network(), held_out))});
}

std::string Trainer::plan_bytes() const {
    std::string bytes;
    for (const std::int32_t number :
         {network().shape().width, network().shape().buckets, plan_.epochs, plan_.batch_size,
          static_cast<int>(plan_.uses_factors)}) {
        append_bytes(bytes, number);
    }
    append_float(bytes, static_cast<float>(plan_.rate));
    append_float(bytes, static_cast<float>(plan_.weight_decay));
    append_bytes(bytes, plan_.seed);
    return bytes;
}

std::string Trainer::checkpoint() const {
    std::string bytes{checkpoint_magic};
    append_bytes(bytes, checkpoint_version);
    bytes += plan_bytes();
    append_bytes(bytes, sources_);
    append_bytes<std::int32_t>(bytes, feature_count);
    append_bytes(bytes, static_cast<std::uint32_t>(losses_.size()));
    for (const auto [training, held_out] : losses_) {
        append_float(bytes, training);
        append_float(bytes, held_out);
    }
    optimiser_.append_state(bytes);
    append_bytes(bytes, checksum(bytes));
    return bytes;
}

void Trainer::resume(std::string_view checkpoint, std::string_view name) {
    const auto refusal = [&](const std::string& cause) {
        return FileError{quote_path(name) + ' ' + cause};
    };
    if (!checkpoint.starts_with(checkpoint_magic)) throw refusal("is not a checkpoint");
    if (!ends_with_checksum(checkpoint)) throw refusal("is damaged: its checksum is wrong");

    ByteReader reader{checkpoint.substr(checkpoint_magic.size())};
    const auto stored = reader.read<std::uint32_t>();
    if (stored < 1 || stored > checkpoint_version) {
        throw refusal("has a format version that this program does not read");
    }
    if (const std::string plan = plan_bytes(); reader.take(plan.size()) != plan) {
        throw refusal("is from a run with other flags: give the same ones, or delete it");
    }
    if (stored == 2) reader.take(sizeof(sources_));  // It covers a network in an older format.
    sources_ = stored < 3 ? 0 : reader.read<std::uint64_t>();
    const int features = stored < 3 ? first_feature_count : reader.read<std::int32_t>();
    if (!is_known_feature_count(features)) throw refusal("has an unknown number of inputs");
    losses_.resize(std::min<std::uint32_t>(reader.read<std::uint32_t>(), plan_.epochs));
    for (EpochLoss& loss : losses_) {
        loss = {reader.read_float(), reader.read_float()};
        // Version 1 has a 0 where no game was held out.
        if (stored == 1 && loss.held_out == 0) {
            loss.held_out = std::numeric_limits<float>::quiet_NaN();
        }
    }
    optimiser_.read_state(reader, features);
    if (reader.rest().size() != sizeof(std::uint32_t)) throw refusal("has the wrong length");
}

}  // namespace vancura::train
