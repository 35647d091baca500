// How the checker's C++ calls its JavaScript host. module.ts is the other side.
#pragma once

#include <string>
#include <vector>

#define LEDGE_IMPORT(name) extern "C" __attribute__((import_module("host"), import_name(name)))
#define LEDGE_EXPORT(name) extern "C" __attribute__((export_name(name)))

namespace ledge {

/// An import that gives bytes returns their number, or minus an `errno`. This fetches them, or throws
/// std::system_error.
std::string take_reply(int size);
/// The same for texts that each end with a zero.
std::vector<std::string> take_list(int size);

} // namespace ledge
