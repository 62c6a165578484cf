add_library(vancura_analysis STATIC
    analyst.cpp
    perft/comparison.cpp
    perft/difference_report.cpp
    perft/move_rules.cpp
    perft/trail.cpp)
target_link_libraries(vancura_analysis PUBLIC vancura_uci nlohmann_json::nlohmann_json)
