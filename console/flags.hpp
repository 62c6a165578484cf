// A subcommand's flags. Boost.Program_options does the parsing, behind this one file.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "console/program.hpp"

namespace vancura::console {

/// Each `add` binds a flag to a variable, which keeps its value if the flag is not given.
class Flags {
public:
    struct Help {
        std::string usage;
        std::string description;
        std::string example;
    };

    /// A flag's name without its dashes, what its value is called, and its line of help. An empty
    /// `name` makes it the argument that stands alone.
    struct Spec {
        std::string name;
        std::string value_name;
        std::string help;
    };

    explicit Flags(Help help) : help_{std::move(help)} {}

    void add_switch(std::string name, std::string help, bool& target);
    void add_text(Spec spec, std::optional<std::string>& target);
    /// May be given many times.
    void add_texts(Spec spec, std::vector<std::string>& target);
    void add_fraction(Spec spec, double& target, double min, double max);

    template <class Integer>
    void add_number(Spec spec, Integer& target, std::uint64_t min, std::uint64_t max) {
        spec.help += " (default " + std::to_string(target) + ")";
        add_unsigned(std::move(spec), min, max,
                     [&target](std::uint64_t number) { target = static_cast<Integer>(number); });
    }

    template <class Integer>
    void add_number(const Spec& spec, std::optional<Integer>& target, std::uint64_t min,
                    std::uint64_t max) {
        add_unsigned(spec, min, max,
                     [&target](std::uint64_t number) { target = static_cast<Integer>(number); });
    }

    /// `names` are those of the enum's values, in order.
    template <class Enum>
    void add_choice(Spec spec, Enum& target, std::vector<std::string> names) {
        spec.help += " (default " + names.at(static_cast<std::size_t>(target)) + ")";
        add_index(std::move(spec), std::move(names),
                  [&target](std::size_t index) { target = static_cast<Enum>(index); });
    }

    /// False if `--help` was given and answered. Throws `UsageError`.
    [[nodiscard]] bool parse(Arguments arguments) const;

private:
    enum class Arity : std::uint8_t { none, one, many };

    struct Flag {
        Spec spec;
        Arity arity;
        /// Returns what the value should have been, if it is refused.
        std::function<std::optional<std::string>(const std::string&)> apply;
    };

    void add_unsigned(Spec spec, std::uint64_t min, std::uint64_t max,
                      std::function<void(std::uint64_t)> store);
    void add_index(Spec spec, std::vector<std::string> names,
                   std::function<void(std::size_t)> store);

    Help help_;
    std::vector<Flag> flags_;
};

/// The value of a flag that must be given. Throws `UsageError`.
template <class T>
[[nodiscard]] const T& required(const std::optional<T>& value, const std::string& name) {
    if (!value) throw UsageError{name + " is needed"};
    return *value;
}

}  // namespace vancura::console
