"""The GUIDs by which the C++ importer knows the package's scripts."""

from csharp_text import BANNER
from unity_types import UnityTypes

from sabot_tools.unity_package.metas import script_guid


def script_list(types: UnityTypes) -> str:
    names = [owner.name for owner in types.scripts if not owner.is_base] + ["Settings"]
    rows = "".join(f'    {{"{script_guid(f"Sabot{name}")}", "{name}"}},\n' for name in names)
    return f"""{BANNER}

#pragma once

#include <string_view>

namespace sabot::unity {{

struct ScriptGuid {{
    std::string_view guid;
    /// Without the "Sabot" in front.
    std::string_view name;
}};

// clang-format off
inline constexpr ScriptGuid script_guids[] = {{
{rows}}};
// clang-format on

}}  // namespace sabot::unity
"""
