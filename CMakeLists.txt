cmake_minimum_required(VERSION 3.18...3.30)
project(wordbits LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none, and Clang comes without the scanner
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
find_package(Threads REQUIRED)

# A static library, because nanobind compiles its own target for size.
set(sources ceilings dispatch dominance families guarantee losses mean scores search view walker)
list(TRANSFORM sources REPLACE ".+" "native/\\0.cpp")
add_library(core STATIC ${sources})
target_compile_options(core PRIVATE -Wall -Wextra)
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

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_native native/bindings.cpp)
target_link_libraries(_native PRIVATE core)
install(TARGETS _native LIBRARY DESTINATION wordbits/engine)
