// A lock between processes, which the system frees if its holder is killed.
#pragma once

#include <memory>
#include <string>

namespace boost::interprocess {
class file_lock;
}

namespace vancura::train {

/// Keeps Boost.Interprocess's system headers, and their macros, out of other files.
class FileLock {
public:
    /// Makes the file if need be. Throws `FileError`.
    explicit FileLock(const std::string& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    /// Frees the lock.
    ~FileLock();

    void lock();
    [[nodiscard]] bool try_lock();

private:
    std::unique_ptr<boost::interprocess::file_lock> lock_;
};

}  // namespace vancura::train
