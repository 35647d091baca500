#include "game/app/ui/room_times.hpp"

#include "game/app/ui/style.hpp"

namespace ledge {

// The sign says who was faster, so that does not rest on the colour.
void paint_room_times(const Painter& ui, const Rect& area, const Services& services, const Session& session) {
    constexpr std::size_t rows = 2;
    constexpr double gap = 3;
    const std::size_t rooms = session.course().level().rooms.size();
    const std::size_t columns = (rooms + rows - 1) / rows;
    const Vec2 pitch{(area.width + gap) / static_cast<double>(columns), (area.height + gap) / rows};
    for (std::size_t room = 0; room < rooms; ++room) {
        const std::size_t row = room / columns;
        const Rect cell{area.left + pitch.x * static_cast<double>(room % columns),
                        area.top + pitch.y * static_cast<double>(row), pitch.x - gap, pitch.y - gap};
        const Split split = session.room_split(room);
        const bool is_compared = split.ticks > 0 && split.ghost_ticks > 0;
        const Vec2 middle = cell.center() + Vec2{0, is_compared ? 0.0 : 7.0};
        ui.round_rect(cell, 8, white.faded(0.06));
        ui.text(ShortText(services.say(Words::room)) << " " << static_cast<double>(room + 1), middle - Vec2{0, 15}, 11,
                muted_text, Align::center, cell.width - 4);
        ui.text(split.ticks > 0 ? seconds_text(split.ticks) : ShortText("-"), middle, 15, white, Align::center,
                cell.width - 4);
        if (is_compared)
            ui.text(lead_text(split.ticks, split.ghost_ticks), middle + Vec2{0, 15}, 11,
                    split.ticks > split.ghost_ticks ? bad_news : good_news, Align::center, cell.width - 4);
    }
}

} // namespace ledge
