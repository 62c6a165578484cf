// A file of results, which a later run can read back and add to.
#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>

#include "analysis/batch/work.hpp"

namespace vancura::analysis {

/// Nothing in the file changes before `begin_writing`. All functions throw `FileError`.
class RecordFile {
public:
    RecordFile(std::string path, RecordFormat format, bool resumes);

    /// What an earlier run left for the item whose record begins so: its record, or an empty text
    /// if it rightly has none. Empty if that run did not get so far.
    [[nodiscard]] std::optional<std::string> earlier_record(std::string_view opening);
    /// Keeps the record that `earlier_record` has just given.
    void keep(std::string_view record);
    /// Refuses a file with more records than the input has items.
    void expect_no_more() const;

    /// Drops all that was not kept.
    void begin_writing();
    /// The text has reached the system when this returns.
    void append(std::string_view text);

private:
    void read_next_record();
    [[nodiscard]] bool next_is_summary() const;
    [[noreturn]] void refuse() const;

    std::string path_;
    RecordFormat format_;
    std::ifstream earlier_;
    std::string next_record_;  // It may be cut off.
    bool next_is_whole_ = false;
    std::uintmax_t kept_bytes_ = 0;
    std::ofstream file_;
};

}  // namespace vancura::analysis
