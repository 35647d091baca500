// The page's one entry into the checker: a request in JSON, and a reply in JSON. worker/checker.ts is the other side.
#include "hosts/checker/imports.hpp"
#include "hosts/page/desk.hpp"
#include "hosts/page/views.hpp"

LEDGE_IMPORT("request") int host_request();
LEDGE_IMPORT("answer") void host_answer(const char* bytes, std::size_t size);
LEDGE_IMPORT("showProgress") void host_show_progress(double steps);

namespace ledge {
namespace {

/// The project stays open between requests, until one names another version of it.
const Desk& desk_for(const Json& project) {
    static std::unique_ptr<const Desk> desk;
    static Json open_project;
    if (!desk || project != open_project) {
        desk.reset();
        desk = std::make_unique<const Desk>(project.at("text").get<std::string>());
        open_project = project;
    }
    return *desk;
}

bool show_progress(std::uint64_t steps) {
    host_show_progress(static_cast<double>(steps));
    return true;
}

Json answer_to(const Json& request) {
    const std::string name = request.at("name");
    if (name == "legend") return legend_view();
    if (name == "apply") return apply_edits(request.at("text"), request.at("edits"));
    const Desk& desk = desk_for(request.at("project"));
    if (name == "list") return desk.list();
    const std::size_t level = desk.index_of(request.at("level"));
    if (name == "scene") return desk.scene(level);
    if (name == "check") return desk.check(level, request.at("effort"), show_progress);
    if (name == "film") return desk.film(level, request.at("run"));
    if (name == "playable") return desk.playable(level, request.at("from"));
    return desk.edit(level, request.at("wish"));
}

} // namespace
} // namespace ledge

LEDGE_EXPORT("serve") void serve() {
    ledge::Json reply;
    try {
        reply["value"] = ledge::answer_to(ledge::Json::parse(ledge::take_reply(host_request())));
    } catch (const std::bad_alloc&) {
        reply = {{"error", "the memory ran out"}};
    } catch (const std::exception& error) {
        reply = {{"error", error.what()}};
    }
    const std::string text = reply.dump(-1, ' ', false, ledge::Json::error_handler_t::replace);
    host_answer(text.data(), text.size());
}
