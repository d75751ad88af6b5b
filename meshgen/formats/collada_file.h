#pragma once

#include <cstdint>
#include <unordered_map>

#include "formats/model_content.h"
#include "meshgen/xml_file.h"

namespace sabot::meshgen {

/// The references and the lists of numbers in a COLLADA file. Each function throws FileError.
class ColladaFile : public XmlFile {
public:
    explicit ColladaFile(ModelSource source);

    /// What an attribute such as url="#wheel" leads to, among the elements of one `kind`. It may be nothing.
    XmlNode find(XmlNode from, const char* attribute, std::string_view kind) const;
    XmlNode require(XmlNode from, const char* attribute, std::string_view kind) const;

    /// Those of the element's text, which must have `least` of them or more.
    std::vector<double> numbers(XmlNode element, std::size_t least = 0) const;
    std::vector<std::uint32_t> indices(XmlNode element) const;

private:
    /// By kind and id together, since exporters give one id to a material and its mesh.
    std::unordered_map<std::string, XmlNode> elements_;
};

}  // namespace sabot::meshgen
