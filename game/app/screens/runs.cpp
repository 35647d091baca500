// The list of unfinished runs.
#include "game/app/screens/screens.hpp"

namespace ledge {
namespace {

class RunsCard final : public Screen {
public:
    RunsCard(Context& its_context, std::vector<RunOffer> offers) : Screen(its_context), offers_(std::move(offers)) {}

    void declare() override {
        menu.begin(context.stage, {.style = MenuFrame::Style::card, .width = 340, .header = 56, .least_header = 26});
        for (const RunOffer& offer : offers_)
            if (menu.button({.label = clock_text(offer.ticks), .note = offer.level, .wide = true}))
                take_up_run(context, offer);
        if (menu.back_button(say(Words::back))) back();
    }
    void paint_over_menu(const Canvas& canvas) const override {
        paint_heading(canvas.ui, menu.header(), say(Words::unfinished_runs));
    }

private:
    std::vector<RunOffer> offers_;
};

} // namespace

ScreenPtr runs_card(Context& context, std::vector<RunOffer> offers) {
    return std::make_unique<RunsCard>(context, std::move(offers));
}

} // namespace ledge
