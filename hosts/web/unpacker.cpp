// A module of its own that unpacks the game's. LZMA makes the script a seventh smaller than gzip does, and no browser
// has it.
#include <LzmaDec.c>
#include <cstdint>
#include <cstring>

namespace {

constexpr std::size_t header_size = LZMA_PROPS_SIZE + 8;

void* take_memory(void* /*allocator*/, std::size_t size) {
    constexpr std::size_t page = 65536;
    return reinterpret_cast<void*>(__builtin_wasm_memory_grow(0, size / page + 1) *
                                   page); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

extern "C" {

[[clang::export_name("reserve")]] void* reserve(std::size_t size) { return take_memory(nullptr, size); }

/// From a .lzma file. Returns the size, which is 0 if it failed.
[[clang::export_name("unpack")]] std::size_t unpack(const Byte* packed, std::size_t packed_size, Byte* out,
                                                    std::size_t room) {
    ISzAlloc allocator{take_memory, [](void*, void*) {}};
    ELzmaStatus status{};
    packed_size -= header_size;
    const SRes result = LzmaDecode(out, &room, packed + header_size, &packed_size, packed, LZMA_PROPS_SIZE,
                                   LZMA_FINISH_END, &status, &allocator);
    return result == SZ_OK ? room : 0;
}
}
