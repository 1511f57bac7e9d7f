add_executable(match match.cpp)
# It only waits for the engines, and at -O3 GCC 12 wrongly warns about joining its strings.
target_compile_options(match PRIVATE -O1)
target_link_libraries(match PRIVATE test_process ttt_match)

add_executable(train train.cpp)
target_link_libraries(train PRIVATE ttt_ai fmt::fmt)
