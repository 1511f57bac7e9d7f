add_executable(match match.cpp)
target_link_libraries(match PRIVATE test_process ttt_match)

add_executable(train train.cpp train_games.cpp train_student.cpp)
target_link_libraries(train PRIVATE ttt_ai fmt::fmt)

add_executable(ladder ladder.cpp)
target_link_libraries(ladder PRIVATE ttt_match)

add_executable(miner miner.cpp miner_proof.cpp)
target_link_libraries(miner PRIVATE ttt_learn)
