# Looks for what ledge::maps links. Sets ledge_parsers to the targets, and ledge_missing_parsers to what is absent.
set(ledge_missing_parsers "")
foreach(ledge_package fmt nlohmann_json pugixml tomlplusplus ZLIB zstd)
  find_package(${ledge_package} QUIET)
  if(NOT ${ledge_package}_FOUND)
    list(APPEND ledge_missing_parsers ${ledge_package})
  endif()
endforeach()
set(ledge_parsers
  fmt::fmt nlohmann_json::nlohmann_json pugixml::pugixml tomlplusplus::tomlplusplus ZLIB::ZLIB
  $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
