# Sets TRANSLATIONS to JSON: for each language, the sentences that the page says by itself, before the
# game has loaded or in its stead. A catalogue quotes its text as JSON does.
set(catalogues "${CMAKE_CURRENT_LIST_DIR}/../assets/languages")
file(STRINGS "${catalogues}/LINGUAS" locales REGEX "^[a-z]")
set(TRANSLATIONS "")
foreach(locale IN LISTS locales)
  execute_process(COMMAND msggrep --no-wrap "--location=web/page/*" "${catalogues}/${locale}.po"
                  OUTPUT_VARIABLE entries COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "\nmsgid \"[^\n]+\"\nmsgstr \"[^\n]+\"" pairs "${entries}")
  list(TRANSFORM pairs REPLACE "\nmsgid (.+)\nmsgstr " "\\1:")
  list(JOIN pairs "," pairs)
  string(REPLACE _ - tag ${locale})
  list(APPEND TRANSLATIONS "\"${tag}\":{${pairs}}")
endforeach()
list(JOIN TRANSLATIONS "," TRANSLATIONS)
set(TRANSLATIONS "{${TRANSLATIONS}}")
