// ledge::maps: Tiled and LDtk maps and TOML files in, Tiled maps out. It reports bad input by throwing InputError.
#pragma once

#include <ledge/maps/disk.hpp>
#include <ledge/maps/file.hpp>
#include <ledge/maps/file_search.hpp>
#include <ledge/maps/import.hpp>
#include <ledge/maps/level_set.hpp>
#include <ledge/maps/loaded_level.hpp>
#include <ledge/maps/loaded_map.hpp>
#include <ledge/maps/mapping.hpp>
#include <ledge/maps/project.hpp>
#include <ledge/maps/role.hpp>
#include <ledge/maps/tiled_export.hpp>
#include <ledge/maps/tuning_file.hpp>
