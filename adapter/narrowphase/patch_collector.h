#pragma once

#include "narrowphase/clipping.h"

namespace sabot::adapter {

/// Gathers the points of triangles that face nearly the same way into one patch each.
class PatchCollector {
public:
    /// `size` is that of the convex shape.
    explicit PatchCollector(float size) : weld_distance_(0.02F * size), evenness_(2e-3F * size) {}

    void add(Vector3 normal, const PointList& points) {
        if (points.empty()) return;
        const float separation = std::ranges::min(points, {}, &ContactPoint::separation).separation;
        Group* group = group_for(normal, separation);
        if (group == nullptr) return;
        if (separation < group->separation) {
            group->normal = normal;
            group->separation = separation;
        }
        for (const ContactPoint& point : points) add_point(*group, point);
    }

    void finish(Collision& result) const {
        result.count = 0;
        for (const Group& group : groups_) reduce_group(group, result.patches[result.count++]);
    }

private:
    struct Group {
        Vector3 normal;
        float separation = core::infinity;
        SmallList<ContactPoint, 24> points;
    };

    /// On uneven ground the deepest points bear a body. But one that is only tilted is about to land on the
    /// others, and would go on rocking from side to side without them.
    void reduce_group(const Group& group, Patch& patch) const {
        const bool is_tilted =
            group.points.size() > Patch::max_points && gaps_are_a_tilt(group.points, group.normal);
        reduce(group.points, group.normal, patch, is_tilted ? core::infinity : evenness_);
    }

    /// Null if every patch is taken by a deeper contact.
    Group* group_for(Vector3 normal, float separation) {
        for (Group& group : groups_) {
            if (dot(group.normal, normal) > cos_five_degrees) return &group;
        }
        if (!groups_.full()) return &groups_.grow();
        Group* shallowest = std::ranges::max_element(groups_, {}, &Group::separation);
        if (shallowest->separation <= separation) return nullptr;
        *shallowest = {};
        return shallowest;
    }

    void add_point(Group& group, const ContactPoint& point) const {
        for (ContactPoint& other : group.points) {
            if (sqr_magnitude(other.position - point.position) > core::square(weld_distance_)) continue;
            if (point.separation < other.separation) other = point;
            return;
        }
        if (group.points.full()) {
            Patch best;
            reduce_group(group, best);
            group.points.clear();
            for (int i = 0; i < best.count; ++i) group.points.add(best.points[i]);
        }
        group.points.add(point);
    }

    float weld_distance_;
    float evenness_;
    SmallList<Group, Collision::max_patches> groups_;
};

}  // namespace sabot::adapter
