#include <ledge/report/json.hpp>
#include <ledge/report/tables.hpp>
#include <ledge/report/text.hpp>

#include <fmt/format.h>
#include <pugixml.hpp>

#include <sstream>

namespace ledge {
namespace {

std::string_view verdict_of(const Checked& checked, Wording wording = Wording::terminal) {
    return checked.verdict ? word_for(*checked.verdict, wording) : "unreadable";
}

pugi::xml_node add_element(pugi::xml_node parent, const char* name, const std::string& text = "") {
    pugi::xml_node node = parent.append_child(name);
    if (!text.empty()) node.text() = as_xml_text(text).c_str();
    return node;
}

std::string markup_of(const pugi::xml_document& document, std::string_view first_lines) {
    std::ostringstream out;
    out << first_lines;
    document.save(out, " ", pugi::format_indent | pugi::format_no_declaration | pugi::format_skip_control_chars);
    return out.str();
}

} // namespace

std::string verdict_table(std::span<const Checked> all) {
    std::size_t width = 0;
    for (const Checked& checked : all) width = std::max(width, checked.source.size());
    std::string out = "\n";
    for (const Checked& checked : all)
        out += fmt::format("{}  {:<{}}  {:<10}  {}\n", checked.passes ? "ok  " : "FAIL", one_line(checked.source),
                           width, verdict_of(checked), one_line(checked.brief));
    return out;
}

std::string junit_report(std::span<const Checked> all) {
    pugi::xml_document document;
    pugi::xml_node suite = add_element(add_element(document, "testsuites"), "testsuite");
    const auto is_error = [](const Checked& checked) { return !checked.verdict || checked.lacks_markers; };
    const auto errors = std::ranges::count_if(all, is_error);
    suite.append_attribute("name") = "ledge check";
    suite.append_attribute("tests") = all.size();
    suite.append_attribute("failures") = std::ranges::count(all, false, &Checked::passes) - errors;
    suite.append_attribute("errors") = errors;
    const auto seconds = [](double milliseconds) { return fmt::format("{:.3f}", milliseconds / 1000); };
    double all_ms = 0;
    for (const Checked& checked : all) all_ms += checked.solve_ms;
    suite.append_attribute("time") = seconds(all_ms).c_str();
    for (const Checked& checked : all) {
        pugi::xml_node test = add_element(suite, "testcase");
        test.append_attribute("classname") = "ledge";
        test.append_attribute("name") = as_xml_text(checked.source).c_str();
        if (!checked.file.empty()) test.append_attribute("file") = as_xml_text(checked.file).c_str();
        test.append_attribute("time") = seconds(checked.solve_ms).c_str();
        pugi::xml_node result = add_element(test,
                                            checked.passes      ? "system-out"
                                            : is_error(checked) ? "error"
                                                                : "failure",
                                            checked.text);
        if (checked.passes) continue;
        result.append_attribute("type") = std::string(verdict_of(checked)).c_str();
        result.append_attribute("message") = as_xml_text(join({verdict_of(checked), ": ", checked.brief})).c_str();
    }
    return markup_of(document, junit_opening);
}

std::string picture_index(std::span<const Checked> all) {
    pugi::xml_document document;
    pugi::xml_node page = add_element(document, "html");
    page.append_attribute("lang") = "en";
    add_element(page, "meta").append_attribute("charset") = "utf-8";
    add_element(page, "title", "Ledge: verdicts");
    add_element(page, "style",
                "body{font:16px sans-serif;color:#25304a;margin:2em}img{max-width:100%}td{padding:.2em 1em .2em "
                "0}pre{white-space:pre-wrap}.fails{color:#d62246;font-weight:bold}");
    add_element(page, "h1", "Verdicts");
    const pugi::xml_node table = add_element(page, "table");
    for (std::size_t index = 0; index < all.size(); ++index) {
        const Checked& checked = all[index];
        const pugi::xml_node row = add_element(table, "tr");
        add_element(add_element(row, "td"), "a", checked.source + " ").append_attribute("href") =
            fmt::format("#{}", index).c_str();
        add_element(row, "td", std::string(verdict_of(checked, Wording::plain))).append_attribute("class") =
            checked.passes ? "passes" : "fails";
        add_element(row, "td", checked.brief + " ");
        add_element(page, "h2", checked.source + " ").append_attribute("id") = index;
        if (!checked.picture.empty()) {
            pugi::xml_node picture = add_element(page, "img");
            picture.append_attribute("src") = checked.picture.c_str();
            picture.append_attribute("alt") = as_xml_text(checked.brief).c_str();
        }
        add_element(page, "pre", checked.text);
    }
    return markup_of(document, index_opening);
}

} // namespace ledge
