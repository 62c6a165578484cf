// The report as one page. All of its code is in the header and each game is a line after that, so
// the page is whole however many games it has so far.
#pragma once

#include <string>
#include <string_view>

namespace vancura::analysis {

[[nodiscard]] std::string page_header();
/// A line of JSON, or the beginning of one, as the page holds it.
[[nodiscard]] std::string page_record(std::string_view json);

}  // namespace vancura::analysis
