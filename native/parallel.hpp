// Runs one job on several threads.
#pragma once

#include <algorithm>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace wordbits {

// Calls job(0) here and job(1) ... job(threads - 1) on new threads. Rethrows the first exception.
template <class Job>
void in_parallel(int threads, Job job) {
  if (threads <= 1) return job(0);
  std::exception_ptr failure;
  std::mutex mutex;
  auto guarded = [&](auto step) {
    try {
      step();
    } catch (...) {
      std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  guarded([&] {
    for (int i = 1; i < threads; i++) others.emplace_back(guarded, [&job, i] { job(i); });
    job(0);
  });
  for (auto& thread : others) thread.join();
  if (failure) std::rethrow_exception(failure);
}

// Calls job(begin, end) on even slices of 0..count, with fewer threads where starting one would
// cost more than it saves. Each item takes about `steps` simple operations.
template <class Job>
void in_slices(size_t count, size_t steps, int threads, Job job) {
  constexpr size_t STEPS_WORTH_A_THREAD = 400'000;
  size_t slices = std::clamp<size_t>(count * steps / STEPS_WORTH_A_THREAD, 1, std::max(threads, 1));
  in_parallel(int(slices), [&](size_t i) { job(count * i / slices, count * (i + 1) / slices); });
}

}  // namespace wordbits
