// Errors as values: the WebAssembly build has no exceptions.
#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace ledge {

struct Error {
    std::string message;
    int line = 0;          ///< 0 where no single line is at fault.
    bool is_newer = false; ///< The file may be sound, but a later Ledge wrote it.

    /// "file:line: message".
    std::string in(std::string_view file) const;
};

template <typename Value> class [[nodiscard]] Result {
public:
    Result(Value value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)), failed_(true) {}

    explicit operator bool() const { return !failed_; }
    Value& operator*() { return value_; }
    const Value& operator*() const { return value_; }
    Value* operator->() { return &value_; }
    const Value* operator->() const { return &value_; }
    const Error& error() const { return error_; }

private:
    Value value_{};
    Error error_;
    bool failed_ = false;
};

} // namespace ledge
