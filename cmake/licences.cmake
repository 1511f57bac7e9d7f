# Writes the licences of all that a browser or a Windows build contains into one file.
# Each further argument is NAME=PATH.
function(write_licences output)
  file(GLOB licences "${PROJECT_BINARY_DIR}/libraries/licences/*")
  list(TRANSFORM licences REPLACE "^.*/(.+)$" "\\1=\\0")
  list(APPEND licences ${ARGN} ${font_licences})

  set(notice "Tic-Tac-Toe contains the following, and SQLite, which is in the public domain.
Portions of this software are copyright © The FreeType Project (www.freetype.org).\n")
  foreach(licence IN LISTS licences)
    string(REGEX MATCH "^([^=]+)=(.+)$" _ "${licence}")
    file(READ "${CMAKE_MATCH_2}" text)
    string(APPEND notice "\n\n======== ${CMAKE_MATCH_1} ========\n\n${text}")
  endforeach()
  file(WRITE "${output}" "${notice}")
endfunction()
