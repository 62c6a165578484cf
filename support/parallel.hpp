// Sharing independent pieces of work among threads.
#pragma once

#include <cstddef>
#include <functional>
#include <span>

namespace vancura {

inline constexpr int max_threads = 1024;

/// The number of hardware threads; at least 1.
[[nodiscard]] int available_cores();

/// Calls `work(index)` once for each index below `count`, on up to `threads` threads of which the
/// caller's is one. The first exception ends the handing out of work and is rethrown.
void parallel_for(std::size_t count, int threads, const std::function<void(std::size_t)>& work);

/// The part numbered `index` when `items` are cut into `parts` of nearly equal size.
template <typename Item>
[[nodiscard]] std::span<Item> part_of(std::span<Item> items, std::size_t index, std::size_t parts) {
    const std::size_t begin = items.size() * index / parts;
    const std::size_t end = items.size() * (index + 1) / parts;
    return items.subspan(begin, end - begin);
}

}  // namespace vancura
