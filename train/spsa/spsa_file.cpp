#include "train/spsa/spsa_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <sstream>

#include "support/files.hpp"
#include "support/line_reader.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"
#include "train/data/file_lock.hpp"

namespace vancura::train {
namespace {

std::optional<SpsaConstant> parse_constant(std::string line) {
    std::ranges::replace(line, ',', ' ');
    std::istringstream fields{line};
    SpsaConstant constant{};
    auto& [name, value, min, max, step, rate] = constant;
    std::string type;
    std::string rest;
    if (!(fields >> name >> type >> value >> min >> max >> step >> rate) || fields >> rest ||
        type != "int") {
        return std::nullopt;
    }
    return constant;
}

std::optional<std::string> fault_in(const SpsaConstant& constant, const SpsaTune& so_far) {
    const auto& [name, value, min, max, step, rate] = constant;
    if (value < min || value > max) return "its value must be from its min to its max";
    if (step <= 0 || step > static_cast<double>(max) - min)
        return "its step must be above 0, and within its range";
    if (rate < 0 || rate > 1) return "its rate must be from 0 to 1";
    if (std::ranges::count(so_far.constants, name, &SpsaConstant::name) > 0)
        return "it is named twice";
    return std::nullopt;
}

}  // namespace

std::string spsa_text(const SpsaTune& tune) {
    std::string text = fmt::format("# {} pairs\n", tune.pairs);
    for (const auto& [name, value, min, max, step, rate] : tune.constants) {
        text += fmt::format("{}, int, {:.4f}, {}, {}, {}, {}\n", name, value, min, max, step, rate);
    }
    return text;
}

SpsaTune parse_spsa(const std::string& text, std::string_view name) {
    SpsaTune tune;
    std::istringstream stream{text};
    LineReader lines{stream};
    while (const std::optional<LineReader::Line> line = lines.next()) {
        const auto error = [&](std::string_view cause) {
            return FileError{fmt::format("{}, line {}: {}", quote_path(name), line->number, cause)};
        };
        const std::string plain = with_plain_punctuation(line->text);
        const auto [fields, comment] = split_at(plain, '#');
        const auto [count, unit] = split_at(trimmed(comment), ' ');
        if (line->number == 1 && unit == "pairs") tune.pairs = parse_unsigned(count).value_or(0);
        if (trimmed(fields).empty()) continue;

        const std::optional<SpsaConstant> constant = parse_constant(std::string{fields});
        if (!constant)
            throw error(quote(fields) + " is not NAME, int, VALUE, MIN, MAX, STEP, RATE");
        if (const auto fault = fault_in(*constant, tune))
            throw error(fmt::format("{} cannot be tuned: {}", quote(constant->name), *fault));
        tune.constants.push_back(*constant);
    }
    if (tune.constants.empty()) throw FileError{quote_path(name) + " names no constant"};
    return tune;
}

SpsaTune update_spsa_file(const std::string& path, const std::function<void(SpsaTune&)>& change) {
    FileLock lock{path + ".lock"};
    lock.lock();
    SpsaTune tune = parse_spsa(read_file(path), path);
    change(tune);
    replace_file(path, spsa_text(tune));
    return tune;
}

}  // namespace vancura::train
