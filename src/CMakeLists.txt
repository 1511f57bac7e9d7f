# What differs between systems is a file for each, and its name ends in the system's.
if(EMSCRIPTEN)
  set(other_systems "desktop|posix|windows")
elseif(WIN32)
  set(other_systems "posix|web")
else()
  set(other_systems "web|windows")
endif()

# One static library for each folder. Its list is all that it may include, which a test enforces.
function(ttt_folder name)
  cmake_parse_arguments(PARSE_ARGV 1 folder "" "" "USES;LIBRARIES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.?pp")
  list(FILTER sources EXCLUDE REGEX "/main(_web)?\\.cpp$|_(${other_systems})\\.cpp$")
  list(TRANSFORM folder_USES PREPEND ttt_)
  add_library(ttt_${name} STATIC ${sources})
  set_target_properties(ttt_${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_include_directories(ttt_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(ttt_${name} PUBLIC ${folder_USES} ${folder_LIBRARIES})
endfunction()

ttt_folder(base LIBRARIES Threads::Threads Boost::locale PkgConfig::utf8proc)
ttt_folder(rules USES base)
ttt_folder(ai USES base rules)
ttt_folder(coach USES base rules ai)
ttt_folder(settings USES base rules ai)
ttt_folder(referee USES base rules ai)
ttt_folder(room USES base rules referee LIBRARIES nlohmann_json::nlohmann_json qr_encoder)
ttt_folder(match USES base rules ai coach settings referee room LIBRARIES fmt::fmt)
ttt_folder(learn USES base rules ai coach referee match)
ttt_folder(text USES base rules ai coach settings referee room match learn LIBRARIES Boost::locale)
ttt_folder(format USES base rules settings referee match)
ttt_folder(disk USES base)
ttt_folder(database USES base referee match text format disk LIBRARIES SQLite::SQLite3)
ttt_folder(store USES base rules settings referee room match text format disk database LIBRARIES PkgConfig::toml)
ttt_folder(live USES base rules settings referee room match store LIBRARIES fmt::fmt web_client)
ttt_folder(ui USES base ai settings text LIBRARIES PkgConfig::toml PkgConfig::unibreak)
ttt_folder(art USES base ai room match text ui)
ttt_folder(view USES base settings text ui)
ttt_folder(board USES base rules coach referee match text ui art)
ttt_folder(shell USES base rules ai coach settings referee room match learn text store live ui art view board)
ttt_folder(scenes USES base rules ai coach settings referee room match learn text store live ui art view board shell)
ttt_folder(console USES base rules ai coach settings referee room match learn text store live LIBRARIES fmt::fmt)
ttt_folder(gfx USES base settings ui
  LIBRARIES PkgConfig::SDL2_ttf svg_reader PkgConfig::SDL2 PkgConfig::epoxy)
ttt_folder(audio USES base ai ui LIBRARIES PkgConfig::SDL2_mixer PkgConfig::SDL2)
ttt_folder(platform USES base settings ui LIBRARIES PkgConfig::SDL2)
ttt_folder(app USES base rules coach settings referee room match learn text store live ui shell scenes console gfx audio platform
  LIBRARIES CLI11::CLI11 PkgConfig::SDL2)
if(has_server_libraries)
  ttt_folder(server USES base rules referee room format disk database LIBRARIES PkgConfig::server)
  ttt_folder(http USES base room disk server LIBRARIES CLI11::CLI11)
  target_compile_definitions(ttt_http PUBLIC TTT_VERSION="${PROJECT_VERSION}"
    BOOST_BEAST_USE_STD_STRING_VIEW BOOST_ASIO_DISABLE_BOOST_DATE_TIME)
endif()
if(UNIX AND NOT EMSCRIPTEN)
  target_link_libraries(ttt_gfx PRIVATE PkgConfig::fontconfig)
  target_link_libraries(ttt_platform PRIVATE PkgConfig::speechd)
endif()
if(x11_FOUND)
  target_link_libraries(ttt_platform PRIVATE PkgConfig::x11)
  set_source_files_properties(platform/window/window_manager_none.cpp PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(platform/window/window_manager_x11.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
target_compile_definitions(ttt_live PRIVATE TTT_SERVER="${TTT_SERVER}")
target_compile_definitions(ttt_console PUBLIC TTT_VERSION="${PROJECT_VERSION}")

# No time is spent in these, so they are built small, which is also sooner loaded and compiled.
foreach(folder IN ITEMS settings referee match learn text disk database store live view shell scenes console platform app)
  target_compile_options(ttt_${folder} PRIVATE $<$<CONFIG:Release>:-Os>)
endforeach()

# The search's tests take most of a sanitized run, and a third less when it is optimised.
if(TTT_SANITIZE)
  target_compile_options(ttt_ai PRIVATE -O2)
endif()

# The scenes are changed most often, so they are in a few units and not one.
set_target_properties(ttt_scenes PROPERTIES UNITY_BUILD_BATCH_SIZE 7)
target_precompile_headers(ttt_scenes PRIVATE scenes/scenes.hpp)
# Optimising CLI11 would take longer than any folder does.
set_source_files_properties(app/options.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-Og>)
# These bring in macros with everyday names, such as `None` and `near`.
file(GLOB_RECURSE system_sources *_windows.cpp *_x11.cpp)
set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Fonts, languages, shaders, sprites and themes are built in, so that the game runs from anywhere.
include(../cmake/languages.cmake)
set(named_files "font.ttf=${TTT_FONT}" "fallback.ttf=${TTT_FALLBACK_FONT}" "names.ttf=${names_font}")
set(files "${TTT_FONT}" "${TTT_FALLBACK_FONT}" "${names_font}" ${language_files})
# A browser fetches only the language that it needs.
if(NOT EMSCRIPTEN)
  foreach(file IN LISTS language_files)
    get_filename_component(name "${file}" NAME)
    list(APPEND named_files "languages/${name}=${file}")
  endforeach()
endif()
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
