// Ledge's classes, for Tiled's pickers.
#include "src/maps/roles/words.hpp"

#include <ledge/maps/tiled_export.hpp>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include <sstream>

namespace ledge {
namespace {

struct Member {
    std::string name;
    std::string type;
    nlohmann::json value;
};

// A default must change nothing, so a way is offered as a path alone: a travel of 0 would stop an enemy.
std::vector<Member> members_of(const Meaning& meaning) {
    const ThingKind* kind = meaning.kind;
    std::vector<Member> members;
    if (is_among(meaning.role, {Role::lift, Role::hazard}) ||
        (kind != nullptr && kind->moves != ThingKind::Moves::never))
        members = {{"path", "object", 0}, {"speed", "float", 0}, {"rest", "float", 0}, {"phase", "float", 0}};
    if (meaning.role == Role::lift) members.push_back({"solid", "bool", false});
    if (kind == nullptr) return members;
    if (!kind->word_name.empty())
        members.push_back({std::string(kind->word_name), "string",
                           kind->slot == ThingKind::Slot::of_move ? name_of(GivenMove::air_jump) : ""});
    if (kind->has_target) members.push_back({"target", "object", 0});
    const NumberProperty& number = kind->number;
    if (number.unit == NumberProperty::Unit::yes_no)
        members.push_back({std::string(number.name), "bool", number.usual != 0});
    else if (!number.name.empty()) members.push_back({std::string(number.name), "float", number.usual});
    return members;
}

const char* color_of(const Meaning& meaning) {
    if (meaning.role == Role::hazard || (meaning.kind != nullptr && meaning.kind->influence == Influence::hurts))
        return "#d62246";
    if (meaning.role == Role::coin) return "#f5b301";
    if (meaning.role == Role::solid) return "#55657f";
    return is_item(meaning.role) ? "#19a974" : meaning.kind != nullptr ? "#0e8fa3" : "#a9713c";
}

std::vector<Meaning> offered() {
    std::vector<Meaning> all = meanings();
    std::erase_if(all, [](const Meaning& meaning) {
        return meaning.role == Role::platform || meaning.role == Role::unsimulated;
    });
    return all;
}

} // namespace

std::string tiled_project(std::string_view object_types_file) {
    nlohmann::ordered_json types;
    for (const Meaning& meaning : offered()) {
        nlohmann::ordered_json members = nlohmann::ordered_json::array();
        for (const Member& member : members_of(meaning))
            members.push_back({{"name", member.name}, {"type", member.type}, {"value", member.value}});
        types.push_back({{"id", types.size() + 1},
                         {"name", meaning.name()},
                         {"type", "class"},
                         {"color", color_of(meaning)},
                         {"drawFill", true},
                         {"useAs", {"object", "tile", "layer"}},
                         {"members", members}});
    }
    const nlohmann::ordered_json project{{"folders", {"."}},
                                         {"extensionsPath", "extensions"},
                                         {"objectTypesFile", object_types_file},
                                         {"propertyTypes", types}};
    return project.dump(1) + "\n";
}

std::string tiled_object_types() {
    pugi::xml_document document;
    pugi::xml_node types = document.append_child("objecttypes");
    for (const Meaning& meaning : offered()) {
        pugi::xml_node type = types.append_child("objecttype");
        type.append_attribute("name") = std::string(meaning.name()).c_str();
        type.append_attribute("color") = color_of(meaning);
        for (const Member& member : members_of(meaning)) {
            pugi::xml_node property = type.append_child("property");
            property.append_attribute("name") = member.name.c_str();
            property.append_attribute("type") = member.type.c_str();
            property.append_attribute("default") =
                (member.value.is_string() ? member.value.get<std::string>() : member.value.dump()).c_str();
        }
    }
    std::ostringstream out;
    document.save(out, " ");
    return out.str();
}

} // namespace ledge
