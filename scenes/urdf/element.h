#pragma once

#include <span>

#include "meshgen/xml_file.h"
#include "urdf/robot.h"

namespace sabot::urdf {

using meshgen::XmlNode;

/// An element of a URDF file, which may be absent. What it throws is a FileError with its line and its owner.
class Element {
public:
    /// The top one.
    Element(const meshgen::XmlFile& file, std::vector<LoadWarning>& warnings)
        : file_(&file), warnings_(&warnings), node_(file.root()) {}

    explicit operator bool() const { return !node_.empty(); }
    std::string_view kind() const { return node_.name(); }
    int line() const { return file_->line_of(node_ ? node_ : owner_); }

    /// The first of that kind.
    Element child(const char* kind) const { return inner(node_.child(kind)); }
    Element required_child(const char* kind) const;
    /// All of them if there is no `kind`.
    std::vector<Element> children(std::string_view kind = {}) const;

    /// Empty if it is absent.
    std::string_view text(const char* attribute) const { return node_.attribute(attribute).value(); }
    std::string_view required_text(const char* attribute) const;
    /// Returns false if the attribute is absent. Otherwise it must have enough numbers for `values`.
    bool read(const char* attribute, std::span<float> values) const;
    std::optional<float> number(const char* attribute) const;
    float required_number(const char* attribute) const;
    std::optional<float> not_negative(const char* attribute) const;
    /// On the file's axes.
    std::optional<Vector3> vector(const char* attribute) const;
    /// That of the child `origin`, on Unity's axes.
    core::Pose origin(float scale) const;

    [[noreturn]] void fail(const std::string& problem) const;
    void warn(std::string reason) const;

private:
    Element inner(XmlNode node) const;
    [[noreturn]] void fail_absent(const char* attribute) const;

    const meshgen::XmlFile* file_;
    std::vector<LoadWarning>* warnings_;
    XmlNode node_;
    /// The link, joint or material that it is or is in.
    XmlNode owner_;
};

/// Shortened if it is long.
std::string in_quotes(std::string_view text);

}  // namespace sabot::urdf
