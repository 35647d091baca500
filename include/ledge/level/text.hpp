// Numbers and lines for our text formats: the same bytes in every locale and on every platform.
#pragma once

#include <ledge/feel.hpp>
#include <ledge/level/result.hpp>

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace ledge {

/// A short text built without the heap, for labels that change on every frame. What does not fit is cut off.
class ShortText {
public:
    ShortText() = default;
    ShortText(std::string_view text) { *this << text; }

    ShortText& operator<<(std::string_view text);
    /// With up to six decimals and no trailing zeros.
    ShortText& operator<<(double number);
    /// With exactly this many decimals, and at least `digits` before the point.
    ShortText& fixed(double number, int decimals, int digits = 1);
    /// With sixteen digits.
    ShortText& hexadecimal(std::uint64_t value);

    std::string_view view() const { return {bytes_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    std::array<char, 95> bytes_{};
    std::uint8_t size_ = 0;
};

inline ShortText decimal(double number) { return ShortText() << number; }
std::string hexadecimal(std::uint64_t value);
std::string join(std::initializer_list<std::string_view> parts);
/// Appends a line of the keyword and the numbers.
void add_line(std::string& out, std::string_view keyword, std::initializer_list<double> numbers,
              std::string_view tail = {});

std::optional<double> parse_number(std::string_view text);
/// The same with an optional exponent, as in 1e-05, which is how editors write some numbers.
std::optional<double> parse_scientific(std::string_view text);
std::optional<std::uint32_t> parse_whole(std::string_view text);
/// Without the spaces, tabs and line ends at its two ends.
std::string_view trimmed(std::string_view text);
/// Compares without regard to the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);
/// How many letters must change to make `typed` into `known`, whatever their case: for suggesting a correction.
std::size_t edit_distance(std::string_view known, std::string_view typed);
/// A user's text made safe for a one-line message: in quotes, shortened, and plain ASCII.
std::string quote(std::string_view text);

/// In double quotes, with any inside it doubled.
std::string in_quotes(std::string_view text);

/// Reads lines of words. It passes over a byte-order mark, blank lines and `#` comments, and takes any line end.
/// The first failure sticks, so a parser reads on without checking each step.
class LineReader {
public:
    explicit LineReader(std::string_view text);

    /// Reads the format's name and version, which every stored file begins with, and returns the version.
    std::uint32_t header(std::string_view format, std::uint32_t newest);
    /// Moves to the next line. False at the line "end" or after a failure; running out of text is a failure.
    bool next();
    /// The same for a format that has no "end". False when the text runs out.
    bool next_line();
    int line_number() const { return line_number_; }
    /// Fails if anything but comments follows.
    void finish();

    bool has_word() const { return !line_.empty(); }
    /// Whether the next word is a number.
    bool has_number() const;
    std::string_view word();
    /// Reads the next word only if it is `expected`.
    bool accept(std::string_view expected);
    /// Fails unless the line goes on with `keyword`.
    void expect(std::string_view keyword);
    /// The same on the next line.
    void expect_line(std::string_view keyword);
    std::string_view rest();
    /// What `in_quotes` wrote, with any `#`; or, without quotes, one word or the rest of the line.
    std::string text(bool is_one_word);
    double number(double low, double high);
    std::uint32_t whole(std::uint32_t most = UINT32_MAX);
    std::uint64_t hexadecimal();

    void fail(std::string message);
    const std::optional<Error>& error() const { return error_; }
    /// `value`, unless something failed.
    template <typename Value> Result<Value> result(Value value) const {
        if (error_) return *error_;
        return value;
    }

private:
    std::string_view text_;
    std::string_view line_;
    std::string_view with_comment_; ///< The whole of the current line.
    int line_number_ = 0;
    std::optional<Error> error_;
};

} // namespace ledge
