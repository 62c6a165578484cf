find_package(benchmark REQUIRED)

add_executable(vancura-benchmarks
    engine_benchmarks.cpp
    game_benchmarks.cpp
    search_benchmarks.cpp)
target_link_libraries(vancura-benchmarks PRIVATE vancura::search benchmark::benchmark_main)
