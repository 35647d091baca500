// Reading the user's files, and saying what is wrong with them.
#pragma once

#include <ledge/level/result.hpp>

#include <filesystem>
#include <functional>
#include <stdexcept>

namespace ledge {

/// Its text is one line: the file, the place if there is one, and the cause.
class InputError : public std::runtime_error {
public:
    InputError(const std::filesystem::path& file, const Error& error) : std::runtime_error(error.in(file.string())) {}
    InputError(const std::filesystem::path& file, std::string message) : InputError(file, Error{std::move(message)}) {}
    InputError(const std::filesystem::path& file, int line, std::string message)
        : InputError(file, Error{std::move(message), line}) {}
};

inline constexpr std::size_t most_file_bytes = 64'000'000;

std::string read_file(const std::filesystem::path& path);
/// How a map gets at the files that it refers to.
using FileReader = std::function<std::string(const std::filesystem::path&)>;

template <typename Value> Value or_throw(Result<Value> result, const std::filesystem::path& file) {
    if (!result) throw InputError(file, result.error());
    return std::move(*result);
}

} // namespace ledge
