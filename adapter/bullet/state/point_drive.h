#pragma once

#include <BulletCollision/NarrowPhaseCollision/btManifoldPoint.h>

#include <optional>

namespace sabot::adapter::bullet {

/// What an edit asks of a point's normal row. It travels in two fields of the point that Bullet reads only
/// under flags of its own.
struct PointDrive {
    float parting_speed = 0;
    float max_impulse = 0;

    static constexpr int flag = 1 << 16;

    void write_to(btManifoldPoint& point) const {
        point.m_contactPointFlags |= flag;
        point.m_contactERP = parting_speed;
        point.m_contactCFM = max_impulse;
    }
    static std::optional<PointDrive> of(const btManifoldPoint& point) {
        if ((point.m_contactPointFlags & flag) == 0) return std::nullopt;
        return PointDrive{point.m_contactERP, point.m_contactCFM};
    }
};

}  // namespace sabot::adapter::bullet
