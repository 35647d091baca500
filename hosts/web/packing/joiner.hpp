// Makes a module from its streams. streams.hpp describes them.
#pragma once

#include "hosts/web/packing/streams.hpp"

#include <cstring>

namespace ledge::packing {

/// It checks nothing, because it only ever reads what the build has split, and has already joined once as a test.
class Joiner {
public:
    Joiner(const Byte* streams, Byte* module) : out_(module) {
        for (const Byte*& start : next_) {
            const std::uint32_t size = read_number([&] { return *streams++; });
            start = streams;
            streams += size;
            if (!sections_end_) sections_end_ = streams; // The sections are the first stream.
        }
    }

    Byte carry(Stream stream) { return *out_++ = *next(stream)++; }
    Byte carry_local(Stream stream, RecentLocals& recent) { return *out_++ = recent.use(*next(stream)++); }
    Byte next_opcode() { return *next(Stream::opcodes); }
    bool is_done() { return next(Stream::sections) == sections_end_; }
    void begin_body() { body_ = out_; }

    /// The size is known only now, so the body moves up to make room for each of its bytes.
    void end_body() {
        const auto size = static_cast<std::size_t>(out_ - body_);
        write_number(size, [&](Byte digit) {
            std::memmove(body_ + 1, body_, size);
            *body_++ = digit;
            ++out_;
        });
    }

    const Byte* end_of_module() const { return out_; }

private:
    const Byte*& next(Stream stream) { return next_[static_cast<std::size_t>(stream)]; }

    std::array<const Byte*, stream_count> next_{};
    const Byte* sections_end_ = nullptr;
    Byte* body_ = nullptr;
    Byte* out_;
};

/// Writes the module to `module`, which must have room for it, and returns its size.
inline std::size_t join(const Byte* streams, Byte* module) {
    Joiner joiner(streams, module);
    Walk(joiner).whole_module();
    return static_cast<std::size_t>(joiner.end_of_module() - module);
}

} // namespace ledge::packing
