// Scratch folders, and the public test data.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <random>
#include <string>
#include <string_view>

namespace vancura::test {

/// A file in the folder that VANCURA_TEST_DATA names. Only tests in a suite whose name ends in
/// "_data" may use it; they are skipped when the variable is not set.
inline std::string data_path(std::string_view relative) {
    const char* const folder = std::getenv("VANCURA_TEST_DATA");
    return (std::filesystem::path{folder == nullptr ? "" : folder} / relative).string();
}

class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::string file(std::string_view name) const { return (path_ / name).string(); }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("vancura-test-" + std::to_string(std::random_device{}()));
};

}  // namespace vancura::test
