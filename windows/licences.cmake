# Writes licences.txt: the licence of all that the executables and the installer contain.

# Each is NAME=PATH. Those of the pinned libraries are found by themselves.
file(GLOB licences "${TTT_WINDOWS_LIBRARIES}/licences/*")
list(TRANSFORM licences REPLACE "^.*/(.+)$" "\\1=\\0")
list(APPEND licences
  "fmt=/usr/share/doc/libfmt-dev/copyright"
  "CLI11=/usr/share/doc/libcli11-dev/copyright"
  "toml++=/usr/share/doc/libtomlplusplus-dev/copyright"
  "MinGW-w64=/usr/share/doc/mingw-w64-common/copyright"
  "GCC's runtime=/usr/share/doc/gcc-mingw-w64-base/copyright"
  "NSIS, in the installer=/usr/share/doc/nsis-common/copyright"
  ${font_licences})

set(notice "Tic-Tac-Toe contains the following, and SQLite, which is in the public domain.
Portions of this software are copyright © The FreeType Project (www.freetype.org).\n")
foreach(licence IN LISTS licences)
  string(REGEX MATCH "^([^=]+)=(.+)$" _ "${licence}")
  file(READ "${CMAKE_MATCH_2}" text)
  string(APPEND notice "\n\n======== ${CMAKE_MATCH_1} ========\n\n${text}")
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/licences.txt" "${notice}")
