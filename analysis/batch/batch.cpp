#include "analysis/batch/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "analysis/batch/in_order.hpp"
#include "analysis/batch/record_file.hpp"

namespace vancura::analysis {
namespace {

class Batch {
public:
    Batch(Work& work, const BatchPlan& plan, BatchListener& listener)
        : work_{work}, plan_{plan}, listener_{listener} {
        const std::vector<RecordFormat> formats = work.formats();
        files_.resize(formats.size());
        for (std::size_t i = 0; i < formats.size(); ++i) {
            if (plan.paths[i]) files_[i].emplace(*plan.paths[i], formats[i], plan.resumes);
        }
        const std::uint64_t items = plan.items ? plan.shard.share_of(*plan.items) : plan.jobs;
        analysts_.resize(std::clamp<std::uint64_t>(items, 1, plan.jobs));
        for (auto& analyst : analysts_) analyst = make_analyst(plan.analyst);
    }

    bool run() {
        std::optional<Item> first = first_item_to_do();
        if (items_read_ == 0) return false;
        for (std::optional<RecordFile>& file : files_) {
            if (file && !first) file->expect_no_more();
        }
        for (std::optional<RecordFile>& file : files_) {
            if (file) file->begin_writing();
        }
        items_resumed_ = items_done_;

        InOrder<Task> tasks;
        tasks.take = [&]() -> std::optional<Task> {
            std::optional<Item> item = first ? std::exchange(first, std::nullopt) : next_item();
            return item ? std::optional{Task{std::move(*item)}} : std::nullopt;
        };
        tasks.process = [&](Task& task, std::size_t thread) { process(task, *analysts_[thread]); };
        tasks.deliver = [&](const Task& task) {
            deliver(task);
            ++items_done_;  // Only now, since a kill would still have lost it.
            report_progress(0);
        };
        tasks.run(static_cast<int>(analysts_.size()));
        write(0, work_.summary());
        return true;
    }

private:
    struct Task {
        Item item;
        Records records{};
    };

    std::optional<Item> next_item() {
        while (std::optional<Item> item = work_.next()) {
            if (plan_.shard.owns(++items_read_)) return item;
        }
        return std::nullopt;
    }

    std::optional<Item> first_item_to_do() {
        for (; std::optional<Item> item = next_item(); ++items_done_) {
            if (item->error) {
                listener_.on_bad_item(item->line, *item->error);
            } else if (!plan_.resumes || !take_over_records(*item)) {
                return item;
            }
        }
        return std::nullopt;
    }

    /// An item is done only if every output has its record.
    bool take_over_records(const Item& item) {
        Records records;
        for (std::size_t i = 0; i < files_.size(); ++i) {
            if (auto record = files_[i]->earlier_record(item.openings[i]))
                records.push_back(*record);
        }
        if (records.size() < files_.size()) return false;
        for (std::size_t i = 0; i < files_.size(); ++i) files_[i]->keep(records[i]);
        if (item.on_record) item.on_record(records.front());
        return true;
    }

    void process(Task& task, Analyst& analyst) {
        double reported = 0;
        const ItemProgress progress = [&](double share) {
            report_progress(share - std::exchange(reported, share));
        };
        try {
            if (!task.item.error) {
                analyst.forget();
                task.records = task.item.run(analyst, progress);
            }
        } catch (const uci::EngineError& error) {
            throw uci::EngineError{fmt::format("at line {}, {}", task.item.line, error.what())};
        }
        progress(1);
    }

    void report_progress(double more) {
        constexpr double parts_per_item = 1 << 16;
        const auto parts = parts_done_ += static_cast<std::uint64_t>(more * parts_per_item);
        const std::uint64_t items = plan_.shard.share_of(plan_.items.value_or(0));
        const double share = items > items_resumed_
                                 ? static_cast<double>(parts) / parts_per_item /
                                       static_cast<double>(items - items_resumed_)
                                 : 0;
        listener_.on_progress(items_done_, std::min(share, 1.0));
    }

    void deliver(const Task& task) {
        if (task.item.error) return listener_.on_bad_item(task.item.line, *task.item.error);
        for (std::size_t i = 0; i < files_.size(); ++i) write(i, task.records[i]);
        if (task.item.on_record) task.item.on_record(task.records.front());
    }

    void write(std::size_t output, std::string_view text) {
        if (files_[output]) return files_[output]->append(text);
        if (!text.empty()) listener_.on_output(text);
    }

    Work& work_;
    const BatchPlan& plan_;
    BatchListener& listener_;
    std::vector<std::optional<RecordFile>> files_;
    std::vector<std::unique_ptr<Analyst>> analysts_;
    std::uint64_t items_read_ = 0;
    std::uint64_t items_resumed_ = 0;
    std::atomic<std::uint64_t> items_done_ = 0;
    std::atomic<std::uint64_t> parts_done_ = 0;
};

}  // namespace

bool run_batch(Work& work, const BatchPlan& plan, BatchListener& listener) {
    return Batch{work, plan, listener}.run();
}

}  // namespace vancura::analysis
