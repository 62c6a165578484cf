add_library(vancura_analysis STATIC
    analyst.cpp)
target_link_libraries(vancura_analysis PUBLIC vancura_uci nlohmann_json::nlohmann_json)
