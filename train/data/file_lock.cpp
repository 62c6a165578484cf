#include "train/data/file_lock.hpp"

#include <boost/interprocess/sync/file_lock.hpp>

#include "support/files.hpp"

namespace vancura::train {

FileLock::FileLock(const std::string& path) {
    const std::filesystem::path native = native_path(path);
    if (!std::ofstream{native, std::ios::app}) throw FileError::from_errno("write", path);
    lock_ = std::make_unique<boost::interprocess::file_lock>(native.string().c_str());
}

FileLock::~FileLock() = default;

void FileLock::lock() {
    lock_->lock();
}

bool FileLock::try_lock() {
    return lock_->try_lock();
}

}  // namespace vancura::train
