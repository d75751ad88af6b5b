#include "meshgen/xml_file.h"

#include <algorithm>

#include "core/from_chars.h"
#include "formats/text.h"
#include "sabot/error.h"

namespace sabot::meshgen {

XmlFile::XmlFile(std::filesystem::path path, std::string bytes, std::string_view root_name)
    : path_(std::move(path)), text_(as_utf8(decoded(path_, std::move(bytes)))) {
    for (std::size_t i = 0; i < text_.size(); ++i) {
        if (text_[i] != '\n' && (text_[i] != '\r' || text_[i + 1] == '\n')) continue;
        line_starts_.push_back(static_cast<std::ptrdiff_t>(i + 1));
        if (text_.compare(i + 1, 7, "<<<<<<<") == 0) {
            throw FileError(path_, static_cast<int>(line_starts_.size()),
                            "the file holds a merge-conflict marker; finish the merge first");
        }
    }
    // The parser would take it for the end, which is right only for padding.
    const std::size_t nul = text_.find('\0');
    if (nul != std::string::npos && text_.find('<', nul) != std::string::npos)
        throw FileError(path_, line_at(static_cast<std::ptrdiff_t>(nul)),
                        "the file holds a NUL byte; it is damaged or is not text");
    const pugi::xml_parse_result result = document_.load_buffer_inplace(
        text_.data(), text_.size(), pugi::parse_default | pugi::parse_doctype, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) {
        throw FileError(path_, line_at(result.offset),
                        std::string("the file is truncated or is not valid XML: ") + result.description());
    }
    for (const XmlNode node : document_.children()) {
        if (node.type() == pugi::node_doctype &&
            std::string_view(node.value()).find("<!ENTITY") != std::string_view::npos)
            fail(node, "the file declares XML entities, which are never expanded; write their text in place");
        if (node.type() == pugi::node_element && node != root())
            fail(node, "the file has a second top element; it may be two files joined together");
    }
    if (root().name() != root_name)
        fail(root(), "the top element is " + excerpt(root().name()) + ", not " + excerpt(root_name));
}

void XmlFile::fail(XmlNode node, const std::string& problem) const {
    throw FileError(path_, line_of(node), problem);
}

int XmlFile::line_at(std::ptrdiff_t offset) const {
    return static_cast<int>(std::ranges::upper_bound(line_starts_, offset) - line_starts_.begin());
}

std::string_view take_xml_word(std::string_view& list) {
    const auto start =
        std::ranges::find_if(list, [](char letter) { return letter != ' ' && !is_control(letter); });
    const auto end =
        std::find_if(start, list.end(), [](char letter) { return letter == ' ' || is_control(letter); });
    const std::string_view word(start, end);
    list = {end, list.end()};
    return word;
}

bool read_xml_number(std::string_view word, double& number) {
    if (word.starts_with('+')) word.remove_prefix(1);
    const char* const end = word.data() + word.size();
    const auto [rest, error] = core::from_chars(word.data(), end, number);
    return !word.empty() && rest == end && error != std::errc::invalid_argument;
}

}  // namespace sabot::meshgen
