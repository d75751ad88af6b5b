#include "formats/collada_file.h"

#include "core/from_chars.h"
#include "formats/text.h"

namespace sabot::meshgen {
namespace {

std::string collada_key(std::string_view kind, std::string_view id) {
    return std::string(kind).append(" ").append(id);
}

}  // namespace

ColladaFile::ColladaFile(ModelSource source) : XmlFile(source.path, std::move(source.bytes), "COLLADA") {
    root().find_node([&](XmlNode node) {
        if (const auto id = node.attribute("id"))
            elements_.emplace(collada_key(node.name(), id.value()), node);
        return false;
    });
}

XmlNode ColladaFile::find(XmlNode from, const char* attribute, std::string_view kind) const {
    std::string_view id = from.attribute(attribute).value();
    if (id.starts_with('#')) id.remove_prefix(1);
    const auto found = elements_.find(collada_key(kind, id));
    return found != elements_.end() ? found->second : XmlNode();
}

XmlNode ColladaFile::require(XmlNode from, const char* attribute, std::string_view kind) const {
    if (const XmlNode found = find(from, attribute, kind)) return found;
    fail(from, "the " + std::string(kind) + " " + excerpt(from.attribute(attribute).value()) +
                   " is not in this file; export the model again as one file");
}

std::vector<double> ColladaFile::numbers(XmlNode element, std::size_t least) const {
    std::vector<double> values;
    std::string_view list = element.child_value();
    for (std::string_view word = take_xml_word(list); !word.empty(); word = take_xml_word(list)) {
        if (!read_xml_number(word, values.emplace_back())) fail(element, excerpt(word) + " is not a number");
    }
    if (values.size() < least)
        fail(element, excerpt(element.name()) + " needs " + std::to_string(least) + " numbers");
    return values;
}

std::vector<std::uint32_t> ColladaFile::indices(XmlNode element) const {
    std::vector<std::uint32_t> values;
    std::string_view list = element.child_value();
    for (std::string_view word = take_xml_word(list); !word.empty(); word = take_xml_word(list)) {
        // Some exporters write -1 for a corner that has no UV.
        values.push_back(no_index);
        if (word == "-1") continue;
        const auto [rest, error] = core::from_chars(word.data(), word.data() + word.size(), values.back());
        if (error != std::errc() || rest != word.data() + word.size())
            fail(element, excerpt(word) + " is not an index");
    }
    return values;
}

}  // namespace sabot::meshgen
