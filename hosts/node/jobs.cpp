// hosts/cli/jobs.hpp under Node. The leader and its helpers take levels from one counter, and the helpers send what
// they find to the leader, who prints it. crew.ts is the other side.
#include "hosts/cli/jobs.hpp"

#include "hosts/checker/imports.hpp"

#include <nlohmann/json.hpp>

LEDGE_IMPORT("catchInterrupt") void host_catch_interrupt();
LEDGE_IMPORT("isInterrupted") bool host_is_interrupted();
LEDGE_IMPORT("isHelper") bool host_is_helper();
LEDGE_IMPORT("startCrew") void host_start_crew(double total, unsigned jobs);
/// The next level that nobody has taken, or -1.
LEDGE_IMPORT("takeLevel") double host_take_level();
LEDGE_IMPORT("sendResult") void host_send_result(const std::uint8_t* bytes, std::size_t size);
/// Gives the level of a helper's result, or -1 if none has come. With `waits`, it waits a moment for one.
LEDGE_IMPORT("receiveResult") double host_receive_result(bool waits);
/// No bytes mean that the helper failed.
LEDGE_IMPORT("resultBytes") int host_result_bytes();
/// Ends a helper's thread.
LEDGE_IMPORT("leave") void host_leave();

namespace ledge {
namespace {

using Json = nlohmann::json;

template <typename Visit> void each_plain_member(Checked& checked, Visit visit) {
    auto& [source, file, json, text, brief, picture, svg, error, verdict, lacks_markers, passes, has_all_coins,
           has_traps, has_doubts, window_ms, solve_ms] = checked;
    std::apply([&](auto&... members) { (visit(members), ...); },
               std::tie(source, file, json, text, brief, picture, svg, error, lacks_markers, passes, has_all_coins,
                        has_traps, has_doubts, solve_ms));
}

// CBOR, because a name in a map may be any bytes, and JSON takes only UTF-8.
std::vector<std::uint8_t> packed(Checked checked) {
    Json list{checked.verdict ? Json(*checked.verdict) : Json(), checked.window_ms ? Json(*checked.window_ms) : Json()};
    each_plain_member(checked, [&](const auto& member) { list.push_back(member); });
    return Json::to_cbor(list);
}

Checked unpacked(const std::string& bytes) {
    const Json list = Json::from_cbor(bytes.begin(), bytes.end());
    Checked checked;
    if (!list[0].is_null()) checked.verdict = list[0].get<Verdict>();
    if (!list[1].is_null()) checked.window_ms = list[1].get<int>();
    std::size_t next = 2;
    each_plain_member(checked, [&](auto& member) { list[next++].get_to(member); });
    return checked;
}

std::optional<std::uint64_t> level_of(double number) {
    return number < 0 || is_interrupted() ? std::nullopt : std::optional(static_cast<std::uint64_t>(number));
}

void help(const CheckOne& check) {
    while (const auto index = level_of(host_take_level())) {
        const std::vector<std::uint8_t> bytes = packed(check(*index, [](std::uint64_t) {}));
        if (!is_interrupted()) host_send_result(bytes.data(), bytes.size());
    }
    host_leave();
}

void lead(std::uint64_t total, const CheckOne& check, Tally& tally) {
    std::uint64_t done = 0;
    const auto add = [&](std::uint64_t index, Checked checked) {
        if (!is_interrupted()) tally.add(index, std::move(checked));
        ++done;
    };
    const auto show_progress = [&](std::uint64_t steps) { tally.show_progress(steps); };
    for (bool is_idle = false; done < total && !is_interrupted();) {
        if (const auto sent = level_of(host_receive_result(is_idle))) {
            const std::string bytes = take_reply(host_result_bytes());
            add(*sent, bytes.empty() ? check(*sent, show_progress) : unpacked(bytes));
        } else if (const auto own = level_of(host_take_level())) {
            add(*own, check(*own, show_progress));
        } else {
            is_idle = true;
            tally.show_progress(0);
        }
    }
}

} // namespace

void catch_interrupt() { host_catch_interrupt(); }
bool is_interrupted() { return host_is_interrupted(); }
bool is_helper() { return host_is_helper(); }

// Only `--ask` calls this. Its work changes objects that a helper could not see, so it is all done here.
void share_out(std::uint64_t total, unsigned /*jobs*/, const std::function<bool(std::uint64_t)>& work) {
    for (std::uint64_t index = 0; index < total && work(index);) ++index;
}

void check_all(std::uint64_t total, unsigned jobs, const CheckOne& check, Tally& tally) {
    host_start_crew(static_cast<double>(total), jobs);
    if (is_helper()) help(check);
    else lead(total, check, tally);
}

} // namespace ledge
