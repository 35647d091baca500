// A module of its own that unpacks the others. LZMA makes a script a seventh smaller than gzip does, and no browser
// has it. What it packs is not the module itself but its streams, which streams.hpp describes.
#include "hosts/web/packing/joiner.hpp"

#include <LzmaDec.c>
#include <cstddef>

namespace {

constexpr std::size_t header_size = LZMA_PROPS_SIZE + 8;
constexpr std::size_t page = 65536;

} // namespace

extern "C" {

[[clang::export_name("reserve")]] void* reserve(std::size_t size) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<void*>(__builtin_wasm_memory_grow(0, size / page + 1) * page);
}

/// From a whole .lzma file of the build's own. Returns the size, which is 0 if it failed.
///
/// This calls the SDK's inner loop alone. The rest of its decoder is for streams that arrive in pieces, and is as large
/// again.
[[clang::export_name("decode")]] std::size_t decode(const Byte* packed, std::size_t packed_size, Byte* out,
                                                    std::size_t room) {
    CLzmaDec decoder{};
    LzmaProps_Decode(&decoder.prop, packed, LZMA_PROPS_SIZE);
    decoder.probs = static_cast<CLzmaProb*>(reserve(LzmaProps_GetNumProbs(&decoder.prop) * sizeof(CLzmaProb)));
    decoder.dic = out;
    decoder.dicBufSize = room;
    decoder.buf = packed + header_size + RC_INIT_SIZE;
    LzmaDec_InitStateReal(&decoder);
    LzmaDec_InitRc(&decoder, packed + header_size);
    return LzmaDec_DecodeReal(&decoder, room, packed + packed_size + 1) == SZ_OK ? decoder.dicPos : 0;
}

/// The same for a module that was sorted into streams first. All are but the checker's, whose exceptions the streams do
/// not know.
[[clang::export_name("unpack")]] std::size_t unpack(const Byte* packed, std::size_t packed_size, Byte* out,
                                                    std::size_t room) {
    auto* streams = static_cast<Byte*>(reserve(room));
    return decode(packed, packed_size, streams, room) > 0 ? ledge::packing::join(streams, out) : 0;
}
}
