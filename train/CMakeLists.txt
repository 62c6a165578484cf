add_library(vancura_train STATIC
    data/examples.cpp
    data/game_file.cpp
    hand/hand_set_weights.cpp
    hand/traced_examples.cpp
    hand/tuner.cpp
    hand/weights_file.cpp
    selfplay/self_player.cpp
    win_model_fit.cpp)
target_link_libraries(vancura_train PUBLIC vancura::search)

add_executable(vancura-train
    commands/commands.cpp
    commands/games_command.cpp
    commands/selfplay_command.cpp
    commands/tune_command.cpp
    commands/wdl_command.cpp
    main.cpp)
target_link_libraries(vancura-train PRIVATE vancura_train vancura_console)
