// One tag pair as text: `[Name "value"]`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vancura {

/// `text` begins with `[`. If a pair stands there, takes it off, fills `value`, and gives the name.
[[nodiscard]] std::optional<std::string_view> take_tag_pair(std::string_view& text,
                                                            std::string& value);

/// A line of its own, whatever `name` and `value` hold.
void append_tag_pair(std::string& text, std::string_view name, std::string_view value);

}  // namespace vancura
