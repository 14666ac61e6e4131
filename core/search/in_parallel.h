#pragma once

#include <algorithm>
#include <atomic>
#include <functional>
#include <thread>
#include <vector>

namespace stackwell {

/// Calls `work` with each index below `count`, on every core, until it returns false.
inline void inParallel(std::size_t count, const std::function<bool(std::size_t)>& work)
{
    std::atomic<std::size_t> next = 0;
    std::vector<std::thread> threads;
    while (threads.size() < std::max(1U, std::thread::hardware_concurrency())) {
        threads.emplace_back([&] {
            for (std::size_t i = next++; i < count && work(i);)
                i = next++;
        });
    }
    std::ranges::for_each(threads, &std::thread::join);
}

} // namespace stackwell
