#pragma once

#include "unity/asset_file.h"

namespace sabot::unity {

/// Whether the bytes start as a file in Unity's binary format does.
bool has_binary_header(std::string_view bytes);

/// The objects of a file in the binary format of Unity 5 to Unity 6, whose fields go into `tree` as the text
/// format would have them. Throws InvalidValueError with the cause.
std::vector<Object> read_binary_objects(std::string_view bytes, YamlTree& tree);

}  // namespace sabot::unity
