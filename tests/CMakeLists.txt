find_package(doctest 2.4.9 REQUIRED)
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# The tests' own code is quicker to compile plainly than it is slower to run.
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
add_compile_definitions(DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)

add_library(fuzz_targets STATIC fuzz/file_targets.cpp fuzz/text_targets.cpp
            fuzz/variant_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC vancura_play vancura_train)
if(VANCURA_SERVER)
    target_sources(fuzz_targets PRIVATE fuzz/server_targets.cpp)
    target_link_libraries(fuzz_targets PUBLIC vancura_server)
    target_compile_definitions(fuzz_targets PUBLIC VANCURA_SERVER)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(vancura-fuzz EXCLUDE_FROM_ALL fuzz/fuzzer.cpp)
    target_link_libraries(vancura-fuzz PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

add_executable(vancura-public-tests engine/public_queries_test.cpp promises/public_headers_test.cpp)
target_link_libraries(vancura-public-tests PRIVATE vancura::engine vancura::search test_main)
add_test(NAME public_headers COMMAND vancura-public-tests)

add_executable(vancura-tests
    analysis/annotation_test.cpp
    analysis/batch_test.cpp
    analysis/in_order_test.cpp
    analysis/review_test.cpp
    analysis/speed_ratio_test.cpp
    analysis/stored_text_test.cpp
    analysis/verdict_test.cpp
    engine/epd_file_test.cpp
    engine/fen_test.cpp
    engine/game_properties_test.cpp
    engine/game_test.cpp
    engine/move_text_test.cpp
    engine/perft_test.cpp
    engine/pgn_forms_test.cpp
    engine/pgn_test.cpp
    engine/properties_test.cpp
    engine/rules_test.cpp
    engine/text_properties_test.cpp
    engine/variant_file_test.cpp
    engine/variant_rules_test.cpp
    fuzz/seeds_test.cpp
    play/saved_games_test.cpp
    play/view_test.cpp
    search/book_test.cpp
    search/evaluation_test.cpp
    search/handicap_test.cpp
    search/hints_test.cpp
    search/known_endings_test.cpp
    search/mate_solver_test.cpp
    search/nnue_test.cpp
    search/ordering_test.cpp
    search/searcher_test.cpp
    search/threat_inputs_test.cpp
    search/time_manager_test.cpp
    search/tree_test.cpp
    search/tt_test.cpp
    search/variant_search_test.cpp
    support_library/bytes_test.cpp
    support_library/files_test.cpp
    support_library/line_reader_test.cpp
    support_library/text_test.cpp
    support_library/threads_test.cpp
    train/fitting_test.cpp
    train/game_file_test.cpp
    train/learner_test.cpp
    train/network_training_test.cpp
    train/scored_pgn_test.cpp
    train/spsa_test.cpp
    uci/child_process_test.cpp
    uci/command_line_test.cpp
    uci/info_reader_test.cpp
    uci/session_test.cpp)
target_link_libraries(vancura-tests PRIVATE fuzz_targets test_main)

foreach(suite support engine search uci analysis play train fuzz)
    add_test(NAME ${suite} COMMAND vancura-tests --test-suite=${suite})
endforeach()

function(add_data_test suite program)
    add_test(NAME ${suite} COMMAND ${CMAKE_COMMAND} -DTESTS=$<TARGET_FILE:${program}>
             -DSUITE=${suite} -P ${CMAKE_CURRENT_SOURCE_DIR}/run_with_data.cmake)
    set_tests_properties(${suite} PROPERTIES SKIP_REGULAR_EXPRESSION "VANCURA_TEST_DATA is not set")
endfunction()
add_data_test(engine_data vancura-tests)
add_data_test(search_data vancura-tests)

# Programs of their own, so that scripts/races has little to build.
add_executable(vancura-thread-tests
    play/computer_player_test.cpp play/match_test.cpp threads/threads_test.cpp)
target_link_libraries(vancura-thread-tests PRIVATE vancura_play test_main)
add_test(NAME threads COMMAND vancura-thread-tests)
if(Fathom_FOUND)
    add_executable(vancura-tablebase-tests search/tablebase_files_test.cpp search/tablebase_test.cpp)
    target_link_libraries(vancura-tablebase-tests PRIVATE vancura::search test_main)
    add_data_test(tablebase_data vancura-tablebase-tests)
endif()

set(server_scripts)
if(VANCURA_SERVER)
    add_executable(vancura-server-tests
        server/arbiter_test.cpp server/fields_test.cpp server/glicko_test.cpp server/watch_test.cpp)
    target_link_libraries(vancura-server-tests PRIVATE vancura_server test_main)
    add_test(NAME server COMMAND vancura-server-tests)
    set(server_scripts server/test_api.py server/test_play.py server/test_guards.py
        server/test_operation.py server/test_fairness.py server/test_stores.py
        server/test_cluster.py)
endif()

if(VANCURA_TUNING)
    set(tuning_scripts cli/test_spsa.py)
endif()

foreach(script test_layers.py cli/test_signature.py cli/test_vancura.py cli/test_against.py
               cli/test_other_engines.py cli/test_outputs.py
               cli/test_orphans.py cli/test_other_cpus.py
               cli/test_analysis.py cli/test_games.py cli/test_season.py cli/test_train.py
               cli/test_encodings.py cli/test_learn.py cli/test_bench.py cli/test_variants.py
               cli/test_adapter.py cli/test_durability.py cli/test_limits.py cli/test_promises.py
               ${server_scripts} ${tuning_scripts})
    get_filename_component(name ${script} NAME_WE)
    get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR}/${script} DIRECTORY)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${name}
             WORKING_DIRECTORY ${folder})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
                         "VANCURA_BUILD=${PROJECT_BINARY_DIR};VANCURA_SANITIZE=${VANCURA_SANITIZE}")
endforeach()
