// What an x86 processor and its system can run. __builtin_cpu_supports would need the compiler's
// own runtime library, which a Windows wheel does not link.
#pragma once

#include <cpuid.h>

namespace wordbits {

struct Processor {
  bool avx2 = false, avx512 = false;  // the latter with BW, VBMI and BITALG
};

inline Processor this_processor() {
  auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  unsigned a, b, c, d, saved;  // the registers that the system saves for a thread
  if (!__get_cpuid(1, &a, &b, &c, &d) || !has(c, bit_OSXSAVE | bit_AVX)) return {};
  __asm__("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
  if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return {};
  return {has(saved, 0x06) && has(b, bit_AVX2), has(saved, 0xe6) &&
                                                    has(b, bit_AVX512F | bit_AVX512BW) &&
                                                    has(c, bit_AVX512VBMI | bit_AVX512BITALG)};
}

}  // namespace wordbits
