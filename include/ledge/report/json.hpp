// A report as one line of JSON.
#pragma once

#include <ledge/report/examine.hpp>

namespace ledge {

std::string json_of(const Report& report);
std::string json_of_unreadable(const std::string& source, const std::string& level, const std::string& error);
/// A file's name or a label may be any bytes, and XML must be UTF-8 without U+FFFE and U+FFFF.
std::string as_xml_text(const std::string& text);

} // namespace ledge
