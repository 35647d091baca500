// Build tool: reads a WebAssembly module from standard input, and writes its streams to standard output.
#include "hosts/web/packing/joiner.hpp"
#include "hosts/web/packing/splitter.hpp"

#include <algorithm>
#include <iostream>
#include <iterator>

int main() try {
    using namespace ledge::packing;
    const std::vector<Byte> module(std::istreambuf_iterator<char>(std::cin), {});
    const std::vector<Byte> streams = split(module);

    std::vector<Byte> joined(module.size());
    joined.resize(join(streams.data(), joined.data()));
    if (joined != module) throw std::runtime_error("the streams do not give the module back");

    std::ranges::copy(streams, std::ostreambuf_iterator<char>(std::cout));
    return std::cout.flush() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << "split_module: " << error.what() << '\n';
    return 1;
}
