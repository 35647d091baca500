find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

ledge_layer(ledge_formats
  USES ledge_sim fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus ZLIB::ZLIB zstd::libzstd_shared
  SOURCES file.cpp toml_file.cpp tuning_file.cpp
    maps/bounds.cpp maps/casting.cpp maps/cutting.cpp maps/document.cpp maps/import.cpp maps/json_document.cpp
    maps/ldtk.cpp maps/lifts.cpp maps/loaded_level.cpp maps/map.cpp maps/mapping.cpp maps/markers.cpp maps/roles.cpp
    maps/space.cpp maps/tile_data.cpp maps/tiled.cpp maps/tiled_export.cpp maps/tiled_parts.cpp maps/xml_document.cpp)
