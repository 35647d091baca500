// Keeps stdio and the WASI system calls out of the module, which a page does not have, and borrows the browser's maths.
#include <__verbose_abort>
#include <cstddef>

#define FROM_MATH(name) __attribute__((import_module("Math"), import_name(#name))) math_##name

extern "C" {

// Only the camera and the sound use these, so the browser's rounding cannot reach the simulation.
double FROM_MATH(pow)(double base, double exponent);
double FROM_MATH(sin)(double angle);
double pow(double base, double exponent) { return math_pow(base, exponent); }
double exp2(double exponent) { return math_pow(2, exponent); }
double sin(double angle) { return math_sin(angle); }

// One instruction each.
void* memcpy(void* to, const void* from, std::size_t size) { return __builtin_memcpy(to, from, size); }
void* memmove(void* to, const void* from, std::size_t size) { return __builtin_memmove(to, from, size); }
void* memset(void* to, int value, std::size_t size) { return __builtin_memset(to, value, size); }

// The originals print, which would bring in stdio and the WASI system calls.
[[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
}

// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): libc++ chose the name.
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
