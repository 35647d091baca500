// `ledge check --ask`.
#include "hosts/cli/ask/questions.hpp"
#include "hosts/cli/console.hpp"
#include "hosts/output.hpp"

#include <ledge/maps/disk.hpp>
#include <ledge/report/edits.hpp>

#include <fmt/format.h>

#include <iostream>
#include <set>

namespace ledge {
namespace {

using Path = std::filesystem::path;
using Topic = OpenQuestion::Topic;

constexpr std::string_view instructions = R"(Press Enter to take Ledge's guess. Or type:
  another value, such as hazard, [64, 32] or { role = "key", lock = "red" }
  a whole line for ledge.toml
  * if all that Ledge has no guess for is only scenery
  ? to list the roles, s to leave the question open, or q to stop
)";

/// Nothing at the end of the input.
std::optional<std::string> read_reply(std::string_view prompt) {
    print(prompt);
    std::string line;
    if (!std::getline(std::cin, line)) return std::nullopt;
    return std::string(trimmed(line));
}

/// The project of the first map, or else a new one beside it.
Path project_file_for(const SourceOptions& sources) {
    if (!sources.mapping.empty()) return sources.mapping;
    std::set<std::optional<Path>> projects;
    for (const Path file : sources.files) projects.insert(find_project(file.parent_path()));
    if (sources.files.empty()) projects.insert(find_project(""));
    if (projects.size() > 1) throw std::runtime_error("--ask needs the maps of one project");
    if (const auto& found = *projects.begin()) return *found;
    const auto is_below_here = [](const Path& file) {
        return !disk::true_path(file).lexically_proximate(disk::true_path("")).generic_string().starts_with("../");
    };
    return (std::ranges::all_of(sources.files, is_below_here) ? Path() : Path(sources.files.front()).parent_path()) /
           project_file_name;
}

class Conversation {
public:
    Conversation(SourceOptions sources, const CheckOptions& options)
        : sources_(std::move(sources)), options_(options), file_(project_file_for(sources_)) {}

    void hold() {
        // A new file would itself raise the question of the hero, so it is begun only for a reason.
        const bool is_new = !disk::exists(file_);
        if (is_new && !sources_.files.empty() &&
            questions_that_matter(MapSources(sources_, read_file), options_).empty())
            return;
        sources_.mapping = file_.string();
        maps_ = std::make_unique<const MapSources>(
            sources_, reader_with(is_new ? std::string(new_project_text) : read_file(file_)));

        while (!has_stopped_) {
            // What is about a whole level shows without solving it, and may change all the rest.
            std::vector<OpenQuestion> questions = unasked(questions_in(*maps_));
            if (!questions.empty() && questions.front().topic != Topic::role) questions.resize(1);
            else questions = unasked(questions_that_matter(*maps_, options_));
            if (questions.empty()) break;
            for (const OpenQuestion& question : questions)
                if (!has_stopped_ && is_still_open(question)) put(question);
        }
        if (answers_ > 0)
            print(fmt::format("\nWrote {} answer{} to {}.\n\n", answers_, answers_ == 1 ? "" : "s",
                              one_line(file_.string())));
    }

private:
    FileReader reader_with(std::string text) const {
        return
            [file = file_, text = std::move(text)](const Path& path) { return path == file ? text : read_file(path); };
    }

    std::vector<OpenQuestion> unasked(std::vector<OpenQuestion> questions) const {
        std::erase_if(questions,
                      [&](const OpenQuestion& question) { return asked_.contains(question.answers.front()); });
        return questions;
    }

    bool is_still_open(const OpenQuestion& question) const {
        const auto is_it = [&](const OpenQuestion& other) { return other.answers.front() == question.answers.front(); };
        return std::ranges::any_of(questions_in(*maps_), is_it);
    }

    void show(const OpenQuestion& question) {
        if (asked_.empty()) print(instructions);
        const std::string others = question.levels > 1 ? fmt::format(" and {} more", question.levels - 1) : "";
        print(fmt::format("\n{}{}: {}\n", one_line(question.level), others, one_line(question.text)));
        if (question.topic == Topic::hero) print("  Type own to give your hero's figures one by one.\n");
        if (question.topic == Topic::levels) print("  Type separate or joined.\n");
        for (std::size_t index = 0; index < question.answers.size(); ++index)
            print(fmt::format("  {}{}\n", question.answers.size() > 1 ? fmt::format("{}. ", index + 1) : "",
                              one_line(question.answers[index])));
    }

    void put(const OpenQuestion& question) {
        show(question);
        asked_.insert(question.answers.front());
        while (!has_stopped_) {
            const std::string reply = read_reply("> ").value_or("q");
            has_stopped_ = same_word(reply, "q");
            if (has_stopped_ || same_word(reply, "s")) return;
            if (reply == "?") {
                list_roles();
            } else if (const std::vector<std::string> lines = lines_for(reply, question); write(lines)) {
                // A line of the user's own may be about something else.
                if (std::ranges::count(question.answers, lines.front()) > 0 || !is_still_open(question)) return;
                print("  That is written, but does not answer this question.\n");
            }
        }
    }

    std::vector<std::string> lines_for(const std::string& reply, const OpenQuestion& question) {
        const std::vector<std::string>& answers = question.answers;
        const std::uint32_t choice = answers.size() > 1 ? parse_whole(reply).value_or(0) : 0;
        if (reply.empty()) return {answers.front()};
        if (choice >= 1 && choice <= answers.size()) return {answers[choice - 1]};
        if (reply == "*") return {R"(roles."*" = "ignore")"};
        if (question.topic == Topic::hero && same_word(reply, "own")) return ask_for_figures();
        return {line_for_reply(reply, answers.front())};
    }

    static void list_roles() {
        std::string roles = " ";
        for (const Meaning& meaning : meanings()) roles += join({" ", meaning.name()});
        print(roles + " note\n");
    }

    std::vector<std::string> ask_for_figures() {
        constexpr std::array<std::array<std::string_view, 2>, 7> figures{{
            {"size", "Width and height of the hero's hitbox in pixels, as in 14, 16"},
            {"run_speed", "Top speed, in pixels per second"},
            {"gravity", "Gravity, in pixels per second squared"},
            {"jump_height", "Height of a full jump, in pixels"},
            {"air_jumps", "Further jumps in the air, if any"},
            {"wall_jump", "A wall jump? Type yes if so"},
            {"other_moves", "Any other move, such as a rope or a climb? Type yes if so"},
        }};
        std::vector<std::string> lines;
        for (const auto& [key, text] : figures) {
            const auto reply = read_reply(fmt::format("  {}: ", text));
            has_stopped_ = !reply;
            if (!reply) return {};
            if (reply->empty() || same_word(*reply, "no") || same_word(*reply, "n")) continue;
            const bool is_yes = same_word(*reply, "yes") || same_word(*reply, "y");
            lines.push_back(line_for_reply(is_yes ? "true" : *reply, join({"hero.", key, " ="})));
        }
        return lines;
    }

    /// Writes nothing unless the project then loads. The file is read afresh, as the user may have edited it meanwhile.
    bool write(const std::vector<std::string>& lines) {
        if (lines.empty()) return false;
        std::string text = disk::exists(file_) ? read_file(file_) : std::string(new_project_text);
        try {
            text = edited(text, {lines}, file_);
            auto changed = std::make_unique<const MapSources>(sources_, reader_with(text));
            if (const auto fault = new_fault_in(*changed)) throw InputError(*fault);
            maps_ = std::move(changed);
        } catch (const InputError& error) {
            print(fmt::format("  Not written: {}\n", one_line(error.what())));
            return false;
        }
        write_atomically(file_, text);
        answers_ += lines.size();
        return true;
    }

    static std::vector<InputError> faults_in(const MapSources& maps) {
        std::vector<InputError> faults;
        for (std::size_t index = 0; index < maps.size(); ++index) try {
                maps.load(index);
            } catch (const InputError& error) {
                faults.push_back(error);
            }
        return faults;
    }

    /// Figures that are out of range show only when a level is made with them.
    std::optional<InputError> new_fault_in(const MapSources& changed) const {
        const std::vector<InputError> faults = faults_in(changed);
        if (faults.empty() || faults.size() <= faults_in(*maps_).size()) return std::nullopt;
        return faults.back();
    }

    SourceOptions sources_;
    const CheckOptions& options_;
    const Path file_;
    std::unique_ptr<const MapSources> maps_;
    std::set<std::string> asked_; ///< By their guesses.
    std::size_t answers_ = 0;
    bool has_stopped_ = false;
};

} // namespace

void ask_questions(const SourceOptions& sources, const CheckOptions& options) { Conversation(sources, options).hold(); }

} // namespace ledge
