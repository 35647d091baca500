#include "src/maps/read/document.hpp"
#include "src/maps/read/map.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ledge {
namespace {

using Json = nlohmann::json;

/// Counts the lines that the parser has passed, which it does not tell otherwise.
struct LineCounter {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    int* line;

    const char& operator*() const { return *at; }
    LineCounter& operator++() {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
    bool operator==(const LineCounter& other) const { return at == other.at; }
};

/// Builds the tree from the parser's events, within the limits, and without the bulk that only editors need.
class TreeBuilder {
public:
    TreeBuilder(std::size_t& nodes_left, const int& line) : nodes_left_(nodes_left), line_(line) {}

    Node take() { return std::move(open_.front().children.front()); }

    static bool null() { return true; }
    bool boolean(bool value) { return scalar(value ? "true" : "false"); }
    bool number_integer(std::int64_t value) {
        if (in_tiles_) note_in_tile(static_cast<std::uint32_t>(std::max<std::int64_t>(value, INT32_MIN)));
        return skipped_ > 0 || scalar(std::to_string(value));
    }
    bool number_float(double /*value*/, const std::string& text) { return scalar(text); }
    bool string(std::string& text) { return scalar(std::move(text)); }
    static bool binary(Json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(false); }
    bool start_array(std::size_t /*size*/) { return open(true); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool number_unsigned(std::uint64_t value) {
        if (in_tiles_) note_in_tile(static_cast<std::uint32_t>(std::min<std::uint64_t>(value, INT32_MAX)));
        if (!in_cells_ || value > UINT32_MAX) return skipped_ > 0 || scalar(std::to_string(value));
        add_cell(static_cast<std::uint32_t>(value));
        return true;
    }

    bool key(std::string& name) {
        key_ = std::move(name);
        key_line_ = line_;
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                                  const Json::exception& error) const {
        const std::string_view message = error.what();
        const std::size_t cause = message.find(" - ");
        throw NodeError(line_, fmt::format("not valid JSON: {}",
                                           message.substr(cause == std::string_view::npos ? 0 : cause + 3, 100)));
    }

private:
    Node next_node() {
        spend_node(nodes_left_, static_cast<int>(open_.size()), line_);
        const bool is_member = !in_array_.back();
        return {.key = is_member ? key_ : "", .line = is_member ? key_line_ : line_};
    }

    void note_in_tile(std::uint32_t number) {
        if (key_ == "px") tile_.x = std::exchange(tile_.y, number);
        else if (key_ == "t") tile_.id = number;
        else if (key_ == "f") tile_.flips = number;
    }

    void add_cell(std::uint32_t value) {
        if (++cells_ > MapLimits::cells)
            throw NodeError(line_, fmt::format("over the limit of {} cells", MapLimits::cells));
        open_.back().cells.push_back(value);
    }

    bool scalar(std::string text) {
        if (skipped_ > 0) return true;
        Node node = next_node();
        node.text = std::move(text);
        open_.back().children.push_back(std::move(node));
        return true;
    }

    /// The members of a class may be called anything.
    bool is_in_a_property() const { return std::ranges::count(open_, "value", &Node::key) > 0; }

    bool open(bool is_array) {
        constexpr std::array unused{"autoRuleGroups", "cachedPixelData", "fieldDefs", "realEditorValues",
                                    "wangsets",       "animation",       "toc"};
        const auto is_unused = [&] { return std::ranges::count(unused, key_) > 0 && !is_in_a_property(); };
        if (skipped_ > 0 || in_tiles_ || (!in_array_.back() && is_unused())) {
            std::size_t unlimited = SIZE_MAX;
            spend_node(unlimited, ++skipped_, line_);
            return true;
        }
        open_.push_back(next_node());
        in_array_.push_back(is_array);
        const std::string& key = open_.back().key;
        in_tiles_ = is_array && (key == "gridTiles" || key == "autoLayerTiles");
        in_cells_ = is_array && (key == "data" || key == "intGridCsv") && !is_in_a_property();
        return true;
    }

    bool close() {
        if (skipped_ == 1 && in_tiles_) {
            const PlacedTile tile = std::exchange(tile_, {});
            add_cell(tile.x);
            open_.back().cells.insert(open_.back().cells.end(), {tile.y, tile.id, tile.flips});
        }
        if (skipped_ > 0) return --skipped_ >= 0;
        Node done = std::move(open_.back());
        done.children.shrink_to_fit();
        open_.pop_back();
        in_array_.pop_back();
        in_cells_ = in_tiles_ = false;
        open_.back().children.push_back(std::move(done));
        return true;
    }

    std::size_t& nodes_left_;
    const int& line_;
    std::vector<Node> open_{1};
    std::vector<bool> in_array_{true};
    std::string key_;
    int key_line_ = 1;
    int skipped_ = 0; ///< The depth inside a value that is passed over.
    bool in_cells_ = false;
    bool in_tiles_ = false;
    PlacedTile tile_;
    std::size_t cells_ = 0;
};

} // namespace

Node parse_json(std::string_view text, std::size_t& nodes_left) {
    int line = 1;
    TreeBuilder builder(nodes_left, line);
    Json::sax_parse(LineCounter{std::to_address(text.begin()), &line}, LineCounter{std::to_address(text.end()), &line},
                    &builder);
    return builder.take();
}

} // namespace ledge
