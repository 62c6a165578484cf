#include "search/tablebase/table_files.hpp"

#include <algorithm>
#include <filesystem>

#include "engine/support/files.hpp"

namespace vancura {
namespace {

#ifdef _WIN32
constexpr char folder_separator = ';';
#else
constexpr char folder_separator = ':';
#endif

/// A table is made of blocks of 64 bytes, and ends with a checksum of 16.
bool is_incomplete_table(const std::filesystem::directory_entry& file) {
    const std::filesystem::path extension = file.path().extension();
    // Copies from macOS leave a "._" file beside each table.
    const bool is_table = (extension == ".rtbw" || extension == ".rtbz") &&
                          path_text(file.path().filename()).starts_with('K');
    std::error_code unreadable;
    return is_table && file.file_size(unreadable) % 64 != 16 && !unreadable;
}

}  // namespace

std::optional<std::string> find_incomplete_table(std::string_view folders) {
    while (!folders.empty()) {
        const std::string_view folder = folders.substr(0, folders.find(folder_separator));
        folders.remove_prefix(std::min(folder.size() + 1, folders.size()));
        std::error_code error;
        for (std::filesystem::directory_iterator file{native_path(folder), error};
             !error && file != std::filesystem::directory_iterator{}; file.increment(error)) {
            if (is_incomplete_table(*file)) return path_text(file->path());
        }
    }
    return std::nullopt;
}

}  // namespace vancura
