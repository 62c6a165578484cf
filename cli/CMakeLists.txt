add_executable(vancura
    analyze_command.cpp
    annotate_command.cpp
    batch_command.cpp
    bench_command.cpp
    input.cpp
    main.cpp
    perft/against.cpp
    perft/count.cpp
    perft/suite.cpp
    perft_command.cpp
    pgn_command.cpp
    play_command.cpp
    solve_command.cpp
    spsa_command.cpp)
target_link_libraries(vancura PRIVATE vancura_play)
