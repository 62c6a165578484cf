add_executable(vancura
    bench_command.cpp
    main.cpp
    perft/against.cpp
    perft/count.cpp
    perft/suite.cpp
    perft_command.cpp
    pgn_command.cpp
    play_command.cpp
    spsa_command.cpp)
target_link_libraries(vancura PRIVATE vancura_play)
