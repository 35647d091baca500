#include "hosts/cli/console.hpp"

#include <fmt/format.h>

namespace ledge {

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fflush(stdout);
}

void finish_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw std::runtime_error("standard output: cannot be written");
}

void print_error(std::string_view message) { fmt::print(stderr, "ledge: {}\n", one_line(std::string(message))); }

} // namespace ledge
