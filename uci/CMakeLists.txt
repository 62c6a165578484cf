add_library(vancura_uci STATIC
    commands.cpp
    engine.cpp
    go_limits.cpp
    info_printer.cpp
    options.cpp
    session.cpp
    settings.cpp)
target_link_libraries(vancura_uci PUBLIC vancura::search)
