cmake_minimum_required(VERSION 3.18...3.30)
project(wordbits LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and Clang comes without the scanner
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

# Where the native engine cannot be built, the NumPy engine is installed with the reason.
macro(fall_back reason)
  message(WARNING "No native engine: ${reason}")
  file(WRITE ${CMAKE_BINARY_DIR}/why_not_native.txt "${reason}")
  install(FILES ${CMAKE_BINARY_DIR}/why_not_native.txt DESTINATION wordbits/engine)
  return()
endmacro()

include(CheckCXXSourceCompiles)
check_cxx_source_compiles([[
  #include <algorithm>
  #include <bit>
  #include <span>
  typedef char Lanes __attribute__((vector_size(16)));
  int main() { int x[2]{}; std::ranges::sort(std::span(x)); return (Lanes{} + 1)[0]; }
]] COMPILER_IS_FIT)
if(NOT COMPILER_IS_FIT)
  fall_back("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} lacks C++20 ranges or the vector types of GCC and Clang")
endif()
find_package(Python 3.11 COMPONENTS Interpreter Development.Module)
if(NOT Python_FOUND)
  fall_back("Python's header files were not found (on Debian, they are in python3-dev)")
endif()
find_package(Threads REQUIRED)

# A static library, because nanobind compiles its own target for size.
set(sources adversary ceilings certifier clashes dispatch dominance families guarantee joint
  losses mean scan scores search shares thinner view walker)
list(TRANSFORM sources REPLACE ".+" "native/\\0.cpp")
add_library(core STATIC ${sources})
set_target_properties(core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9) # half the time
# Fused arithmetic would round differently on Arm, and so change how far a budget goes.
target_compile_options(core PRIVATE -Wall -Wextra -ffp-contract=off)
target_link_libraries(core PUBLIC Threads::Threads)

function(add_kernels name)
  add_library(kernels_${name} OBJECT native/kernels.cpp)
  target_compile_definitions(kernels_${name} PRIVATE KERNELS=${name}_kernels)
  target_compile_options(kernels_${name} PRIVATE -Wall -Wextra ${ARGN})
  target_sources(core PRIVATE $<TARGET_OBJECTS:kernels_${name}>)
endfunction()

add_kernels(portable)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm64")
  add_kernels(avx2 -mavx2)
  add_kernels(avx512 -mavx512f -mavx512bw -mavx512vbmi -mavx512bitalg)
  target_compile_definitions(core PRIVATE WORDBITS_X86)
endif()

find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_native native/bindings.cpp)
target_link_libraries(_native PRIVATE core)
install(TARGETS _native LIBRARY DESTINATION wordbits/engine)
