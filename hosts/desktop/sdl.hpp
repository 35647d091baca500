// SDL's objects, owned.
#pragma once

#include <SDL.h>

#include <memory>

namespace ledge {

struct SdlDeleter {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
};
template <typename Object> using Sdl = std::unique_ptr<Object, SdlDeleter>;

/// Keeps one of SDL's subsystems running, if it starts.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(SDL_InitSubSystem(flag) == 0 ? flag : 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() { SDL_QuitSubSystem(flag_); }

    explicit operator bool() const { return flag_ != 0; }

private:
    Uint32 flag_;
};

} // namespace ledge
