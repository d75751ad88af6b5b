#pragma once

#include <span>

#include "unity/yaml_tree.h"

namespace sabot::unity {

/// One entry of a prefab instance's m_Modifications. Those of one object form a list, outermost first,
/// whose tail is shared with every other instance of the prefab.
struct Override {
    /// Such as "m_LocalPosition.x".
    std::string_view path;
    Node value;
    const Override* inner = nullptr;
};

/// An object's fields as they stand after the overrides of every prefab instance that it is part of.
struct Fields {
    Node written;
    const Override* overrides = nullptr;

    /// The field that goes by any of `names`, or its `member` if one is given. Unity has renamed fields, and
    /// a prefab and its instance may be saved by different versions.
    Node find(std::span<const std::string_view> names, std::string_view member = {}) const {
        for (const Override* change = overrides; change != nullptr; change = change->inner) {
            const std::size_t dot = change->path.find('.');
            if (member != (dot == std::string_view::npos ? "" : change->path.substr(dot + 1))) continue;
            for (const std::string_view name : names) {
                if (name == change->path.substr(0, dot)) return change->value;
            }
        }
        for (const std::string_view name : names) {
            if (const Node field = written[name]) return member.empty() ? field : field[member];
        }
        return {};
    }

    Node find(std::string_view name, std::string_view member = {}) const { return find({&name, 1}, member); }
};

}  // namespace sabot::unity
