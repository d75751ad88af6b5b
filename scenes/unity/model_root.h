#pragma once

#include "unity/asset_file.h"

namespace sabot::unity {

/// Ids within a prefab or model. Zero where unknown.
struct RootIds {
    FileId game_object = 0;
    FileId transform = 0;
};

/// Tells the root of a prefab or model that cannot be read from an instance's m_Modifications. Unity
/// overrides the root's pose in every instance, so what a scene adds to the root can still be put in its
/// place.
RootIds infer_root(Node modifications);

}  // namespace sabot::unity
