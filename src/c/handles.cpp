#include "src/c/handles.hpp"

const char* ledge_version() { return LEDGE_VERSION; }

void ledge_free(void* handle) {
    using ledge::c::Type;
    if (handle == nullptr) return;
    switch (static_cast<ledge::c::Handle*>(handle)->type) {
    case Type::world: delete static_cast<ledge_world*>(handle); return;
    case Type::tuning: delete static_cast<ledge_tuning*>(handle); return;
    case Type::character: delete static_cast<ledge_character*>(handle); return;
    case Type::mover: delete static_cast<ledge_mover*>(handle); return;
    case Type::camera: delete static_cast<ledge_camera*>(handle); return;
    case Type::random: delete static_cast<ledge_random*>(handle); return;
    case Type::timer: delete static_cast<ledge_timer*>(handle); return;
    case Type::fixed_step: delete static_cast<ledge_fixed_step*>(handle); return;
    case Type::button: delete static_cast<ledge_button*>(handle); return;
    case Type::level: delete static_cast<ledge_level*>(handle); return;
    case Type::run: delete static_cast<ledge_run*>(handle); return;
    case Type::replay: delete static_cast<ledge_replay*>(handle); return;
    case Type::snapshot: delete static_cast<ledge_snapshot*>(handle); return;
    }
}
