#include "src/maps/read/tile_data.hpp"

#include <ledge/level/text.hpp>

#include <fmt/format.h>
#include <zlib.h>
#include <zstd.h>

#include <bit>
#include <charconv>
#include <cstring>

namespace ledge {
namespace {

using Cells = std::vector<std::uint32_t>;
constexpr std::string_view white_space = " \t\r\n";

Cells from_csv(const Node& data, std::size_t most) {
    Cells cells;
    const char* end = data.text.data() + data.text.size();
    for (const char* at = data.text.data(); at != end && cells.size() <= most;) {
        if (*at == ',' || white_space.find(*at) != std::string_view::npos) {
            ++at;
            continue;
        }
        const auto [next, error] = std::from_chars(at, end, cells.emplace_back());
        if (error != std::errc{})
            data.fail(
                fmt::format("cell {} is not a tile number: {}", cells.size(), quote({at, std::min(at + 12, end)})));
        at = next;
    }
    return cells;
}

std::string from_base64(const Node& data) {
    constexpr auto values = [] {
        constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        std::array<std::uint8_t, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i)
            table[i] = static_cast<std::uint8_t>(alphabet.find(static_cast<char>(i)));
        return table;
    }();
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned held = 0;
    for (const char c : data.text) {
        const std::uint8_t value = values[static_cast<unsigned char>(c)];
        if (value > 63 && (c == '=' || white_space.find(c) != std::string_view::npos)) continue;
        if (value > 63) data.fail("the layer's data is not valid base64");
        bits = bits << 6U | value;
        held += 6;
        if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
    }
    return bytes;
}

/// The number of bytes unpacked; nothing if the data is damaged or does not fit.
std::optional<std::size_t> inflate_into(std::string& packed, std::span<std::byte> out) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(out.data());
    stream.avail_out = static_cast<uInt>(out.size());
    const bool ended = inflateInit2(&stream, zlib_or_gzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended ? std::optional(stream.total_out) : std::nullopt;
}

Cells unpack(const Node& data, std::string packed, const std::string& compression, std::size_t count) {
    static_assert(std::endian::native == std::endian::little, "Tiled stores cells in little-endian order");
    Cells cells(count + 1);
    const auto out = std::as_writable_bytes(std::span(cells));
    std::optional<std::size_t> size;
    if (compression.empty()) {
        size = std::min(packed.size(), out.size());
        std::memcpy(out.data(), packed.data(), *size);
    } else if (compression == "zlib" || compression == "gzip") {
        size = inflate_into(packed, out);
    } else if (compression == "zstd") {
        const std::size_t result = ZSTD_decompress(out.data(), out.size(), packed.data(), packed.size());
        if (ZSTD_isError(result) == 0) size = result;
    } else {
        data.fail(fmt::format("unknown compression {}", quote(compression)));
    }
    if (!size)
        data.fail(
            fmt::format("the {} data is damaged, or unpacks to more than the layer's {} cells", compression, count));
    cells.resize(*size / sizeof(std::uint32_t));
    return cells;
}

} // namespace

std::vector<std::uint32_t> decode_cells(const Node& layer, const Node& data, std::size_t count) {
    if (!data.children.empty())
        data.children.front().fail(fmt::format("{} is not a tile number", quote(data.children.front().text)));
    const std::string encoding = layer.string("encoding");
    if (!encoding.empty() && encoding != "csv" && encoding != "base64")
        data.fail(fmt::format("unknown encoding {}", quote(encoding)));
    Cells cells = data.cells;
    if (encoding == "base64") cells = unpack(data, from_base64(data), layer.string("compression"), count);
    else if (cells.empty()) cells = from_csv(data, count);
    if (cells.size() != count)
        data.fail(fmt::format("layer {} needs {} cells, but its data has {}", quote(layer.string("name")), count,
                              cells.size() > count ? "more" : std::to_string(cells.size())));
    return cells;
}

} // namespace ledge
