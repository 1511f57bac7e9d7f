cmake_minimum_required(VERSION 3.22)
project(tictactoe VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Tic-tac-toe with four rule sets and a coach that says why")

option(BUILD_TESTING "Build the tests and benchmarks" OFF)
option(TTT_STRICT "Treat warnings as errors" OFF)
set(TTT_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Nothing reads errno after a square root, and the search takes millions.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -fno-math-errno)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 raises both falsely inside std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  endif()
  if(TTT_STRICT)
    add_compile_options(-Werror)
  endif()
  if(TTT_SANITIZE)
    add_compile_options(-fsanitize=${TTT_SANITIZE} -fno-sanitize-recover=all)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    string(REPLACE "fuzzer-no-link," "" linked "${TTT_SANITIZE}")
    add_link_options(-fsanitize=${linked})
  endif()
endif()

include(third_party/dependencies.cmake)
add_subdirectory(src)
include(cmake/install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  if(NOT TTT_SANITIZE)
    # Built elsewhere than in build/bench, which is the benchmark itself.
    add_subdirectory(bench benchmarks)
    add_subdirectory(tools)
  endif()
endif()
