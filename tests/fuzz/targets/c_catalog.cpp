#include "c_catalog.h"

#include <map>
#include <sstream>

#include "json/document.h"

namespace sabot::fuzz {
namespace {

template <class Get>
std::string whole_text(const Get& get) {
    std::int32_t size = 0;
    get(nullptr, 0, &size);
    std::string text(size, '\0');
    get(text.data(), size, &size);
    return text;
}

Catalog read_catalog() {
    const json::Document document("description", whole_text(sabot_describe));
    const json::Node root = document.root();
    const auto name_of = [](const json::Node& node) { return std::string(node.require("name").string()); };
    std::map<std::string, std::size_t> field_counts;
    for (const json::Node& each : root.require("enums").items()) field_counts[name_of(each)] = 0;
    for (const json::Node& each : root.require("structs").items())
        field_counts[name_of(each)] = each.require("fields").size();

    Catalog all;
    for (const json::Node& owner : root.require("classes").items()) {
        if (!owner.require("base").is_null() && !owner.require("is_base").boolean())
            all.component_classes.push_back(name_of(owner));
        for (const json::Node& each : owner.require("properties").items()) {
            Catalog::Property property{0, name_of(owner), name_of(each),
                                       std::string(each.require("type").string())};
            sabot_find_property(property.owner.c_str(), property.name.c_str(), &property.id);
            if (const auto fields = field_counts.find(property.type); fields != field_counts.end()) {
                property.field_count = fields->second;
                property.type = fields->second == 0 ? "enum" : "struct";
            }
            if (property.name != "threads") all.properties.push_back(property);
        }
    }
    for (const int kind : {SABOT_WORLD_BROAD_PHASES, SABOT_SOLVERS}) {
        std::istringstream lines(whole_text([&](auto... output) { sabot_list_names(kind, output...); }));
        for (std::string name; std::getline(lines, name);) {
            if (name != "opencl") all.names.push_back(name);
        }
    }
    return all;
}

}  // namespace

const Catalog& catalog() {
    static const Catalog all = read_catalog();
    return all;
}

}  // namespace sabot::fuzz
