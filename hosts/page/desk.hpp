// One version of a project, as the page has it open. Every place that goes in or out is in the map's pixels, so that it
// stays where it is when another hero changes the world's scale.
#pragma once

#include <ledge/report.hpp>

#include <nlohmann/json.hpp>

namespace ledge {

/// Each function answers the request of the same name in protocol.ts, or throws.
class Desk {
public:
    /// `text` stands for the `ledge.toml` in the current folder, which need not exist.
    explicit Desk(std::string text);

    std::size_t index_of(const std::string& level_name) const;

    nlohmann::ordered_json list() const;
    nlohmann::ordered_json scene(std::size_t level) const;
    nlohmann::ordered_json check(std::size_t level, std::uint64_t effort,
                                 const std::function<bool(std::uint64_t)>& on_progress) const;
    nlohmann::ordered_json film(std::size_t level, const nlohmann::ordered_json& run) const;
    nlohmann::ordered_json playable(std::size_t level, const nlohmann::ordered_json& from) const;
    /// The edit that a click or a form means. It throws if the project or the level would not load with it.
    nlohmann::ordered_json edit(std::size_t level, const nlohmann::ordered_json& wish) const;

private:
    Report opened(std::size_t level) const { return unexamined(maps_->name(level), maps_->load(level)); }
    Edit edit_for(std::size_t level, const nlohmann::ordered_json& wish) const;
    bool loads(std::size_t level) const;

    std::string text_;
    std::unique_ptr<const MapSources> maps_;
};

/// The text with those of the edits that still fit it.
nlohmann::ordered_json apply_edits(std::string text, const nlohmann::ordered_json& edits);

} // namespace ledge
