// The files that a command was given, each with what its project and the command line say about it.
#pragma once

#include "hosts/cli/sources.hpp"

#include <ledge/maps/project.hpp>

namespace ledge {

class MapSources {
public:
    /// With no file, it has the maps of `--mapping` or of the nearest `ledge.toml`, if there is one. Throws InputError.
    MapSources(const SourceOptions& options, FileReader reader);

    std::size_t size() const { return entries_.size(); }
    const std::string& name(std::size_t index) const { return entries_[index].file; }
    const Mapping& mapping(std::size_t index) const { return entries_[index].mapping; }
    /// It may lack its start or goal. Throws InputError.
    LoadedLevel load(std::size_t index) const;

private:
    struct Entry {
        std::string file;
        Mapping mapping;
        std::string note;
    };

    std::vector<Entry> entries_;
    FileReader reader_;
};

} // namespace ledge
