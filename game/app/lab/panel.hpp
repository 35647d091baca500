// The lab's panel: the bench, the overlays, and a page of sliders for each group of values.
#pragma once

#include "game/app/lab/lab.hpp"
#include "game/app/lab/words.hpp"
#include "game/app/screen.hpp"

namespace ledge {

enum class Overlay : std::uint8_t { grid, trail, arc, boxes, normals, dead_zone, look_ahead };

class Panel {
public:
    Panel(Context& context, Lab& lab)
        : context_(context), services_(context.services), menu_(context.menu), lab_(lab) {}

    /// `has_keys`: the keys and the pad work the panel instead of the hero.
    void declare(const Rect& area, bool has_keys);
    void paint(const Painter& ui) const;
    /// The camera's page shows the camera's overlays, whatever was chosen.
    bool shows(Overlay overlay) const;
    /// Gives the focused value its default.
    void reset_focused();

private:
    void declare_bench();
    void declare_tile_size();
    void declare_overlays();
    void declare_fields(FieldGroup group);
    void declare_slider(const Field& field);
    std::optional<FieldGroup> group() const;

    Context& context_;
    Services& services_;
    Menu& menu_;
    Lab& lab_;
    std::size_t page_ = 0;
    std::size_t preset_ = 0;
    const Field* focused_ = nullptr;
    bool has_keys_ = false;
    std::array<bool, LabWords::overlay_names.size()> overlays_{true, true, true};
};

} // namespace ledge
