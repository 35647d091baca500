#include "game/app/save_files.hpp"

namespace ledge {

void SaveFiles::report_unreadable(std::string_view name, const Error& error) {
    trouble_ = {error.is_newer ? Trouble::Kind::newer : Trouble::Kind::damaged, host_.place_of(name)};
    if (error.is_newer) return;
    if (error.line > 0) trouble_->place += join({":", decimal(error.line)});
    if (std::ranges::find(damaged_, name) == damaged_.end()) damaged_.emplace_back(name);
}

bool SaveFiles::set_damaged_files_aside() {
    std::erase_if(damaged_, [&](const std::string& name) {
        const Lock lock(*this, name);
        const Stored damaged = host_.load(name);
        if (damaged.status != Stored::Status::found) return damaged.status == Stored::Status::missing;
        std::string aside = name + ".damaged";
        for (int copy = 2; host_.load(aside).status == Stored::Status::found; ++copy)
            aside = join({name, ".damaged-", decimal(copy)});
        return store(aside, damaged.text) && host_.remove(name);
    });
    return damaged_.empty();
}

bool SaveFiles::store(std::string_view name, std::string_view text) {
    const bool stored = host_.store(name, text);
    if (!stored) report_failure();
    return stored;
}

std::vector<std::string> SaveFiles::names(std::string_view prefix) {
    std::vector<std::string> found = host_.names(prefix);
    std::erase_if(found, [](std::string_view name) { return name.find('.') != std::string_view::npos; });
    return found;
}

} // namespace ledge
