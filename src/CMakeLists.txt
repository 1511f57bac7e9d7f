# One static library for each folder, linked only to what it may include.
function(ttt_folder name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(ttt_${name} STATIC ${sources})
  target_include_directories(ttt_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(ttt_${name} PUBLIC ${ARGN})
endfunction()

ttt_folder(rules)
ttt_folder(ai ttt_rules)
ttt_folder(text ttt_ai fmt::fmt)
ttt_folder(match ttt_ai fmt::fmt Threads::Threads)
ttt_folder(store ttt_match SQLite::SQLite3 PkgConfig::toml)
ttt_folder(ui PkgConfig::toml)
ttt_folder(scenes ttt_ui ttt_text ttt_match)
ttt_folder(console ttt_store ttt_text)
ttt_folder(gfx ttt_ui PkgConfig::SDL2_ttf PkgConfig::SDL2_image PkgConfig::SDL2 PkgConfig::epoxy)
ttt_folder(platform ttt_ui PkgConfig::SDL2 Threads::Threads)
ttt_folder(app ttt_scenes ttt_console ttt_gfx ttt_platform CLI11::CLI11)
target_include_directories(ttt_platform SYSTEM PRIVATE ${SDL2_mixer_INCLUDE_DIRS})
target_compile_definitions(ttt_platform PRIVATE TTT_MIXER_LIBRARY="${TTT_MIXER_LIBRARY}")
target_compile_definitions(ttt_console PUBLIC TTT_VERSION="${PROJECT_VERSION}")

# Most of the build's time would otherwise go on standard headers and on optimising CLI11.
target_precompile_headers(ttt_scenes PRIVATE <chrono> <functional> <future> <variant> <fmt/core.h>)
set_source_files_properties(app/options.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)

add_executable(tictactoe app/main.cpp)
target_link_libraries(tictactoe PRIVATE ttt_app)

# The font, shaders, sprites and themes are built in, so that the executable runs from anywhere.
set(named_files "font.ttf=${TTT_FONT}")
set(files "${TTT_FONT}")
foreach(folder assets shaders)
  set(root "${PROJECT_SOURCE_DIR}/${folder}")
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE "${root}"
       "${root}/*.svg" "${root}/*.toml" "${root}/*.vert" "${root}/*.frag")
  foreach(name IN LISTS names)
    list(APPEND named_files "${name}=${root}/${name}")
    list(APPEND files "${root}/${name}")
  endforeach()
endforeach()
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp")
add_custom_command(OUTPUT "${embedded}"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${named_files}" "-DOUTPUT=${embedded}"
          -P "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  DEPENDS ${files} "${PROJECT_SOURCE_DIR}/cmake/embed.cmake"
  COMMENT "Embedding assets" VERBATIM)
target_sources(ttt_ui PRIVATE "${embedded}")
set_source_files_properties("${embedded}" PROPERTIES COMPILE_OPTIONS -w)
