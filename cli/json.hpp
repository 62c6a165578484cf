// `--json` output: one object a line.
#pragma once

#include <nlohmann/json.hpp>

#include "console/program.hpp"

namespace vancura::cli {

using Json = nlohmann::ordered_json;

inline void print_json(const Json& object) {
    console::print(object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace vancura::cli
