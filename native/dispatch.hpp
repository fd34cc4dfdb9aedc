// Chooses the kernels at run time.
#pragma once

#include <string>
#include <vector>

#include "kernels.hpp"

namespace wordbits {

// Those that this processor can run, fastest first.
std::vector<std::string> instruction_sets();

// Throws std::invalid_argument for a name that instruction_sets() does not list.
const Kernels& kernels_for(const std::string& instruction_set);

}  // namespace wordbits
