add_library(vancura_uci STATIC
    client/child_process.cpp
    client/client.cpp
    client/info_reader.cpp
    client/perft_client.cpp
    commands.cpp
    engine.cpp
    go_limits.cpp
    info_printer.cpp
    options.cpp
    session.cpp
    settings.cpp)
target_link_libraries(vancura_uci PUBLIC vancura::search PRIVATE Boost::filesystem)
# Boost.Process is slow to compile, and seldom needs it again.
set_source_files_properties(client/child_process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
