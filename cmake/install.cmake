# `cmake --install`, and a Debian package from `cpack`.
include(GNUInstallDirs)
set(assets "${PROJECT_SOURCE_DIR}/assets")

install(TARGETS tictactoe)
file(GLOB catalogues "${assets}/languages/*.po")
set(entry "${PROJECT_BINARY_DIR}/tictactoe.desktop")
add_custom_command(OUTPUT "${entry}" DEPENDS "${assets}/tictactoe.desktop" ${catalogues} VERBATIM
  COMMAND "${MSGFMT}" --desktop "--template=${assets}/tictactoe.desktop" -d "${assets}/languages"
          "--output-file=${entry}")
add_custom_target(desktop_entry DEPENDS "${entry}")
add_dependencies(tictactoe desktop_entry)
install(FILES "${entry}" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${assets}/tictactoe.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

# Not every desktop reads SVG icons, so the game's own rasteriser draws the usual sizes.
if(NOT CMAKE_CROSSCOMPILING AND NOT TTT_SANITIZE)
  add_executable(draw_icon tools/draw_icon.cpp)
  target_link_libraries(draw_icon PRIVATE PkgConfig::SDL2_image PkgConfig::SDL2)
  foreach(size 48 128 256)
    set(icon "${PROJECT_BINARY_DIR}/icon-${size}.png")
    add_custom_command(TARGET draw_icon POST_BUILD BYPRODUCTS "${icon}"
      COMMAND draw_icon "${assets}/tictactoe.svg" ${size} "${icon}" VERBATIM)
    install(FILES "${icon}" RENAME tictactoe.png
      DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/${size}x${size}/apps")
  endforeach()
  add_dependencies(tictactoe draw_icon)
endif()

# Debian wants the manual and the changelog compressed, with no time stamp.
find_program(GZIP gzip)
function(install_compressed file destination)
  get_filename_component(name "${file}" NAME)
  if(GZIP)
    set(packed "${PROJECT_BINARY_DIR}/${name}.gz")
    execute_process(COMMAND "${GZIP}" -9nc "${file}" OUTPUT_FILE "${packed}")
    set(file "${packed}")
  endif()
  install(FILES "${file}" DESTINATION "${destination}")
endfunction()
install_compressed("${assets}/tictactoe.6" "${CMAKE_INSTALL_MANDIR}/man6")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${assets}/tictactoe.6")

set(TTT_MAINTAINER "Tic-Tac-Toe maintainers <maintainers@tictactoe.invalid>"
    CACHE STRING "Who made the package; the default address reaches nobody")
string(TIMESTAMP today "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${PROJECT_BINARY_DIR}/package/changelog" "tictactoe (${PROJECT_VERSION}) unstable; urgency=medium

  * Built from the source tree, whose git log holds the history.

 -- ${TTT_MAINTAINER}  ${today}
")
install_compressed("${PROJECT_BINARY_DIR}/package/changelog" "${CMAKE_INSTALL_DOCDIR}")

install(FILES "${assets}/copyright" DESTINATION "${CMAKE_INSTALL_DOCDIR}")
foreach(licence IN LISTS font_licences)
  string(REGEX MATCH "^([^=]+)=(.+)$" _ "${licence}")
  set(file "${CMAKE_MATCH_2}")
  string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" name)
  if(EXISTS "${file}" AND NOT file MATCHES common-licenses)
    install(FILES "${file}" DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME ${name}-licence)
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${TTT_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three in a row, four ways, with a coach that says why")
set(CPACK_PACKAGE_DESCRIPTION "Classic, misere, vanishing and Ultimate tic-tac-toe for one or two players,
by mouse, numpad or gamepad, or in a terminal. Hints and a review of each
game explain why a move wins or loses.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the section "games" for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libcurl4 | libcurl4t64")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, libgles2, speech-dispatcher")
include(CPack)
