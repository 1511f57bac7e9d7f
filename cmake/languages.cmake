# Compiles each catalogue, and cuts the large fonts down to the letters that are used. It sets
# `language_files`, and `names_font`, which has only the languages' own names.
find_program(MSGFMT msgfmt REQUIRED)
find_program(HB_SUBSET hb-subset REQUIRED)
set(catalogues "${PROJECT_SOURCE_DIR}/assets/languages")
set(compiled "${PROJECT_BINARY_DIR}/languages")
file(MAKE_DIRECTORY "${compiled}")

# Latin and Cyrillic come from the other fonts.
function(cut_font font output)
  list(TRANSFORM ARGN PREPEND --text-file= OUTPUT_VARIABLE texts)
  add_custom_command(OUTPUT "${output}" DEPENDS "${font}" ${ARGN} VERBATIM
    COMMAND "${HB_SUBSET}" "${font}" ${texts} --unicodes-=0-4FF --no-hinting
            "--output-file=${output}")
endfunction()

set(own_names "${PROJECT_SOURCE_DIR}/src/settings/language.hpp")
set(names_font "${compiled}/names.ttf")
cut_font("${TTT_CHINESE_FONT}" "${names_font}" "${own_names}")

set(font_of_ja "${TTT_JAPANESE_FONT}")
set(font_of_zh_CN "${TTT_CHINESE_FONT}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${catalogues}/LINGUAS")
file(STRINGS "${catalogues}/LINGUAS" locales REGEX "^[a-z]")
set(language_files "")
foreach(locale IN LISTS locales)
  string(REPLACE _ - tag ${locale})
  set(catalogue "${catalogues}/${locale}.po")
  add_custom_command(OUTPUT "${compiled}/${tag}.mo" DEPENDS "${catalogue}" VERBATIM
    COMMAND "${MSGFMT}" --check-format "--output-file=${compiled}/${tag}.mo" "${catalogue}")
  list(APPEND language_files "${compiled}/${tag}.mo")
  if(font_of_${locale})
    cut_font("${font_of_${locale}}" "${compiled}/${tag}.ttf" "${catalogue}" "${own_names}"
             "${PROJECT_SOURCE_DIR}/src/scenes/friends/letter_keys.cpp")
    list(APPEND language_files "${compiled}/${tag}.ttf")
  endif()
endforeach()
