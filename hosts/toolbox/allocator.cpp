// The heap of every WebAssembly module. It is a tenth of the size of the C library's.
//
// Every block has a size that is a power of two, and a freed one waits for the next request of that size. So a game
// that does the same for an hour needs no more memory than it did at first.
#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker chose the name.
extern "C" char __heap_base;

// A library's script takes blocks too, and keeps views of the memory, which it must renew when that has grown.
#ifdef LEDGE_PRIVATE_HEAP
#define TO_SCRIPT(name)
namespace {
void on_growth() {}
} // namespace
#else
#define TO_SCRIPT(name) [[clang::export_name(#name)]]
extern "C" [[clang::import_module("toolbox"), clang::import_name("on_growth")]] void on_growth();
#endif

namespace {

/// Stands before each block.
struct Header {
    std::size_t size;
    Header* next_free;
};

constexpr std::size_t page = 65536;
constexpr std::size_t largest_request = 1U << 29U;

std::array<Header*, 32> free_blocks{}; ///< By the logarithm of their size.
char* unused = &__heap_base;

unsigned size_class(std::size_t size) { return static_cast<unsigned>(std::bit_width(size + sizeof(Header) - 1)); }

/// Null if the memory cannot grow.
Header* take_unused(std::size_t size) {
    const std::size_t pages_needed = (reinterpret_cast<std::uintptr_t>(unused) + size) / page + 1;
    if (const std::size_t pages = __builtin_wasm_memory_size(0); pages_needed > pages) {
        if (__builtin_wasm_memory_grow(0, pages_needed - pages) == SIZE_MAX) return nullptr;
        on_growth();
    }
    auto* block = reinterpret_cast<Header*>(unused);
    unused += size;
    return block;
}

} // namespace

extern "C" {

TO_SCRIPT(malloc) void* take_block(std::size_t size) {
    if (size > largest_request) return nullptr;
    Header*& first_free = free_blocks[size_class(size)];
    Header* block = first_free != nullptr ? first_free : take_unused(std::size_t{1} << size_class(size));
    if (block == nullptr) return nullptr;
    first_free = block == first_free ? block->next_free : nullptr;
    block->size = size;
    return block + 1;
}

TO_SCRIPT(free) void give_back(void* memory) {
    if (memory == nullptr) return;
    Header* block = static_cast<Header*>(memory) - 1;
    Header*& first_free = free_blocks[size_class(block->size)];
    block->next_free = first_free;
    first_free = block;
}

/// As it was asked for.
TO_SCRIPT(size_of) std::size_t size_of(void* memory) { return (static_cast<Header*>(memory) - 1)->size; }
}

void* operator new(std::size_t size) {
    void* memory = take_block(size);
    if (memory == nullptr) __builtin_trap();
    return memory;
}
void operator delete(void* memory) noexcept { give_back(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { give_back(memory); }
