add_library(vancura_search STATIC
    bench.cpp
    book/book_key.cpp
    book/opening_book.cpp
    control/deepening.cpp
    control/handicap.cpp
    control/main_thread.cpp
    control/mate_main_thread.cpp
    control/score_display.cpp
    control/thread_pool.cpp
    control/time_manager.cpp
    control/vote.cpp
    eval/bare_king.cpp
    eval/known_endings.cpp
    eval/nnue/built_in.cpp
    eval/nnue/network.cpp
    eval/nnue/nnue_evaluator.cpp
    eval/nnue/threat_inputs.cpp
    eval/nnue/threat_rows.cpp
    eval/variant_evaluator.cpp
    mate/mate_solver.cpp
    mate/proof_search.cpp
    ordering/move_picker.cpp
    ordering/see.cpp
    ordering/variant_moves.cpp
    random_opening.cpp
    searcher.cpp
    tablebase/material.cpp
    tablebase/mating_line.cpp
    tablebase/ranking.cpp
    tablebase/tablebase_files.cpp
    tablebase/tablebase_header.cpp
    tablebase/tablebases.cpp
    tree/alpha_beta.cpp
    tree/histories.cpp
    tree/qsearch.cpp
    tree/repetitions.cpp
    tree/tree_search.cpp
    tree/variant_search.cpp
    tt/transposition_table.cpp)
add_library(vancura::search ALIAS vancura_search)
target_include_directories(vancura_search PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(vancura_search PUBLIC vancura::engine
                      PRIVATE $<BUILD_INTERFACE:Boost::headers>)
vancura_embed(vancura_search network ${VANCURA_NETWORK})

if(Fathom_FOUND)
    target_sources(vancura_search PRIVATE tablebase/fathom.cpp)
    target_link_libraries(vancura_search PRIVATE Fathom::Fathom)
    target_compile_definitions(vancura_search PUBLIC $<BUILD_INTERFACE:VANCURA_SYZYGY>)
    if(NOT CMAKE_CROSSCOMPILING)
        set(trial ${CMAKE_CURRENT_BINARY_DIR}/wide_distances)
        file(MAKE_DIRECTORY ${trial})
        try_run(wide_distances_status wide_distances_compiled ${trial}
                ${CMAKE_CURRENT_SOURCE_DIR}/tools/reads_wide_distances.cpp
                LINK_LIBRARIES Fathom::Fathom Threads::Threads ARGS "\"${trial}\"")
        if(wide_distances_compiled AND wide_distances_status EQUAL 0)
            target_compile_definitions(vancura_search PUBLIC
                $<BUILD_INTERFACE:VANCURA_FATHOM_READS_WIDE_DISTANCES>)
        endif()
    endif()
else()
    target_sources(vancura_search PRIVATE tablebase/fathom_absent.cpp)
endif()
