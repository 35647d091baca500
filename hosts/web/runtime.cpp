// Small stand-ins for the parts of the C and C++ libraries that would add 8 KB to the download.
#include <__verbose_abort>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <new>

#define FROM_MATH(name) __attribute__((import_module("Math"), import_name(#name))) math_##name

namespace {

// Blocks come in powers of two, and a freed one waits for the next request of its size. Play allocates nothing, so
// the waste does not grow.
struct alignas(std::max_align_t) Block {
    Block* next_free;
    unsigned size_class;
};

std::array<Block*, 32> free_blocks{};
std::uintptr_t heap_end = 0;

Block* carve(std::size_t bytes) {
    constexpr std::uintptr_t page = 65536;
    const std::uintptr_t pages = __builtin_wasm_memory_size(0);
    if (heap_end == 0) heap_end = pages * page;
    const std::uintptr_t start = heap_end;
    if (__builtin_add_overflow(start, bytes, &heap_end)) __builtin_trap();
    if (heap_end / page >= pages && __builtin_wasm_memory_grow(0, heap_end / page + 1 - pages) == SIZE_MAX)
        __builtin_trap();
    return reinterpret_cast<Block*>(start); // NOLINT(performance-no-int-to-ptr): this is where memory comes from.
}

} // namespace

void* operator new(std::size_t size) {
    if (size > SIZE_MAX / 4) __builtin_trap();
    const auto size_class = static_cast<unsigned>(std::bit_width(size + sizeof(Block) - 1));
    Block* block = free_blocks[size_class];
    if (block != nullptr) free_blocks[size_class] = block->next_free;
    else block = carve(std::size_t{1} << size_class);
    block->size_class = size_class;
    return block + 1;
}

void operator delete(void* memory) noexcept {
    if (memory == nullptr) return;
    Block* block = static_cast<Block*>(memory) - 1;
    block->next_free = free_blocks[block->size_class];
    free_blocks[block->size_class] = block;
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

extern "C" {

// Only the camera and the sound use these, so the browser's rounding cannot reach the simulation.
double FROM_MATH(pow)(double base, double exponent);
double FROM_MATH(sin)(double angle);
double pow(double base, double exponent) { return math_pow(base, exponent); }
double exp2(double exponent) { return math_pow(2, exponent); }
double sin(double angle) { return math_sin(angle); }

// The originals print, which would bring in stdio and the WASI system calls.
[[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
}

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): libc++ chose the name.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
