#pragma once

#include <LinearMath/btTransform.h>

#include "core/geometry.h"

// Bullet's algebra has no handedness, so nothing is mirrored.

namespace sabot::adapter {

inline btVector3 to_bullet(Vector3 v) { return {v.x, v.y, v.z}; }
inline btQuaternion to_bullet(Quaternion q) { return {q.x, q.y, q.z, q.w}; }
inline btTransform to_bullet(const core::Pose& pose) {
    return btTransform(to_bullet(pose.rotation), to_bullet(pose.position));
}
inline Vector3 from_bullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

}  // namespace sabot::adapter
