# What is measured is fully optimised; the measuring need not be.
add_compile_options(-O1)

add_executable(floor floor.cpp)
target_link_libraries(floor PRIVATE PkgConfig::SDL2 PkgConfig::epoxy)

file(GLOB sources CONFIGURE_DEPENDS bench*.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE test_desktop)
target_compile_definitions(bench PRIVATE TTT_FLOOR="$<TARGET_FILE:floor>")
add_dependencies(bench floor)

add_executable(search_speed search_speed.cpp)
target_link_libraries(search_speed PRIVATE ttt_ai)
