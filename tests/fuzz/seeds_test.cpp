#include <doctest/doctest.h>

#include "tests/fuzz/targets.hpp"

namespace vancura::test {

TEST_SUITE_BEGIN("fuzz");

TEST_CASE("each fuzz target keeps its promises on its seeds, whole and cut off") {
    constexpr std::size_t cuts = 40;
    for (const fuzz::Target& target : fuzz::all_targets()) {
        for (const std::string& seed : target.seeds) {
            for (std::size_t cut = 0; cut <= cuts; ++cut) {
                const std::string input = seed.substr(0, seed.size() * cut / cuts);
                INFO(std::string{target.name}, ": ", quote(input));
                CHECK_NOTHROW(target.run(input));
            }
        }
    }
}

TEST_SUITE_END();

}  // namespace vancura::test
