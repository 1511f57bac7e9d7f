# Run as a script: writes SITE, the folder to publish. All code goes into a subfolder that is named
# after its contents, so that no cache can mix two releases.
set(web "${CMAKE_CURRENT_LIST_DIR}")
set(icon "${web}/../assets/tictactoe.svg")
file(GLOB modules "${web}/page/*.js")
list(FILTER modules EXCLUDE REGEX "/start\\.js$")
file(GLOB code ${modules} "${web}/worker/thinking.js"
     "${PROGRAMS}/game.js" "${PROGRAMS}/game.wasm" "${PROGRAMS}/jobs.js" "${PROGRAMS}/jobs.wasm")

file(REMOVE_RECURSE "${SITE}")
file(COPY "${web}/manifest.json" "${PROGRAMS}/licences.txt" DESTINATION "${SITE}")
file(COPY_FILE "${icon}" "${SITE}/icon.svg")
foreach(size 192 512)
  execute_process(COMMAND rsvg-convert --width ${size} --output "${SITE}/icon-${size}.png" "${icon}"
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()

file(GLOB beside_the_page "${SITE}/*")
file(GLOB languages "${PROGRAMS}/languages/*")
list(FILTER languages EXCLUDE REGEX "/names\\.ttf$")
set(on_demand "${PROGRAMS}/database.js" "${PROGRAMS}/database.wasm")
include("${web}/translations.cmake")
string(SHA256 sums "${TRANSLATIONS}")
foreach(file IN LISTS code languages on_demand beside_the_page
        ITEMS "${web}/index.html" "${web}/page/start.js" "${web}/worker/service-worker.js")
  file(SHA256 "${file}" sum)
  string(APPEND sums "${sum}")
endforeach()
string(SHA256 sum "${sums}")
string(SUBSTRING "${sum}" 0 12 RELEASE)
file(COPY ${code} DESTINATION "${SITE}/${RELEASE}")

file(GLOB_RECURSE FILES RELATIVE "${SITE}" "${SITE}/*")
configure_file("${web}/worker/service-worker.js" "${SITE}/service-worker.js" @ONLY)

# Not among those files: each is fetched only by those who need it.
file(COPY ${languages} DESTINATION "${SITE}/${RELEASE}/languages")
file(COPY ${on_demand} DESTINATION "${SITE}/${RELEASE}/on-demand")
execute_process(COMMAND rsvg-convert --output "${SITE}/preview.png" "${web}/preview.svg"
                COMMAND_ERROR_IS_FATAL ANY)

# Otherwise each module would be asked for only once the one that imports it had arrived.
list(TRANSFORM modules REPLACE ".*/" "")
list(APPEND modules game.js)
list(TRANSFORM modules REPLACE ".+" "<link rel=\"modulepreload\" href=\"${RELEASE}/\\0\" />")
list(JOIN modules "\n    " MODULE_PRELOADS)
file(READ "${web}/page/start.js" START)
string(CONFIGURE "${START}" START @ONLY)
set(DESCRIPTION "Three in a row, four ways, against a friend or seven rivals, with a coach that says why.")
# Some messengers show a picture only if its address is a whole one.
string(REGEX REPLACE "([^/])$" "\\1/" SITE_URL "$ENV{TTT_SITE_URL}")
configure_file("${web}/index.html" "${SITE}/index.html" @ONLY)
