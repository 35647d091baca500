// The one entry point of the module behind ledge-side-scroller/replay. index.ts is the other side.
#include "game/generator/identity.hpp"

/// Replies with JSON, or with why the text is refused. The reply ends in a zero, and is valid until the next call.
extern "C" [[clang::export_name("verify")]] const char* verify_replay(const char* text, std::size_t size) {
    static std::string reply;
    reply = ledge::verification_reply({text, size});
    return reply.c_str();
}
