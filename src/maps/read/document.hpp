// A JSON or XML file as one kind of tree, with line numbers. Tiled's XML is recast in the shape of its JSON, so one
// reader serves both.
#pragma once

#include <ledge/maps/file.hpp>

#include <optional>
#include <span>
#include <vector>

namespace ledge {

/// Finite, and small enough that sums and products of a few stay so.
std::optional<double> to_number(std::string_view text);

/// What is wrong at a line, before it is known in which file.
struct NodeError : std::runtime_error {
    NodeError(int at_line, const std::string& message) : std::runtime_error(message), line(at_line) {}
    int line;
};

struct Node {
    std::string key{}; ///< Empty in an array.
    std::string text{};
    std::vector<Node> children{};
    std::vector<std::uint32_t> cells{}; ///< An array of tiles, kept compact. See also `PlacedTile`.
    int line = 0;

    const Node* find(std::string_view name) const;
    const Node& at(std::string_view name) const;
    std::span<const Node> list(std::string_view name) const;
    std::string string(std::string_view name) const;
    double number(std::string_view name) const { return at(name).number(); }
    double number(std::string_view name, double fallback) const {
        return find(name) != nullptr ? number(name) : fallback;
    }
    double number() const;
    std::uint32_t whole(std::string_view name, std::uint32_t least = 0) const;
    bool flag(std::string_view name, bool fallback = false) const;

    [[noreturn]] void fail(const std::string& message) const { throw NodeError(line, message); }
};

/// LDtk lists its tiles one by one, and there are very many. Each is kept as four cells of its list.
struct PlacedTile {
    static constexpr std::size_t cells = 4;

    std::uint32_t x = 0; ///< In pixels. This and `y` are signed numbers.
    std::uint32_t y = 0;
    std::uint32_t id = 0;
    std::uint32_t flips = 0;
};

bool is_json(std::string_view text);
bool is_xml(std::string_view text);

/// Both throw NodeError. `nodes_left` is shared by the files of one map. A JSON null counts as absent.
Node parse_json(std::string_view text, std::size_t& nodes_left);
Node parse_tiled_xml(std::string_view text, std::size_t& nodes_left);

/// The files of one map, read within one allowance.
class Documents {
public:
    explicit Documents(FileReader reader);

    Node parse(std::string_view text);
    /// The file that `reference`, a node of the file `from`, names.
    static std::filesystem::path resolve(const Node& reference, const std::filesystem::path& from);

    /// Calls `use(root)` on the referred file. Errors in it are reported as that file's.
    template <typename Use>
    auto open(const Node& reference, const std::filesystem::path& from, std::string_view what, Use use) {
        const std::filesystem::path path = resolve(reference, from);
        const std::string text = read(path, reference, what);
        return within(path, [&] { return use(parse(text), path); });
    }

    template <typename Work> static auto within(const std::filesystem::path& file, Work work) {
        try {
            return work();
        } catch (const NodeError& error) {
            throw InputError(file, error.line, error.what());
        }
    }

private:
    std::string read(const std::filesystem::path& path, const Node& reference, std::string_view what);

    FileReader reader_;
    std::size_t nodes_left_;
    std::size_t bytes_left_ = 4 * most_file_bytes;
};

/// For the parsers: counts one node against the allowance, at this depth.
void spend_node(std::size_t& nodes_left, int depth, int line);

} // namespace ledge
