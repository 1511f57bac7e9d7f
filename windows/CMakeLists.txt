# The Windows version: the executable's resources, its console launcher, a zip and an installer.
enable_language(RC)

set(drawing "${PROJECT_SOURCE_DIR}/assets/tictactoe.svg")
set(icon "${CMAKE_CURRENT_BINARY_DIR}/tictactoe.ico")
foreach(size 16 24 32 48 64 256)
  add_custom_command(OUTPUT ${size}.png DEPENDS "${drawing}"
    COMMAND rsvg-convert --width ${size} --output ${size}.png "${drawing}" VERBATIM)
  list(APPEND pictures ${size}.png)
endforeach()
add_custom_command(OUTPUT "${icon}" DEPENDS ${pictures}
  COMMAND icotool --create --output "${icon}" ${pictures} VERBATIM)

set(manifest "${CMAKE_CURRENT_SOURCE_DIR}/tictactoe.manifest")
configure_file(tictactoe.rc.in tictactoe.rc @ONLY)
add_library(resources OBJECT tictactoe.rc "${icon}")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/tictactoe.rc"
  PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")

target_link_libraries(ttt_platform PRIVATE sapi)
target_link_libraries(tictactoe PRIVATE resources)
target_link_options(tictactoe PRIVATE -s)
# So that a double click opens no console.
set_target_properties(tictactoe PROPERTIES WIN32_EXECUTABLE ON)

add_executable(launcher launcher_windows.cpp)
target_link_options(launcher PRIVATE -s)
set_target_properties(launcher PROPERTIES OUTPUT_NAME tictactoe SUFFIX .com)

include(../cmake/licences.cmake)
write_licences("${CMAKE_CURRENT_BINARY_DIR}/licences.txt"
  "MinGW-w64=/usr/share/doc/mingw-w64-common/copyright"
  "GCC's runtime=/usr/share/doc/gcc-mingw-w64-base/copyright"
  "NSIS, in the installer=/usr/share/doc/nsis-common/copyright")

set(shipped "$<TARGET_FILE:tictactoe>" "$<TARGET_FILE:launcher>" licences.txt)
set(published "${PROJECT_SOURCE_DIR}/build/windows")
set(stem "${published}/tictactoe-${PROJECT_VERSION}")
add_custom_target(packages
  COMMAND "${CMAKE_COMMAND}" -E rm -rf tictactoe "${published}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory tictactoe "${published}"
  COMMAND "${CMAKE_COMMAND}" -E copy ${shipped} tictactoe
  COMMAND "${CMAKE_COMMAND}" -E copy ${shipped} "${published}"
  COMMAND "${CMAKE_COMMAND}" -E tar cf "${stem}.zip" --format=zip tictactoe
  COMMAND makensis -V2 -WX "-DFILES=${CMAKE_CURRENT_BINARY_DIR}/tictactoe" "-DICON=${icon}"
          "-DOUTPUT=${stem}-setup.exe" -DVERSION=${PROJECT_VERSION}
          "${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi"
  COMMENT "Writing ${published}" VERBATIM)
