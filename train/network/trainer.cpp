#include "train/network/trainer.hpp"

#include <algorithm>
#include <numeric>

#include "engine/support/files.hpp"
#include "engine/support/parallel.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"
#include "train/adam.hpp"

namespace vancura::train {
namespace {

constexpr std::string_view checkpoint_magic = "VNCRCKPT";
constexpr std::uint32_t checkpoint_version = 1;
/// Shuffled examples are far apart in memory, so they are asked for this many in advance.
constexpr std::size_t prefetch_distance = 8;
/// Output weights have coarse steps, and rounding them at the end would undo many small changes.
/// They are rounded at this share of the run instead, while the hidden layer can make up for it.
constexpr double outputs_settle_at = 0.7;

/// One thread's share of a batch.
struct Share {
    RealNetwork gradient;
    double loss = 0;

    void compute(const RealNetwork& network, Examples examples,
                 std::span<const std::uint32_t> chosen) {
        std::ranges::fill(gradient.all(), 0.0F);
        double sum = 0;
        for (std::size_t i = 0; i < chosen.size(); ++i) {
            prefetch(&examples[chosen[std::min(i + prefetch_distance, chosen.size() - 1)]]);
            sum += network.add_gradient(examples[chosen[i]], gradient);
        }
        loss = sum;
    }

    void add(const Share& other) {
        std::ranges::transform(gradient.all(), other.gradient.all(), gradient.all().begin(),
                               std::plus{});
        loss += other.loss;
    }
};

}  // namespace

double mean_loss(const RealNetwork& network, Examples examples) {
    double sum = 0;
    for (const PackedExample& example : examples) sum += network.loss(example);
    return sum / static_cast<double>(std::max<std::size_t>(examples.size(), 1));
}

void Trainer::run_epoch(Examples training, Examples held_out, int threads,
                        const std::function<void(std::size_t)>& on_batch) {
    std::vector<std::uint32_t> order(training.size());
    std::iota(order.begin(), order.end(), 0);
    Random::stream(plan_.seed, epochs_done()).shuffle(std::span{order});
    std::vector<Share> shares(threads, Share{RealNetwork{network().shape()}});

    double loss = 0;
    for (std::size_t first = 0; first < order.size(); first += plan_.batch_size) {
        const std::size_t size = std::min<std::size_t>(plan_.batch_size, order.size() - first);
        parallel_for(shares.size(), threads, [&](std::size_t share) {
            const std::size_t begin = size * share / shares.size();
            const std::size_t end = size * (share + 1) / shares.size();
            shares[share].compute(network(), training,
                                  std::span{order}.subspan(first + begin, end - begin));
        });
        for (const Share& share : std::span{shares}.subspan(1)) shares[0].add(share);

        const double epoch =
            epochs_done() + static_cast<double>(first) / static_cast<double>(order.size());
        const double done = epoch / plan_.epochs;
        optimiser_.take_step(shares[0].gradient,
                             {.rate = static_cast<float>(plan_.rate) * cosine_decay(done),
                              .weight_decay = static_cast<float>(plan_.weight_decay),
                              .uses_factors = plan_.uses_factors,
                              .settles_outputs = done >= outputs_settle_at});
        loss += shares[0].loss;
        on_batch(size);
    }
    losses_.push_back({static_cast<float>(loss / static_cast<double>(order.size())),
                       static_cast<float>(mean_loss(network(), held_out))});
}

std::string Trainer::identity() const {
    std::string bytes{checkpoint_magic};
    append_bytes(bytes, checkpoint_version);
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
    std::string bytes = identity();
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
    const std::string expected = identity();
    if (!checkpoint.starts_with(checkpoint_magic)) throw refusal("is not a checkpoint");
    if (!ends_with_checksum(checkpoint)) throw refusal("is damaged: its checksum is wrong");
    if (!checkpoint.starts_with(expected.substr(0, checkpoint_magic.size() + 4))) {
        throw refusal("has a format version that this program does not read");
    }
    if (!checkpoint.starts_with(expected)) {
        throw refusal("is from a run with other flags: give the same ones, or delete it");
    }

    ByteReader reader{checkpoint.substr(expected.size())};
    losses_.resize(std::min<std::uint32_t>(reader.read<std::uint32_t>(), plan_.epochs));
    for (EpochLoss& loss : losses_) loss = {reader.read_float(), reader.read_float()};
    optimiser_.read_state(reader);
    if (reader.rest().size() != sizeof(std::uint32_t)) throw refusal("has the wrong length");
}

}  // namespace vancura::train
