// What the page shows, as JSON. protocol.ts has the types.
#pragma once

#include <ledge/report.hpp>

#include <nlohmann/json.hpp>

namespace ledge {

using Json = nlohmann::ordered_json;

/// What is the same for every project: the inks and the roles.
Json legend_view();
/// A level before it is checked.
Json scene_view(const Report& report, const Art& art, const Mapping& mapping);
Json result_view(const Report& report, const Mapping& mapping);
Json film_view(const Report& report, std::span<const Input> inputs);
/// Reads the inputs that `result_view` wrote.
Inputs inputs_in(const Json& text);

} // namespace ledge
