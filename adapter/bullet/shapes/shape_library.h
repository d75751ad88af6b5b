#pragma once

#include <BulletCollision/CollisionShapes/btCollisionShape.h>

#include <map>
#include <tuple>

#include "adapter/geometry.h"
#include "shapes/triangle_mesh.h"

namespace sabot::adapter::bullet {

/// A Bullet shape of exactly a geometry's size, with all that it borrows. Its margin lies inside that size.
class CollisionShape {
public:
    virtual ~CollisionShape() = default;

    btCollisionShape* get() const { return shape_.get(); }
    /// Where the Bullet shape's origin is in the geometry's frame.
    Vector3 offset() const { return offset_; }
    /// Of a convex shape: how far its margin may round off a corner.
    float rounding() const { return rounding_; }

    // Of a mesh.

    /// The geometry's number for a triangle that Bullet names.
    virtual std::uint32_t triangle(int /*part*/, int index) const {
        return static_cast<std::uint32_t>(index);
    }
    /// Visits, in a fixed order, at least those that reach into a region of the unscaled mesh.
    virtual void for_triangles_in(const Bounds&, core::FunctionRef<void(std::uint32_t)>) const {}

protected:
    std::unique_ptr<btCollisionShape> shape_;
    Vector3 offset_;
    float rounding_ = 0;
};

/// GJK needs cores that stay apart while the surfaces touch. This is how deep they lie.
float margin_within(Vector3 half_size);

/// Shares Bullet's shapes between the colliders of one world that have the same geometry.
class ShapeLibrary {
public:
    std::shared_ptr<const CollisionShape> shape_of(const Geometry& geometry);

private:
    /// The address only finds a shape, which keeps it in use. Nothing goes through the map in order.
    using Key = std::tuple<ShapeType, float, float, float, float, const void*>;

    std::map<Key, std::weak_ptr<const CollisionShape>> shapes_;
    std::size_t next_purge_ = 64;
};

}  // namespace sabot::adapter::bullet
