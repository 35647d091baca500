// Reads the values of a `ledge.toml`, and its tables of roles. Each fault is an InputError with its line.
#pragma once

#include "src/maps/project/toml_file.hpp"

#include <ledge/maps/mapping.hpp>

namespace ledge {

/// An answer such as `roles.Crate = "solid"` is meant for the top of the file, and is often pasted at its end, under
/// whatever table is last.
bool is_pasted(std::string_view key, const toml::node& node, bool is_among_roles = false);

class RuleReader {
public:
    explicit RuleReader(std::filesystem::path file) : file_(std::move(file)) {}

    const std::filesystem::path& file() const { return file_; }
    [[noreturn]] void fail(const toml::node& node, const std::string& message) const;

    /// The spelling in `known` of a key that may be in any case.
    std::string known_key(std::string_view key, const toml::node& node, const std::vector<std::string>& known) const;
    const toml::table& table_of(std::string_view key, const toml::node& node) const;
    double read_number(std::string_view key, const toml::node& node, double low, double high) const;
    bool read_switch(std::string_view key, const toml::node& node) const;

    /// The rules go before any that the mapping has.
    void read_roles(const toml::table& table, Mapping& mapping) const;
    void read_tiles(const toml::table& table, Mapping& mapping) const;

private:
    RoleRule read_rule(std::string_view label, const toml::node& node) const;
    void read_role(const toml::node& node, RoleRule& rule) const;
    void read_property(const std::string& key, const toml::node& node, RoleRule& rule) const;
    std::string read_value(std::string_view key, const toml::node& node) const;
    std::string read_box(const toml::node& node) const;

    std::filesystem::path file_;
};

} // namespace ledge
