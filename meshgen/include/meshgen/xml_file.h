#pragma once

#include <filesystem>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace sabot::meshgen {

using XmlNode = pugi::xml_node;

/// A parsed file that knows its lines. It expands no entities but XML's own five, and so reads no other file.
class XmlFile {
public:
    /// Throws FileError, also if the file declares entities or its top element is not called `root_name`.
    XmlFile(std::filesystem::path path, std::string bytes, std::string_view root_name);

    const std::filesystem::path& path() const { return path_; }
    XmlNode root() const { return document_.document_element(); }
    int line_of(XmlNode node) const { return line_at(node.offset_debug()); }
    [[noreturn]] void fail(XmlNode node, const std::string& problem) const;

private:
    int line_at(std::ptrdiff_t offset) const;

    std::filesystem::path path_;
    /// The document points into it.
    std::string text_;
    std::vector<std::ptrdiff_t> line_starts_{0};
    pugi::xml_document document_;
};

/// Removes the first word from a list that XML's white space separates. It is empty if there is none.
std::string_view take_xml_word(std::string_view& list);
/// Whether all of `word` is a number, which may have a plus sign and need not be finite.
bool read_xml_number(std::string_view word, double& number);

}  // namespace sabot::meshgen
