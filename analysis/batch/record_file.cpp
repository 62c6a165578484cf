#include "analysis/batch/record_file.hpp"

#include <utility>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace vancura::analysis {

RecordFile::RecordFile(std::string path, RecordFormat format, bool resumes)
    : path_{std::move(path)}, format_{std::move(format)} {
    std::error_code ignored;
    if (!resumes || !std::filesystem::is_regular_file(native_path(path_), ignored)) return;
    earlier_ = open_for_reading(path_);

    // Another release's header differs, so only its first and last lines are compared.
    const std::string_view header = format_.header;
    const std::string_view last_line = header.substr(header.rfind('\n', header.size() - 2) + 1);
    std::uintmax_t header_bytes = 0;
    for (std::string line; !header.empty() && line != last_line; header_bytes += line.size()) {
        if (!std::getline(earlier_, line)) return;
        if (header_bytes == 0 && !header.starts_with(line)) refuse();
        if (earlier_.eof()) return;
        line += '\n';
    }
    kept_bytes_ = header_bytes;
    read_next_record();
}

void RecordFile::read_next_record() {
    next_record_.clear();
    next_is_whole_ = false;
    int blank_lines = 0;
    for (std::string line; !next_is_whole_ && std::getline(earlier_, line);) {
        next_record_ += line;
        if (earlier_.eof()) break;
        next_record_ += '\n';
        blank_lines += line.empty() ? 1 : 0;
        next_is_whole_ = blank_lines >= format_.blank_lines;
    }
    if (earlier_.bad()) throw FileError::from_errno("read", path_);
}

bool RecordFile::next_is_summary() const {
    return !format_.summary_opening.empty() && next_record_.starts_with(format_.summary_opening);
}

std::optional<std::string> RecordFile::earlier_record(std::string_view opening) {
    if (next_record_.starts_with(opening)) {
        return next_is_whole_ ? std::optional{next_record_} : std::nullopt;
    }
    // A summary may be that of a shorter input, so it vouches for nothing.
    if (opening.starts_with(next_record_) || next_is_summary()) return std::nullopt;
    if (!format_.is_sparse) refuse();
    return next_is_whole_ ? std::optional<std::string>{""} : std::nullopt;
}

void RecordFile::keep(std::string_view record) {
    kept_bytes_ += record.size();
    if (!record.empty()) read_next_record();
}

void RecordFile::expect_no_more() const {
    if (next_is_whole_ && !next_is_summary()) refuse();
}

void RecordFile::refuse() const {
    throw FileError{"cannot resume " + quote_path(path_) +
                    ": it holds the results of another input, shard or format"};
}

void RecordFile::begin_writing() {
    earlier_.close();
    if (kept_bytes_ > 0) {
        std::error_code error;
        std::filesystem::resize_file(native_path(path_), kept_bytes_, error);
        if (error) throw FileError::from_errno("write", path_);
    }
    file_.open(native_path(path_),
               std::ios::binary | (kept_bytes_ > 0 ? std::ios::app : std::ios::trunc));
    append(kept_bytes_ > 0 ? std::string_view{} : format_.header);
}

void RecordFile::append(std::string_view text) {
    if (!(file_ << text << std::flush)) throw FileError::from_errno("write", path_);
}

}  // namespace vancura::analysis
