#pragma once

#include <LinearMath/btTransform.h>

#include "sabot/matrix.h"

// To and from Bullet's types, for programs that use Bullet directly too. Only sabot/bullet.h includes this,
// and it compiles against your own Bullet, in single or double precision.
//
// Bullet's algebra has no handedness, so nothing is mirrored. If your Bullet world is right-handed or has Z
// up, use a FrameConversion as well.

namespace sabot {

inline btVector3 to_bullet(Vector3 v) { return {v.x, v.y, v.z}; }
inline btQuaternion to_bullet(Quaternion q) { return {q.x, q.y, q.z, q.w}; }
inline btTransform to_bullet(Vector3 position, Quaternion rotation) {
    return btTransform(to_bullet(rotation), to_bullet(position));
}
/// Bullet expects no scale in a transform: for a scaled matrix, pass its `position()` and `rotation()`.
inline btTransform to_bullet(const Matrix4x4& m) {
    const btMatrix3x3 basis(m(0, 0), m(0, 1), m(0, 2), m(1, 0), m(1, 1), m(1, 2), m(2, 0), m(2, 1), m(2, 2));
    return btTransform(basis, to_bullet(m.position()));
}

inline Vector3 from_bullet(const btVector3& v) {
    return {static_cast<float>(v.x()), static_cast<float>(v.y()), static_cast<float>(v.z())};
}
inline Quaternion from_bullet(const btQuaternion& q) {
    const Vector3 part = from_bullet(btVector3(q.x(), q.y(), q.z()));
    return {part.x, part.y, part.z, static_cast<float>(q.w())};
}
inline Matrix4x4 from_bullet(const btTransform& transform) {
    Matrix4x4 m;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            m(row, column) = static_cast<float>(transform.getBasis()[row][column]);
        m(row, 3) = static_cast<float>(transform.getOrigin()[row]);
    }
    return m;
}
inline Matrix4x4 from_bullet(const btMatrix3x3& basis) { return from_bullet(btTransform(basis)); }

}  // namespace sabot
