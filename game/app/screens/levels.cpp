// The player's levels, with the best that was achieved on each.
#include "game/app/screens/screens.hpp"
#include "game/app/seed_names.hpp"
#include "game/app/ui/medal.hpp"

namespace ledge {
namespace {

/// The second line of a level's row, from the origin on. What is complete has a check mark. Returns its width.
double paint_achievements(const Painter& ui, const Services& services, const Score& best, Color color) {
    double x = 0;
    const auto add = [&](std::string_view text, bool is_complete) {
        x += ui.text(text, {x, 0}, 12, color.faded(is_complete ? 1 : 0.8)) + 8;
        if (!is_complete) return;
        paint_icon(ui.local({x, 0}, {0.6, 0.6}), Icon::check, {}, color);
        x += 12;
    };
    if (best.coins.total > 0) {
        paint_coin(ui.local({6, 0}, {0.5, 0.5}), {}, 0);
        x = 16;
        add(best.coins.text(), best.coins.is_complete());
    }
    if (best.secrets.total > 0)
        add(ShortText(services.say(Words::secrets)) << " " << best.secrets.text(), best.secrets.is_complete());
    if (best.falls == 0) add(services.say(Words::no_fall), true);
    return x;
}

class LevelsCard final : public Screen {
public:
    using Screen::Screen;

    void declare() override {
        menu.begin(context.stage, {.style = MenuFrame::Style::card,
                                   .width = 440,
                                   .header = records_.empty() ? 96.0 : 56.0,
                                   .least_header = 26});
        for (const LevelRecord& record : records_)
            if (menu.row(label_of(record))) load_level_of(record);
        if (menu.back_button(say(Words::back))) back();
    }

    void paint_over_menu(const Canvas& canvas) const override {
        Rect heading = menu.header();
        if (records_.empty()) {
            heading.height -= 40;
            canvas.ui.text(say(Words::no_levels), {heading.center().x, heading.bottom() + 12}, 15, muted_text,
                           Align::center, heading.width);
        }
        paint_heading(canvas.ui, heading, say(Words::my_levels));
        for (std::size_t row = 0; row < std::min(records_.size(), menu.items().size()); ++row)
            if (const MenuItem& item = menu.items()[row]; item.kind == MenuItem::Kind::row && menu.is_shown(item))
                paint_row(canvas.ui, item, records_[row].best, row == menu.focus());
    }

private:
    ShortText label_of(const LevelRecord& record) const {
        const auto& seed = record.place.seed;
        ShortText label(record.name.empty() ? say(Words::level_from_file) : record.name);
        if (seed) label = seed_label(*seed, services.language());
        return record.is_assisted ? label << " · " << say(Words::assisted) : label;
    }

    void load_level_of(const LevelRecord& record) {
        if (context.levels->go_to(record.place)) context.screens.show(start_screen(context));
        else services.notify(record.place.seed ? Words::level_needs_tuning : Words::level_needs_file);
    }

    void paint_row(const Painter& ui, const MenuItem& item, const Score& best, bool is_focused) const {
        constexpr double stars_width = 48;
        const Color color = is_focused ? ink : white;
        const Rect inner = item.rect.grown(-12, -13);
        const double time_width = ui.text(clock_text(best.ticks), {inner.right(), inner.top}, 16, color, Align::right);
        ui.text(item.label, inner.position(), 15, color, Align::left, inner.width - time_width - 10);
        const double room = inner.width - stars_width + 8;
        const double scale = room / std::max(paint_achievements(ui.faded(0), services, best, color), room);
        paint_achievements(ui.local({inner.left, inner.bottom() + 1}, {scale, scale}), services, best, color);
        paint_medal(ui.local({inner.right() - stars_width / 2 + 2, inner.bottom() + 1}, {0.36, 0.36}), best.medal,
                    is_focused ? ink : color_of(best.medal));
    }

    std::vector<LevelRecord> records_ = services.saves.progress().records();
};

} // namespace

ScreenPtr levels_card(Context& context) { return std::make_unique<LevelsCard>(context); }

} // namespace ledge
