# Tests compile much sooner this way; what they test and measure is still fully optimised.
add_compile_options(-O1)

if(WIN32)
  set(other_system posix)
else()
  set(other_system windows)
endif()

add_library(test_process STATIC support/process.cpp $<$<BOOL:${UNIX}>:support/process_posix.cpp>)
target_include_directories(test_process PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

add_library(test_support STATIC support/stage.cpp support/claims.cpp support/verdicts.cpp)
target_link_libraries(test_support PUBLIC test_process ttt_app)
target_compile_definitions(test_support PUBLIC TTT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
if(has_server_libraries)
  target_sources(test_support PRIVATE support/room_server.cpp)
  target_link_libraries(test_support PUBLIC ttt_server)
endif()

# Two catalogues: every message made long, and a few with Polish's three plural forms.

set(template "${PROJECT_SOURCE_DIR}/assets/languages/tictactoe.pot")
add_custom_command(OUTPUT pseudo.mo DEPENDS "${template}" support/pseudo-language VERBATIM
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/support/pseudo-language" "${template}" pseudo.mo)
add_custom_command(OUTPUT plurals.mo DEPENDS fixtures/plurals.po VERBATIM
  COMMAND "${MSGFMT}" --output=plurals.mo "${CMAKE_CURRENT_SOURCE_DIR}/fixtures/plurals.po")
add_custom_target(catalogues DEPENDS pseudo.mo plurals.mo)
target_compile_definitions(test_support PUBLIC TTT_CATALOGUE_DIR="${CMAKE_CURRENT_BINARY_DIR}")

add_library(catch_main STATIC support/catch_main.cpp)
# It is all Catch2's own code, and would take over a minute to compile with sanitizers.
target_compile_options(catch_main PRIVATE -O0 -fno-sanitize=all)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_link_libraries(catch_main PUBLIC Catch2::Catch2WithMain)
else()
  target_link_libraries(catch_main PUBLIC Catch2::Catch2)
endif()

# Everything that needs no window. Each file is a test of its own, so none can be left out.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(FILTER sources EXCLUDE REGEX "^e2e/|_${other_system}_test")
if(NOT has_server_libraries)
  list(FILTER sources EXCLUDE REGEX "^(server|live)/")
endif()
if(TTT_SANITIZE STREQUAL "thread")
  list(FILTER sources INCLUDE REGEX "threads_test|^console/")
endif()
add_executable(unit_tests ${sources})
add_dependencies(unit_tests catalogues)
target_link_libraries(unit_tests PRIVATE test_support catch_main)
target_precompile_headers(unit_tests PRIVATE support/catch.hpp support/stage.hpp)
set_target_properties(unit_tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  if(NOT source MATCHES "_windows_test")
    cmake_path(GET source PARENT_PATH folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endif()
endforeach()

# Every header in one unit: two types of one name, which the linker would mix up, do not compile.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/src" ../src/*.hpp)
list(FILTER headers EXCLUDE REGEX "^http/|_(web|windows)\\.hpp$")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
target_sources(unit_tests PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp")

# The slow tests repeat what the others walk through, and would take minutes when sanitized.
if(TTT_SANITIZE)
  set(filter "~[slow]")
endif()
function(add_tests_of executable sources)
  foreach(source IN LISTS sources)
    get_filename_component(stem "${source}" NAME_WE)
    string(REGEX REPLACE "_test\\.cpp$" "" name "${source}")
    add_test(NAME ${name} COMMAND ${executable} --filenames-as-tags "[#${stem}]~[.]${filter}")
    # Catch2 2 counts a filter that matches nothing as a pass.
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "No tests ran" ${ARGN})
  endforeach()
endfunction()
# The scenes save every move, and on a disk would spend most of their time waiting for it.
if(IS_DIRECTORY /dev/shm)
  set(in_memory ENVIRONMENT TMPDIR=/dev/shm)
endif()
add_tests_of(unit_tests "${sources}" ${in_memory})

# windows/run tries the real executable.
if(WIN32)
  target_link_libraries(unit_tests PRIVATE resources)
  # MinGW's GCC 12 raises both falsely inside std::string.
  target_compile_options(unit_tests PRIVATE -Wno-array-bounds -Wno-stringop-overflow)
  return()
endif()

# Always compiled, so that they cannot rot, but linked only where libFuzzer is.
add_custom_target(fuzz)
foreach(name moves code engine terminal settings api)
  if(TTT_SANITIZE MATCHES "fuzzer")
    add_executable(fuzz_${name} fuzz/fuzz_${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT fuzz/fuzz_${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE ttt_console test_process)
  add_dependencies(fuzz fuzz_${name})
endforeach()
target_link_libraries(fuzz_api PRIVATE test_support)

if(TTT_SANITIZE)
  return()
endif()

# The real executable on a desktop of its own.
add_library(probe MODULE support/probe.cpp)
target_link_libraries(probe PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})

add_library(test_desktop STATIC support/desktop.cpp support/running_game.cpp support/frame_meter.cpp
  support/running_server.cpp support/wire.cpp)
target_link_libraries(test_desktop PUBLIC test_support PkgConfig::X11)
target_compile_definitions(test_desktop PUBLIC TTT_EXECUTABLE="$<TARGET_FILE:tictactoe>"
  TTT_SERVER_EXECUTABLE="$<TARGET_FILE:tictactoe-server>"
  TTT_PROBE="$<TARGET_FILE:probe>" TTT_CACHE_DIR="${PROJECT_BINARY_DIR}/cache")
add_dependencies(test_desktop tictactoe tictactoe-server probe)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" e2e/*_test.cpp)
add_executable(e2e_tests ${sources})
target_link_libraries(e2e_tests PRIVATE test_desktop catch_main)
add_tests_of(e2e_tests "${sources}" RUN_SERIAL ON)
