// The module's heap: a free list for each power of two. The C library's would be 3 KB of the bundle.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace {

constexpr std::size_t page_size = 65'536;

struct alignas(16) Block {
    Block* next_free;
    unsigned power;
};

std::array<Block*, 32> free_blocks;
std::size_t fresh = 0;
std::size_t fresh_end = 0;

Block* take_fresh(std::size_t size) {
    if (fresh_end - fresh < size) {
        const std::size_t first_page = __builtin_wasm_memory_grow(0, size / page_size + 1);
        if (first_page == SIZE_MAX) __builtin_trap();
        if (fresh_end == 0) fresh = first_page * page_size;
        fresh_end = __builtin_wasm_memory_size(0) * page_size;
    }
    fresh += size;
    return std::bit_cast<Block*>(fresh - size);
}

} // namespace

void* operator new(std::size_t size) {
    if (size > SIZE_MAX / 4) __builtin_trap();
    const auto power = static_cast<unsigned>(std::bit_width(size + sizeof(Block) - 1));
    Block* block = free_blocks[power];
    if (block != nullptr) free_blocks[power] = block->next_free;
    else block = take_fresh(std::size_t{1} << power);
    block->power = power;
    return block + 1;
}

void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    Block* block = static_cast<Block*>(memory) - 1;
    block->next_free = free_blocks[block->power];
    free_blocks[block->power] = block;
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
