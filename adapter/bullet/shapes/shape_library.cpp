#include "bullet/shapes/shape_library.h"

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btConeShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btHeightfieldTerrainShape.h>
#include <BulletCollision/CollisionShapes/btScaledBvhTriangleMeshShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btTriangleIndexVertexArray.h>
#include <LinearMath/btConvexHullComputer.h>

#include "convert/bullet.h"
#include "shapes/hull.h"

namespace sabot::adapter::bullet {
namespace {

using TriangleVisitor = core::FunctionRef<void(std::uint32_t)>;

template <class Visit>
class TriangleCallback final : public btTriangleCallback {
public:
    explicit TriangleCallback(Visit visit) : visit_(visit) {}
    void processTriangle(btVector3* corners, int part, int index) override { visit_(corners, part, index); }

private:
    Visit visit_;
};

class ConvexShape final : public CollisionShape {
public:
    explicit ConvexShape(const Geometry& geometry) : hull_(geometry.cooked, geometry.hull()) {
        switch (geometry.type) {
            case ShapeType::Sphere:
                shape_ = std::make_unique<btSphereShape>(geometry.radius);
                break;
            case ShapeType::Capsule:
                shape_ = std::make_unique<btCapsuleShape>(geometry.radius, 2 * geometry.extents.y);
                break;
            case ShapeType::Box:
                make_with_inner_margin<btBoxShape>(geometry.extents);
                break;
            case ShapeType::Cylinder:
                make_with_inner_margin<btCylinderShape>(geometry.extents);
                break;
            case ShapeType::Cone:
                make_cone(geometry.extents.x, 2 * geometry.extents.y);
                break;
            default:
                make_hull();
        }
    }

private:
    template <class Shape>
    void make_with_inner_margin(Vector3 half_size) {
        shape_ = std::make_unique<Shape>(to_bullet(half_size));
        rounding_ = margin_within(half_size);
        shape_->setMargin(rounding_);
    }

    // Bullet adds the margin of these two to their size, so they get a smaller core.

    void make_cone(float radius, float height) {
        const float slant = std::sqrt(radius * radius + height * height);
        const float inradius = radius > 0 ? radius * height / (radius + slant) : 0;
        const float margin = margin_within(core::splat(inradius));
        // Shrinking about the centre of the inscribed sphere moves every face by the same distance.
        const float lost = inradius > 0 ? margin / inradius : 0;
        shape_ = std::make_unique<btConeShape>(radius * (1 - lost), height * (1 - lost));
        shape_->setMargin(margin);
        offset_.y = (inradius - height / 2) * lost;
        rounding_ = slant * lost;
    }

    void make_hull() {
        const std::span<const Vector3> vertices = hull_->vertices();
        btConvexHullComputer core;
        const float margin = core.compute(&vertices[0].x, sizeof(Vector3), static_cast<int>(vertices.size()),
                                          margin_within(hull_->bounds().size() / 2), /*shrinkClamp=*/0.1F);
        auto shape = std::make_unique<btConvexHullShape>();
        const bool shrank = margin > 0 && core.vertices.size() > 0;
        for (int i = 0; shrank && i < core.vertices.size(); ++i) shape->addPoint(core.vertices[i], false);
        for (const Vector3 vertex : vertices) {
            if (!shrank) shape->addPoint(to_bullet(vertex), false);
            float nearest = core::infinity;
            for (int i = 0; i < shape->getNumPoints(); ++i)
                nearest = core::lesser(nearest, shape->getUnscaledPoints()[i].distance(to_bullet(vertex)));
            rounding_ = core::greater(rounding_, nearest);
        }
        shape->setMargin(shrank ? margin : 0);
        shape->recalcLocalAabb();
        shape_ = std::move(shape);
    }

    std::shared_ptr<const Hull> hull_;
};

class TreeShape final : public CollisionShape {
public:
    TreeShape(std::shared_ptr<const TriangleMesh> triangles, Mesh source)
        : triangles_(std::move(triangles)), source_(std::move(source)) {
        btIndexedMesh part;
        part.m_numTriangles = static_cast<int>(source_.triangles().size());
        part.m_triangleIndexBase = reinterpret_cast<const unsigned char*>(source_.triangles().data());
        part.m_triangleIndexStride = sizeof(source_.triangles()[0]);
        part.m_numVertices = static_cast<int>(source_.vertices().size());
        part.m_vertexBase = reinterpret_cast<const unsigned char*>(source_.vertices().data());
        part.m_vertexStride = sizeof(Vector3);
        parts_.addIndexedMesh(part);
        // A quantised node has only so many bits for its triangle.
        const bool quantised = part.m_numTriangles < 1 << (31 - MAX_NUM_PARTS_IN_BITS);
        shape_ = std::make_unique<btBvhTriangleMeshShape>(&parts_, quantised);
    }
    ~TreeShape() override { shape_.reset(); }

    void for_triangles_in(const Bounds& region, TriangleVisitor visit) const override {
        TriangleCallback callback([&](btVector3*, int part, int index) { visit(triangle(part, index)); });
        static_cast<btConcaveShape&>(*shape_).processAllTriangles(&callback, to_bullet(region.min),
                                                                  to_bullet(region.max));
    }

private:
    std::shared_ptr<const TriangleMesh> triangles_;
    Mesh source_;
    btTriangleIndexVertexArray parts_;
};

class ScaledTreeShape final : public CollisionShape {
public:
    ScaledTreeShape(std::shared_ptr<const CollisionShape> tree, Vector3 scale) : tree_(std::move(tree)) {
        shape_ = std::make_unique<btScaledBvhTriangleMeshShape>(
            static_cast<btBvhTriangleMeshShape*>(tree_->get()), to_bullet(scale));
    }

    void for_triangles_in(const Bounds& region, TriangleVisitor visit) const override {
        tree_->for_triangles_in(region, visit);
    }

private:
    std::shared_ptr<const CollisionShape> tree_;
};

/// Bullet names a triangle by twice its column, plus one for a cell's second, and by its row.
class FieldWithHoles final : public btHeightfieldTerrainShape {
public:
    FieldWithHoles(const HeightField& field, const Bounds& bounds)
        : btHeightfieldTerrainShape(field.columns(), field.rows(), field.heights().data(), bounds.min.y,
                                    bounds.max.y, /*upAxis=*/1, /*flipQuadEdges=*/true),
          field_(field) {}

    std::uint32_t triangle(int part, int row) const {
        return static_cast<std::uint32_t>(2 * row * (field_.columns() - 1) + part);
    }

    void processAllTriangles(btTriangleCallback* callback, const btVector3& min,
                             const btVector3& max) const override {
        TriangleCallback solid([&](btVector3* corners, int part, int row) {
            if (field_.holes().empty() || field_.holes()[triangle(part, row) / 2] == 0)
                callback->processTriangle(corners, part, row);
        });
        btHeightfieldTerrainShape::processAllTriangles(&solid, min, max);
    }

private:
    HeightField field_;
};

class TerrainShape final : public CollisionShape {
public:
    TerrainShape(const Geometry& geometry, const HeightField& field)
        : triangles_(geometry.cooked, geometry.mesh()), unscaled_(field, triangles_->bounds()) {
        shape_ = std::make_unique<FieldWithHoles>(field, triangles_->bounds());
        shape_->setLocalScaling(to_bullet(geometry.extents));
        offset_ = scale(triangles_->bounds().center(), geometry.extents);
    }

    std::uint32_t triangle(int part, int index) const override { return unscaled_.triangle(part, index); }

    void for_triangles_in(const Bounds& region, TriangleVisitor visit) const override {
        const Vector3 center = triangles_->bounds().center();
        TriangleCallback callback([&](btVector3*, int part, int index) { visit(triangle(part, index)); });
        unscaled_.processAllTriangles(&callback, to_bullet(region.min - center),
                                      to_bullet(region.max - center));
    }

private:
    std::shared_ptr<const TriangleMesh> triangles_;
    FieldWithHoles unscaled_;
};

std::shared_ptr<const CollisionShape> make_shape(const Geometry& geometry, ShapeLibrary& library) {
    if (geometry.type != ShapeType::Mesh) return std::make_shared<ConvexShape>(geometry);
    const TriangleMesh::Source source = geometry.mesh()->source();
    if (const auto* field = std::get_if<HeightField>(&source))
        return std::make_shared<TerrainShape>(geometry, *field);
    Geometry unscaled = geometry;
    unscaled.extents = core::splat(1);
    if (geometry.extents == unscaled.extents)
        return std::make_shared<TreeShape>(std::static_pointer_cast<const TriangleMesh>(geometry.cooked),
                                           std::get<Mesh>(source));
    return std::make_shared<ScaledTreeShape>(library.shape_of(unscaled), geometry.extents);
}

}  // namespace

float margin_within(Vector3 half_size) { return core::lesser(0.05F * core::smallest(half_size), 0.04F); }

std::shared_ptr<const CollisionShape> ShapeLibrary::shape_of(const Geometry& geometry) {
    const Key key{geometry.type,      geometry.radius,    geometry.extents.x,
                  geometry.extents.y, geometry.extents.z, geometry.cooked.get()};
    if (auto known = shapes_[key].lock()) return known;
    std::shared_ptr<const CollisionShape> shape = make_shape(geometry, *this);
    shapes_[key] = shape;
    if (shapes_.size() >= next_purge_) {
        std::erase_if(shapes_, [](const auto& entry) { return entry.second.expired(); });
        next_purge_ = 2 * shapes_.size() + 64;
    }
    return shape;
}

}  // namespace sabot::adapter::bullet
