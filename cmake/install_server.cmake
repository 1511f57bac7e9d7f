# `cmake --install --component server`, and the server's own Debian package.
set(as_server COMPONENT server EXCLUDE_FROM_ALL)
install(TARGETS tictactoe-server RUNTIME ${as_server})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/build/web/" OPTIONAL ${as_server}
        DESTINATION "${CMAKE_INSTALL_DATADIR}/tictactoe/site")
install(FILES "${assets}/tictactoe-server.service" DESTINATION lib/systemd/system ${as_server})
install(FILES "${PROJECT_SOURCE_DIR}/docs/server.md" "${assets}/copyright" ${as_server}
        DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/tictactoe-server")

file(CONFIGURE OUTPUT CPackServer.cmake @ONLY CONTENT [[
include("@PROJECT_BINARY_DIR@/CPackConfig.cmake")
set(CPACK_INSTALL_CMAKE_PROJECTS "@PROJECT_BINARY_DIR@;tictactoe;server;/")
set(CPACK_PACKAGE_NAME tictactoe-server)
set(CPACK_PACKAGE_DIRECTORY "@PROJECT_BINARY_DIR@")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "tic-tac-toe for browsers, and rooms for live games")
set(CPACK_PACKAGE_DESCRIPTION "Serves the browser version, and keeps the rooms in which two friends play
from one link, in a SQLite file or in Redis.")
set(CPACK_DEBIAN_PACKAGE_SECTION net)
unset(CPACK_DEBIAN_PACKAGE_DEPENDS)
unset(CPACK_DEBIAN_PACKAGE_RECOMMENDS)
]])
