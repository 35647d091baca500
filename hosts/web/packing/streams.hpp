// Sorts the bytes of a WebAssembly module into streams, by what they mean, and back again.
//
// Two pieces of code often have the same instructions but other constants, or the same constants but other locals.
// LZMA finds few repeats while these are interleaved, and many once each kind has a stream of its own.
//
// `Walk` knows the format of a module. It leads a `Splitter` (splitter.hpp) during the build, and a `Joiner`
// (joiner.hpp) when a script starts, so the two cannot disagree. A file of streams holds each in turn, after its size.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace ledge::packing {

using Byte = std::uint8_t;

constexpr std::size_t byte_values = 256;

// NOLINTNEXTLINE(performance-enum-size): the streams of integers go past 255.
enum class Stream : std::uint16_t {
    sections, ///< Everything but the bodies of functions.
    declarations,
    opcodes, ///< With the operands that hardly vary, such as alignments.
    labels,
    callees,
    local_reads,
    local_writes,
    offsets,
    long_integers,
    floats,
    doubles,
    vectors,
    /// The first of one stream for each opcode. A 32-bit constant is filed under the instruction that follows it, since
    /// that tells an address from a mask, a count or a flag.
    integers,
};

constexpr std::size_t stream_count = static_cast<std::size_t>(Stream::integers) + byte_values;

// WebAssembly writes numbers as LEB128: seven bits to a byte, lowest first, with the top bit set on all but the last.
constexpr int bits_per_digit = 7;
constexpr Byte more_digits = 0x80;

/// Reads a number from the bytes that `next` returns. Bits above the lowest 32 are dropped.
template <class Next> std::uint32_t read_number(Next next) {
    std::uint32_t number = 0;
    for (int shift = 0;; shift += bits_per_digit) {
        const Byte digit = next();
        if (shift < 32) number |= static_cast<std::uint32_t>(digit % more_digits) << shift;
        if (digit < more_digits) return number;
    }
}

/// Gives `put` the bytes of a number's shortest form.
template <class Put> void write_number(std::size_t number, Put put) {
    for (; number >= more_digits; number >>= bits_per_digit) put(static_cast<Byte>(number | more_digits));
    put(static_cast<Byte>(number));
}

/// A function's locals, with the most recently used first. The streams hold a local's rank in this list, which is the
/// same wherever a piece of code recurs, though its index is not.
class RecentLocals {
public:
    RecentLocals() {
        for (std::size_t rank = 0; rank < byte_values; ++rank) locals_[rank] = static_cast<Byte>(rank);
    }

    Byte rank_of(Byte local) const {
        Byte rank = 0;
        while (locals_[rank] != local) ++rank;
        return rank;
    }

    /// Returns the local of that rank, and moves it to the front.
    Byte use(Byte rank) {
        for (; rank > 0; --rank) std::swap(locals_[rank], locals_[rank - 1]);
        return locals_[0];
    }

private:
    std::array<Byte, byte_values> locals_;
};

/// The opcodes that have operands, or that open or close a block. A range is given by its first and its last.
namespace opcode {

constexpr Byte block = 0x02;
constexpr Byte if_then = 0x04;
constexpr Byte end = 0x0b;
constexpr Byte br = 0x0c;
constexpr Byte br_if = 0x0d;
constexpr Byte br_table = 0x0e;
constexpr Byte call = 0x10;
constexpr Byte call_indirect = 0x11;
constexpr Byte local_get = 0x20;
constexpr Byte local_set = 0x21;
constexpr Byte local_tee = 0x22;
constexpr Byte global_get = 0x23;
constexpr Byte global_set = 0x24;
constexpr Byte first_load = 0x28;
constexpr Byte last_store = 0x3e;
constexpr Byte memory_size = 0x3f;
constexpr Byte memory_grow = 0x40;
constexpr Byte i32_const = 0x41;
constexpr Byte i64_const = 0x42;
constexpr Byte f32_const = 0x43;
constexpr Byte f64_const = 0x44;
constexpr Byte bulk_prefix = 0xfc;
constexpr Byte vector_prefix = 0xfd;

// These follow `bulk_prefix`.
constexpr Byte memory_init = 0x08;
constexpr Byte data_drop = 0x09;
constexpr Byte memory_copy = 0x0a;
constexpr Byte memory_fill = 0x0b;

// These follow `vector_prefix`.
constexpr Byte v128_store = 0x0b;
constexpr Byte v128_const = 0x0c;
constexpr Byte shuffle = 0x0d;
constexpr Byte first_lane_move = 0x15;
constexpr Byte last_lane_move = 0x22;
constexpr Byte first_lane_load = 0x54;
constexpr Byte last_lane_store = 0x5b;
constexpr Byte load64_zero = 0x5d;

} // namespace opcode

/// Goes through a module from its first byte to its last, and tells a carrier which stream each belongs to. It knows
/// the features that `shrink` in scripts/common.sh enables. A carrier has these functions:
///
///   carry(stream)                 Moves one byte between the module and the stream, and returns it.
///   carry_local(stream, recent)   The same for a byte that the stream holds as its rank.
///   next_opcode()                 Returns the opcode after the number that is about to be carried.
///   begin_body(), end_body()      Deal with the size before a function's body, which no stream holds.
///   is_done()                     Tells whether the last section has been carried.
template <class Carrier> class Walk {
public:
    explicit Walk(Carrier& carrier) : carrier_(carrier) {}

    void whole_module() {
        constexpr std::size_t header_size = 8;
        constexpr Byte code_section = 10;
        bytes(Stream::sections, header_size);
        while (!carrier_.is_done()) {
            const Byte section = carrier_.carry(Stream::sections);
            const std::uint32_t size = number(Stream::sections);
            if (section == code_section) {
                for (std::uint32_t left = number(Stream::sections); left > 0; --left) function_body();
            } else bytes(Stream::sections, size);
        }
    }

private:
    static bool is_within(std::uint32_t code, Byte first, Byte last) { return code >= first && code <= last; }

    void function_body() {
        carrier_.begin_body();
        // Locals are declared in groups, each with a count and a type.
        numbers(Stream::declarations, 2 * number(Stream::declarations));
        RecentLocals recent;
        for (int open_blocks = 1; open_blocks > 0;) {
            const Byte code = carrier_.carry(Stream::opcodes);
            if (code == opcode::end) --open_blocks;
            else if (is_within(code, opcode::block, opcode::if_then)) {
                ++open_blocks;
                number(Stream::opcodes); // The block's type.
            } else operands(code, recent);
        }
        carrier_.end_body();
    }

    void operands(Byte code, RecentLocals& recent) {
        switch (code) {
        case opcode::br:
        case opcode::br_if: number(Stream::labels); break;
        case opcode::br_table: numbers(Stream::labels, number(Stream::labels) + 1); break;
        case opcode::call: number(Stream::callees); break;
        case opcode::call_indirect: numbers(Stream::opcodes, 2); break;
        case opcode::local_get: local(Stream::local_reads, recent); break;
        case opcode::local_set:
        case opcode::local_tee: local(Stream::local_writes, recent); break;
        case opcode::global_get:
        case opcode::global_set:
        case opcode::memory_size:
        case opcode::memory_grow: number(Stream::opcodes); break;
        case opcode::i32_const:
            number(static_cast<Stream>(static_cast<int>(Stream::integers) + carrier_.next_opcode()));
            break;
        case opcode::i64_const: number(Stream::long_integers); break;
        case opcode::f32_const: bytes(Stream::floats, sizeof(float)); break;
        case opcode::f64_const: bytes(Stream::doubles, sizeof(double)); break;
        case opcode::bulk_prefix: bulk_operands(number(Stream::opcodes)); break;
        case opcode::vector_prefix: vector_operands(number(Stream::opcodes)); break;
        default:
            if (is_within(code, opcode::first_load, opcode::last_store)) alignment_and_offset();
        }
    }

    void bulk_operands(std::uint32_t code) {
        if (code == opcode::memory_init || code == opcode::memory_copy) numbers(Stream::opcodes, 2);
        if (code == opcode::data_drop || code == opcode::memory_fill) number(Stream::opcodes);
    }

    void vector_operands(std::uint32_t code) {
        constexpr std::size_t vector_size = 16;
        if (code <= opcode::v128_store || is_within(code, opcode::first_lane_load, opcode::load64_zero))
            alignment_and_offset();
        if (code == opcode::v128_const || code == opcode::shuffle) bytes(Stream::vectors, vector_size);
        const bool has_lane = is_within(code, opcode::first_lane_move, opcode::last_lane_move) ||
                              is_within(code, opcode::first_lane_load, opcode::last_lane_store);
        if (has_lane) carrier_.carry(Stream::opcodes);
    }

    void alignment_and_offset() {
        carrier_.carry(Stream::opcodes);
        number(Stream::offsets);
    }

    /// Few functions have an index of more than one byte, so only the first byte is ranked.
    void local(Stream stream, RecentLocals& recent) {
        if (carrier_.carry_local(stream, recent) >= more_digits) number(stream);
    }

    std::uint32_t number(Stream stream) {
        return read_number([&] { return carrier_.carry(stream); });
    }

    void numbers(Stream stream, std::size_t count) {
        for (; count > 0; --count) number(stream);
    }

    void bytes(Stream stream, std::size_t count) {
        for (; count > 0; --count) carrier_.carry(stream);
    }

    Carrier& carrier_;
};

} // namespace ledge::packing
