// Paints what a survey found: over the level as it is played, and on a plan of the whole of it.
#pragma once

#include "game/view/painter.hpp"

#include <ledge/report/text.hpp>

#include <memory>

namespace ledge {

class Findings {
public:
    explicit Findings(std::shared_ptr<const Report> report);

    const Report& report() const { return *report_; }
    /// `unit` is the pixels of a unit of the interface.
    void paint(const Painter& stage, const Transform& to_stage, double unit) const;

private:
    std::shared_ptr<const Report> report_;
    std::vector<std::vector<Vec2>> route_;
    std::vector<Remark> remarks_;
};

/// In flat colours, which is quick at any size.
void paint_plan(const Painter& stage, const Transform& to_stage, const Course& course);

} // namespace ledge
