// Looks over the tables' files before Fathom does, which prints a fault and leaves the file out.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vancura {

/// The path of a table in these folders whose size no whole table has, as after a broken download.
/// No file is read: on a cold disk, thousands of them would outlast a GUI's patience.
[[nodiscard]] std::optional<std::string> find_incomplete_table(std::string_view folders);

}  // namespace vancura
