#include "hosts/web/packing/joiner.hpp"
#include "hosts/web/packing/splitter.hpp"

#include <gmock/gmock.h>

namespace ledge::packing {
namespace {

using Bytes = std::vector<Byte>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Byte nop = 0x01;
constexpr Byte drop = 0x1a;
constexpr Byte i32_add = 0x6a;

Bytes chain(const std::vector<Bytes>& parts) {
    Bytes all;
    for (const Bytes& part : parts) all.insert(all.end(), part.begin(), part.end());
    return all;
}

Bytes with_size(const Bytes& content) {
    Bytes size;
    write_number(content.size(), [&](Byte digit) { size.push_back(digit); });
    return chain({size, content});
}

/// It declares three 32-bit integers and a double.
Bytes function_of(const Bytes& instructions) {
    return with_size(chain({{2, 3, 0x7f, 1, 0x7c}, instructions, {opcode::end}}));
}

/// It has a section before its code and one after. The streams do not need it to be valid in any other way.
Bytes module_of(const std::vector<Bytes>& functions) {
    const Bytes header{0, 'a', 's', 'm', 1, 0, 0, 0};
    const Bytes code = chain({{static_cast<Byte>(functions.size())}, chain(functions)});
    return chain({header, {1}, with_size({1, 0x60, 0, 0}), {10}, with_size(code), {11}, with_size({0})});
}

Bytes split_and_join(const Bytes& module) {
    Bytes joined(module.size());
    joined.resize(join(split(module).data(), joined.data()));
    return joined;
}

Bytes stream_of(const Bytes& module, Stream stream, int further = 0) {
    const Bytes file = split(module);
    auto place = file.begin();
    const auto read_size = [&] { return read_number([&] { return *place++; }); };
    for (int skipped = 0; skipped < static_cast<int>(stream) + further; ++skipped) {
        const std::uint32_t size = read_size();
        place += size;
    }
    const std::uint32_t size = read_size();
    return {place, place + size};
}

TEST(Packing, EveryKindOfOperandComesBack) {
    // An operand that was taken for an opcode would end the function early.
    constexpr Byte trap = opcode::end;
    const std::vector<Bytes> instructions{
        {opcode::block, 0x40, opcode::if_then, 0x7f, opcode::end, opcode::end},
        {opcode::br, trap},
        {opcode::br_if, trap},
        {opcode::br_table, 2, trap, trap, trap},
        {opcode::call, 0x80, trap},
        {opcode::call_indirect, trap, trap},
        {opcode::local_get, trap},
        {opcode::local_set, 0xff, trap},
        {opcode::local_tee, trap},
        {opcode::global_get, trap},
        {opcode::global_set, trap},
        {opcode::first_load, trap, 0x80, trap},
        {opcode::last_store, trap, trap},
        {opcode::memory_size, trap},
        {opcode::memory_grow, trap},
        {opcode::i32_const, 0x80, 0x80, 0x80, 0x80, trap},
        chain({{opcode::i64_const}, Bytes(9, 0xff), {trap}}),
        chain({{opcode::f32_const}, Bytes(4, trap)}),
        chain({{opcode::f64_const}, Bytes(8, trap)}),
        {opcode::bulk_prefix, 0},
        {opcode::bulk_prefix, opcode::memory_init, trap, trap},
        {opcode::bulk_prefix, opcode::data_drop, trap},
        {opcode::bulk_prefix, opcode::memory_copy, trap, trap},
        {opcode::bulk_prefix, opcode::memory_fill, trap},
        {opcode::vector_prefix, 0xf0, 1},
        {opcode::vector_prefix, opcode::v128_store, trap, trap},
        chain({{opcode::vector_prefix, opcode::v128_const}, Bytes(16, trap)}),
        chain({{opcode::vector_prefix, opcode::shuffle}, Bytes(16, trap)}),
        {opcode::vector_prefix, opcode::first_lane_move, trap},
        {opcode::vector_prefix, opcode::last_lane_store, trap, trap, trap},
        {opcode::vector_prefix, opcode::load64_zero, trap, trap},
    };
    for (const Bytes& instruction : instructions) {
        const Bytes module = module_of({function_of(instruction)});
        EXPECT_EQ(split_and_join(module), module) << testing::PrintToString(instruction);
    }
    const Bytes module = module_of({function_of(chain(instructions)), function_of(chain(instructions))});
    EXPECT_EQ(split_and_join(module), module);
}

TEST(Packing, SizesOfEveryLengthComeBack) {
    const std::size_t empty_size = function_of({}).size() - 1;
    for (const std::size_t size : {127U, 128U, 16'383U, 16'384U}) {
        const Bytes module = module_of({function_of(Bytes(size - empty_size, nop)), function_of({})});
        EXPECT_EQ(split_and_join(module), module) << size;
    }
}

TEST(Packing, LocalsAreRankedByTheirLastUseInTheFunction) {
    const Bytes function = function_of({opcode::local_set, 3, opcode::local_get, 3, opcode::local_get, 0});
    const Bytes module = module_of({function, function});
    EXPECT_THAT(stream_of(module, Stream::local_writes), ElementsAre(3, 3));
    EXPECT_THAT(stream_of(module, Stream::local_reads), ElementsAre(0, 1, 0, 1));
}

TEST(Packing, AnIntegerIsFiledUnderTheNextOpcode) {
    const Bytes module = module_of({function_of({opcode::i32_const, 0x80, 1, i32_add, opcode::i32_const, 7, drop})});
    EXPECT_THAT(stream_of(module, Stream::integers, i32_add), ElementsAre(0x80, 1));
    EXPECT_THAT(stream_of(module, Stream::integers, drop), ElementsAre(7));
}

TEST(Packing, WhatCouldNotBeJoinedIsRefused) {
    const auto expect_refusal = [](const Bytes& module, const char* reason) {
        EXPECT_THAT([&] { split(module); }, ThrowsMessage<std::runtime_error>(HasSubstr(reason)));
    };
    constexpr Byte ref_func = 0xd2;
    expect_refusal(module_of({function_of({ref_func, opcode::end})}), "an instruction that");
    expect_refusal(module_of({{0x82, 0, 0, opcode::end}}), "padded");

    Bytes cut = module_of({function_of({})});
    cut.pop_back();
    expect_refusal(cut, "ends too early");
    expect_refusal({}, "ends too early");
}

} // namespace
} // namespace ledge::packing
