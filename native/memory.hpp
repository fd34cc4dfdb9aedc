// Large zeroed arrays.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace wordbits {

// Aligned to a cache line, and on huge pages where there are any: the search reads at random.
template <class T>
class ZeroedArray {
 public:
  explicit ZeroedArray(size_t count = 0) {
    constexpr size_t HUGE_PAGE = 2 << 20;
    const size_t bytes = count * sizeof(T), alignment = bytes >= 2 * HUGE_PAGE ? HUGE_PAGE : 64;
    memory_.reset(std::calloc(bytes + alignment, 1));
    if (!memory_) throw std::bad_alloc();
    data_ = (T*)((uintptr_t(memory_.get()) + alignment - 1) / alignment * alignment);
#ifdef __linux__
    if (alignment == HUGE_PAGE) madvise(data_, bytes, MADV_HUGEPAGE);
#endif
  }

  T* data() const { return data_; }

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };
  std::unique_ptr<void, Free> memory_;
  T* data_;
};

}  // namespace wordbits
