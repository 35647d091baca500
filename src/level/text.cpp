#include <ledge/level/text.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ledge {
namespace {

constexpr std::string_view blanks = " \t";
constexpr std::string_view hex_digits = "0123456789abcdef";

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::string_view first_word(std::string_view line) { return line.substr(0, line.find_first_of(blanks)); }

} // namespace

std::string Error::in(std::string_view file) const {
    return line > 0 ? join({file, ":", decimal(line), ": ", message}) : join({file, ": ", message});
}

ShortText& ShortText::operator<<(std::string_view text) {
    for (const char c : text)
        if (size_ < bytes_.size()) bytes_[size_++] = c;
    return *this;
}

ShortText& ShortText::operator<<(double number) {
    fixed(number, 6);
    while (bytes_[size_ - 1U] == '0') --size_;
    if (bytes_[size_ - 1U] == '.') --size_;
    return *this;
}

ShortText& ShortText::fixed(double number, int decimals, int digits) {
    double scale = 1;
    for (int i = 0; i < decimals; ++i) scale *= 10;
    auto units = static_cast<std::uint64_t>(std::min(1e18, std::abs(number) * scale + 0.5));
    if (number < 0 && units > 0) *this << "-";
    std::array<char, 24> text{};
    std::size_t start = text.size();
    for (int place = 0; units > 0 || place < decimals + digits; ++place, units /= 10) {
        if (place == decimals && decimals > 0) text[--start] = '.';
        text[--start] = hex_digits[units % 10];
    }
    return *this << std::string_view(text.data() + start, text.size() - start);
}

ShortText& ShortText::hexadecimal(std::uint64_t value) {
    std::array<char, 16> digits{};
    for (std::size_t place = digits.size(); place-- > 0; value /= 16) digits[place] = hex_digits[value % 16];
    return *this << std::string_view(digits.data(), digits.size());
}

std::string hexadecimal(std::uint64_t value) { return std::string(ShortText().hexadecimal(value)); }

std::string join(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts) text += part;
    return text;
}

void add_line(std::string& out, std::string_view keyword, std::initializer_list<double> numbers,
              std::string_view tail) {
    out += keyword;
    for (const double number : numbers) (out += ' ') += decimal(number).view();
    if (!tail.empty()) (out += ' ') += tail;
    out += '\n';
}

// No WebAssembly library here has from_chars for doubles. Up to 15 digits, one division rounds correctly.
std::optional<double> parse_number(std::string_view text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty() || text == "." || text.size() > 40) return std::nullopt;
    double digits = 0;
    double scale = 1;
    bool fraction = false;
    for (const char c : text) {
        if (c == '.' && !fraction) {
            fraction = true;
            continue;
        }
        if (c < '0' || c > '9') return std::nullopt;
        digits = digits * 10 + (c - '0');
        if (fraction) scale *= 10;
    }
    return (negative ? -digits : digits) / scale;
}

std::optional<double> parse_scientific(std::string_view text) {
    constexpr std::uint32_t highest_exponent = 200;
    const std::size_t mark = text.find_first_of("eE");
    const auto number = parse_number(text.substr(0, mark));
    if (!number || mark == std::string_view::npos) return number;
    text.remove_prefix(mark + 1);
    const bool is_negative = text.starts_with('-');
    const auto exponent = parse_whole(text.substr(is_negative || text.starts_with('+') ? 1 : 0));
    if (!exponent || *exponent > highest_exponent) return std::nullopt;
    double scale = 1;
    for (std::uint32_t place = 0; place < *exponent; ++place) scale *= 10;
    return is_negative ? *number / scale : *number * scale;
}

std::optional<std::uint32_t> parse_whole(std::string_view text) {
    const auto number = parse_number(text);
    if (!number || text.find_first_of("+-.") != std::string_view::npos || *number > UINT32_MAX) return std::nullopt;
    return static_cast<std::uint32_t>(*number);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    text.remove_suffix(text.size() - (text.find_last_not_of(spaces) + 1));
    return text;
}

bool same_word(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, [](char x, char y) { return lower(x) == lower(y); });
}

std::size_t edit_distance(std::string_view known, std::string_view typed) {
    std::array<std::size_t, 61> row{};
    typed = typed.substr(0, row.size() - 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : known) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i <= typed.size(); ++i) {
            const std::size_t changed = diagonal + (lower(letter) == lower(typed[i - 1]) ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1, changed}));
        }
    }
    return row[typed.size()];
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 40;
    std::string shown(text.substr(0, longest));
    for (char& c : shown)
        if (c < ' ' || c > '~') c = '?';
    return join({"'", shown, text.size() > longest ? "...'" : "'"});
}

std::string in_quotes(std::string_view text) {
    std::string out = "\"";
    for (const char c : text) out.append(c == '"' ? 2 : 1, c);
    return out += '"';
}

LineReader::LineReader(std::string_view text) : text_(text) {
    if (text_.starts_with("\xEF\xBB\xBF")) text_.remove_prefix(3);
}

bool LineReader::next_line() {
    if (has_word()) fail(join({"unexpected ", quote(line_)}));
    while (!error_ && !text_.empty()) {
        const std::size_t end = std::min(text_.find_first_of("\r\n"), text_.size());
        with_comment_ = text_.substr(0, end);
        line_ = trimmed(with_comment_.substr(0, with_comment_.find('#')));
        text_.remove_prefix(end);
        text_.remove_prefix(text_.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text_.size()));
        ++line_number_;
        if (has_word()) return true;
    }
    return false;
}

std::uint32_t LineReader::header(std::string_view format, std::uint32_t newest) {
    if (!(has_word() || next_line()) || !accept(format))
        fail(join({"expected UTF-8 text that begins with '", format, "' and its version"}));
    const std::uint32_t found = whole();
    if (found == 0) fail("there is no format version 0");
    if (found > newest && !error_) {
        error_ = {join({"format version ", decimal(found), " needs a newer Ledge; this one reads ", decimal(newest)}),
                  line_number_, true};
        line_ = {};
    }
    return found;
}

bool LineReader::next() {
    if (!next_line()) fail("the file is cut off: its last line must be 'end'");
    return !error_ && !accept("end");
}

void LineReader::expect(std::string_view keyword) {
    if (!accept(keyword)) fail(join({"expected a line that begins with '", keyword, "'"}));
}

void LineReader::expect_line(std::string_view keyword) {
    next();
    expect(keyword);
}

void LineReader::finish() {
    if (next_line()) fail("unexpected text after 'end'");
}

bool LineReader::has_number() const { return parse_number(first_word(line_)).has_value(); }

std::string_view LineReader::word() {
    const std::string_view word = first_word(line_);
    line_ = trimmed(line_.substr(word.size()));
    return word;
}

bool LineReader::accept(std::string_view expected) {
    if (!same_word(first_word(line_), expected)) return false;
    word();
    return true;
}

std::string_view LineReader::rest() { return std::exchange(line_, {}); }

std::string LineReader::text(bool is_one_word) {
    if (!line_.starts_with('"')) return std::string(is_one_word ? word() : rest());
    std::string text;
    std::string_view left = with_comment_.substr(static_cast<std::size_t>(line_.data() - with_comment_.data()));
    while (left.starts_with('"')) {
        const std::size_t end = left.find('"', 1);
        if (end == std::string_view::npos) {
            fail("the closing quote is missing");
            return {};
        }
        text += left.substr(1, end); // With the quote, which stands for itself if another follows.
        left.remove_prefix(end + 1);
    }
    text.pop_back();
    line_ = trimmed(left.substr(0, left.find('#')));
    return text;
}

double LineReader::number(double low, double high) {
    const std::string_view text = word();
    const auto value = parse_number(text);
    if (value && *value >= low && *value <= high) return as_stored(*value);
    fail(join({"expected a number from ", decimal(low), " to ", decimal(high), ", found ",
               text.empty() ? "nothing" : quote(text)}));
    return low;
}

std::uint32_t LineReader::whole(std::uint32_t most) {
    const std::string_view text = word();
    const auto value = parse_whole(text);
    if (value && *value <= most) return *value;
    fail(join({"expected a whole number up to ", decimal(most), ", found ", text.empty() ? "nothing" : quote(text)}));
    return 0;
}

std::uint64_t LineReader::hexadecimal() {
    const std::string_view text = word();
    std::uint64_t value = 0;
    for (const char c : text) value = value * 16 + hex_digits.find(lower(c));
    if (!same_word(text, ledge::hexadecimal(value)))
        fail(join({"expected 16 hexadecimal digits, found ", quote(text)}));
    return value;
}

void LineReader::fail(std::string message) {
    if (!error_) error_ = Error{std::move(message), line_number_};
    line_ = {};
}

} // namespace ledge
