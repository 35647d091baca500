// A copy of the sample game that a test may change.
#pragma once

#include "tests/support/scratch.hpp"

#include <ledge/report.hpp>

#include <gmock/gmock.h>

#include <fstream>

namespace ledge::test {

class GameFolder {
public:
    explicit GameFolder(const std::string& example = "meadow") {
        std::filesystem::copy(LEDGE_ROOT "/examples/" + example, scratch_ / "game");
    }

    std::filesystem::path operator/(std::string_view name) const { return scratch_ / "game" / name; }

    void write(std::string_view name, std::string_view text) const {
        std::ofstream(*this / name, std::ios::binary) << text;
    }
    void replace(std::string_view name, std::string_view old_text, std::string_view new_text) const {
        std::string text = read_file(*this / name);
        write(name, text.replace(text.find(old_text), old_text.size(), new_text));
    }
    void apply(const Edit& edit) const {
        write("ledge.toml", edited(read_file(*this / "ledge.toml"), edit, *this / "ledge.toml"));
    }

    MapSources maps() const { return MapSources({.mapping = (*this / "ledge.toml").string()}); }

private:
    Scratch scratch_;
};

} // namespace ledge::test
