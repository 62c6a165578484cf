add_library(vancura_train STATIC
    data/examples.cpp
    data/file_lock.cpp
    data/game_file.cpp
    data/scored_pgn.cpp
    datagen/game_loop.cpp
    datagen/natural_opening.cpp
    datagen/play_games.cpp
    datagen/self_player.cpp
    hce/hand_set_weights.cpp
    hce/hce_evaluator.cpp
    hce/texel_tuner.cpp
    hce/traced_examples.cpp
    hce/weights_file.cpp
    learner/averaged_pass.cpp
    learner/game_folder.cpp
    learner/learner.cpp
    learner/learner_state.cpp
    learner/replay_window.cpp
    nnue/batch_gradient.cpp
    nnue/distillation.cpp
    nnue/float_network.cpp
    nnue/loss_report.cpp
    nnue/optimiser.cpp
    nnue/output_settling.cpp
    nnue/trainer.cpp
    spsa/pair_player.cpp
    spsa/spsa.cpp
    spsa/spsa_file.cpp
    wdl/win_model_fit.cpp)
target_link_libraries(vancura_train PUBLIC vancura::search PRIVATE Boost::headers)
# Boost.Interprocess brings the system's headers, and their macros, with it.
set_source_files_properties(data/file_lock.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What the trainer's loops need in order to become vector code.
if(NOT MSVC)
    target_compile_options(vancura_train PRIVATE -fno-math-errno -fno-trapping-math
        $<$<CXX_COMPILER_ID:GNU>:-ftree-slp-vectorize -fno-loop-unroll-and-jam>
        $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mprefer-vector-width=512>)
endif()

add_executable(vancura-train
    commands/commands.cpp
    commands/games_command.cpp
    commands/import_command.cpp
    commands/learn_command.cpp
    commands/network_command.cpp
    commands/selfplay_command.cpp
    commands/spsa_command.cpp
    commands/tune_command.cpp
    commands/wdl_command.cpp
    main.cpp)
target_link_libraries(vancura-train PRIVATE vancura_train vancura_console)
