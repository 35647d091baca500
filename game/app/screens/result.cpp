#include "game/app/screens/result.hpp"

#include "game/app/ui/style.hpp"

namespace ledge {
namespace {

struct Figures {
    std::array<const Phrase*, 3> labels{&Words::time, &Words::coins, &Words::falls};
    std::array<ShortText, 3> values;

    explicit Figures(const Game& game) {
        const Run& run = game.session().run();
        values = {clock_text(run.ticks()),
                  ShortText() << run.coins << "/" << static_cast<double>(game.level().coins.size()),
                  decimal(run.falls)};
    }
};

/// Stars and a name tell the medals apart, besides their colours.
void paint_standing(const Painter& ui, const Rect& area, const Shell& shell, const Game& game) {
    constexpr std::array names{&Words::par, &Words::bronze_medal, &Words::silver_medal, &Words::gold_medal};
    constexpr std::array colors{muted_text, rgb(0xE39A63), rgb(0xDDE5F2), amber};
    const std::uint32_t ticks = game.session().run().ticks();
    const auto medal = static_cast<std::size_t>(medal_for(ticks, game.par_ticks()));

    ShortText text;
    if (medal > 0) text << shell.say(*names[medal]) << " · ";
    if (game.par_ticks() > 0) text << shell.say(Words::par) << " " << clock_text(game.par_ticks()) << " · ";
    if (game.best_ticks() == 0 || ticks < game.best_ticks()) text << shell.say(Words::new_best);
    else text << shell.say(Words::best) << " " << clock_text(game.best_ticks());

    const bool is_roomy = area.height > 50;
    const double y = is_roomy ? area.bottom() - 22 : area.center().y - 2;
    ui.text(text, {area.center().x, y}, is_roomy ? 16 : 13, colors[medal], Align::center, area.width);
    for (std::size_t star = 0; is_roomy && game.par_ticks() > 0 && star < 3; ++star) {
        const Vec2 at{area.center().x + (static_cast<double>(star) - 1) * 42, y - 36};
        if (star < medal) ui.star(at, 19, 5, colors[medal]);
        else ui.circle(at, 6, rgb(0x433A6B));
    }
}

} // namespace

void paint_result(const Painter& ui, const Rect& area, const Shell& shell, const Game& game) {
    const bool is_roomy = area.height >= 190;
    const double heading = area.height * (is_roomy ? 0.27 : 0.32);
    const double standing = is_roomy ? 84 : area.height * 0.24;
    const Rect figures_area{area.left, area.top + heading, area.width, area.height - heading - standing};
    paint_heading(ui, {area.left, area.top + 2, area.width, heading * (is_roomy ? 1 : 1.25)},
                  shell.say(Words::finished), amber);

    const Figures figures(game);
    const double column = figures_area.width / 3;
    const double size = std::min(figures_area.height * 0.5, 27.0);
    for (std::size_t i = 0; i < figures.values.size(); ++i) {
        const Vec2 at{figures_area.left + (static_cast<double>(i) + 0.5) * column, figures_area.center().y};
        ui.text(shell.say(*figures.labels[i]), at - Vec2{0, size * 0.6}, std::max(size * 0.55, 11.0), muted_text,
                Align::center, column - 8);
        ui.text(figures.values[i], at + Vec2{0, size * 0.42}, size, white, Align::center, column - 8);
    }
    paint_standing(ui, {area.left, area.bottom() - standing, area.width, standing}, shell, game);
}

std::string result_sentence(const Shell& shell, const Game& game) {
    const Figures figures(game);
    std::string sentence(shell.say(Words::finished));
    for (std::size_t i = 0; i < figures.values.size(); ++i)
        sentence += join({" ", shell.say(*figures.labels[i]), ": ", figures.values[i], "."});
    return sentence;
}

} // namespace ledge
