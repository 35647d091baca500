// Takes a module apart into its streams. streams.hpp describes them.
#pragma once

#include "hosts/web/packing/streams.hpp"

#include <span>
#include <stdexcept>
#include <vector>

namespace ledge::packing {

class Splitter {
public:
    explicit Splitter(std::span<const Byte> module) : module_(module) {}

    Byte carry(Stream stream) {
        const Byte byte = at(place_++);
        put(stream, byte);
        return byte;
    }

    Byte carry_local(Stream stream, RecentLocals& recent) {
        const Byte rank = recent.rank_of(at(place_++));
        put(stream, rank);
        return recent.use(rank);
    }

    Byte next_opcode() const {
        std::size_t ahead = place_;
        read_number([&] { return at(ahead++); });
        return at(ahead);
    }

    bool is_done() const { return place_ == module_.size(); }

    void begin_body() {
        const std::size_t start = place_;
        const std::uint32_t size = read_number([&] { return at(place_++); });
        // The joiner could not know how a size was padded.
        if (place_ - start > 1 && at(place_ - 1) == 0) throw std::runtime_error("a function's size is padded");
        body_end_ = place_ + size;
    }

    void end_body() const {
        if (place_ != body_end_) throw std::runtime_error("a function has an instruction that streams.hpp lacks");
    }

    std::vector<Byte> file() const {
        std::vector<Byte> file;
        for (const std::vector<Byte>& stream : streams_) {
            write_number(stream.size(), [&](Byte digit) { file.push_back(digit); });
            file.insert(file.end(), stream.begin(), stream.end());
        }
        return file;
    }

private:
    Byte at(std::size_t place) const {
        if (place >= module_.size()) throw std::runtime_error("the module ends too early");
        return module_[place];
    }

    void put(Stream stream, Byte byte) { streams_[static_cast<std::size_t>(stream)].push_back(byte); }

    std::span<const Byte> module_;
    std::size_t place_ = 0;
    std::size_t body_end_ = 0;
    std::array<std::vector<Byte>, stream_count> streams_;
};

/// Returns the file of streams. Throws `std::runtime_error` for a module that could not be joined again.
inline std::vector<Byte> split(std::span<const Byte> module) {
    Splitter splitter(module);
    Walk(splitter).whole_module();
    return splitter.file();
}

} // namespace ledge::packing
