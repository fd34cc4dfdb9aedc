#include "dispatch.hpp"

#include <stdexcept>

#ifdef WORDBITS_X86
#include "processor.hpp"
#endif

namespace wordbits {

extern const Kernels portable_kernels, avx2_kernels, avx512_kernels;

namespace {

std::vector<std::pair<std::string, const Kernels*>> supported() {
  std::vector<std::pair<std::string, const Kernels*>> found;
#ifdef WORDBITS_X86
  static const Processor processor = this_processor();
  if (processor.avx512) found.emplace_back("avx512", &avx512_kernels);
  if (processor.avx2) found.emplace_back("avx2", &avx2_kernels);
#endif
  found.emplace_back("portable", &portable_kernels);
  return found;
}

}  // namespace

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (auto& [name, kernels] : supported()) names.push_back(name);
  return names;
}

const Kernels& kernels_for(const std::string& instruction_set) {
  for (auto& [name, kernels] : supported())
    if (name == instruction_set) return *kernels;
  throw std::invalid_argument("this processor cannot run " + instruction_set);
}

}  // namespace wordbits
