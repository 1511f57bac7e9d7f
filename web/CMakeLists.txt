# The browser version: three programs, and the folder of static files that they are published in.

# All else is built for size.
foreach(folder IN ITEMS rules ai coach)
  target_compile_options(ttt_${folder} PRIVATE -O3)
endforeach()
foreach(folder IN ITEMS settings room match learn text format disk database store live shell scenes platform app)
  target_compile_options(ttt_${folder} PRIVATE -Oz)
endforeach()
set_property(SOURCE ../src/app/options.cpp TARGET_DIRECTORY ttt_app PROPERTY COMPILE_OPTIONS -Oz)

# WebKit cannot interpret a function with vectors, whose first call then waits for a compiler that may
# be busy for many seconds. So only these have any, and the worker calls them as it starts.
set_source_files_properties(../src/ai/network_kernels.cpp TARGET_DIRECTORY ttt_ai
  PROPERTIES COMPILE_OPTIONS -msimd128 SKIP_UNITY_BUILD_INCLUSION ON)

add_link_options(-lembind -sEXPORT_ES6 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0)

add_executable(game ../src/app/main_web.cpp)
target_link_libraries(game PRIVATE ttt_app)
target_link_options(game PRIVATE -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sGL_ENABLE_GET_PROC_ADDRESS -sEXPORTED_RUNTIME_METHODS=callMain,FS -sINVOKE_RUN=0 -Oz)

add_executable(jobs ../src/coach/main_web.cpp)
target_link_libraries(jobs PRIVATE ttt_coach)
target_link_options(jobs PRIVATE -sENVIRONMENT=worker -sFILESYSTEM=0 --no-entry -O3)

add_executable(database ../src/database/main_web.cpp)
target_link_libraries(database PRIVATE ttt_database)
target_link_options(database PRIVATE -sENVIRONMENT=web --no-entry -Oz)

add_executable(search_speed EXCLUDE_FROM_ALL ../bench/search_speed.cpp)
target_link_libraries(search_speed PRIVATE ttt_ai)
target_link_options(search_speed PRIVATE -sENVIRONMENT=web -O3)

include(../cmake/licences.cmake)
set(runtime "${EMSCRIPTEN_ROOT_PATH}/system/lib")
set(runtime_licences "Emscripten=${EMSCRIPTEN_ROOT_PATH}/LICENSE"
    "musl=${runtime}/libc/musl/COPYRIGHT" "libc++=${runtime}/libcxx/LICENSE.TXT")
if(NOT EXISTS "${runtime}/libcxx/LICENSE.TXT")
  # Debian's package has them all in one file.
  set(runtime_licences "Emscripten, musl and libc++=/usr/share/doc/emscripten/copyright")
endif()
write_licences("${PROJECT_BINARY_DIR}/licences.txt" ${runtime_licences})

set(site "${PROJECT_SOURCE_DIR}/build/web")
add_custom_target(site
  COMMAND "${CMAKE_COMMAND}" "-DPROGRAMS=${PROJECT_BINARY_DIR}" "-DSITE=${site}"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/site.cmake"
  DEPENDS game jobs database COMMENT "Writing ${site}" VERBATIM)
