#include "camera/scenery.h"

#include "camera/drawn_meshes.h"
#include "colliders/records.h"
#include "colliders/shapes.h"
#include "objects/plain_component.h"
#include "sabot/mesh_filter.h"
#include "sabot/soft_body.h"

namespace sabot::detail {
namespace {

// The viewer's.
constexpr Vector3 moving_colors[] = {{0.95F, 0.45F, 0.2F},  {0.98F, 0.74F, 0.24F}, {0.27F, 0.7F, 0.56F},
                                     {0.24F, 0.56F, 0.87F}, {0.58F, 0.45F, 0.83F}, {0.9F, 0.35F, 0.45F},
                                     {0.36F, 0.76F, 0.84F}};

Vector3 color_of_mover(Index index) { return moving_colors[index % std::size(moving_colors)]; }

/// The smaller the darker, so that the top of a shelf differs from the floor under it.
Vector3 color_of_scenery(Vector3 diagonal) {
    const float metres = magnitude(diagonal);
    return lerp(Vector3{0.45F, 0.5F, 0.6F}, {0.82F, 0.84F, 0.87F}, metres / (metres + 5));
}

/// Reads records through `const`, so that a picture adds nothing to the cost of the next snapshot.
class Lister {
public:
    Lister(WorldState& state, const Camera& camera) : state_(state), camera_(camera) {
        if (!state.drawn_meshes) state.drawn_meshes = std::make_shared<DrawnMeshes>();
    }

    std::vector<Drawable> list() {
        for_each_shown([&](Index object) { add_attachments(object); });
        for_each_shown([&](Index object) {
            objects_[object].colliders.for_each(colliders_, [&](Index index) { add_collider(index); });
        });
        state_.drawn_meshes->forget_unused();
        return std::move(drawables_);
    }

private:
    template <class Visit>
    void for_each_shown(Visit visit) const {
        objects_.walk(none, [&](Index object) {
            const ObjectRecord& record = objects_[object];
            if (record.active && camera_.culling_mask.contains(record.layer)) visit(object);
            return record.active;
        });
    }

    void add(const Mesh& mesh, const core::Matrix3& axes, Vector3 origin, Index object, Index body) {
        const Index owner = body != none ? std::as_const(state_.bodies)[body].object : object;
        drawables_.push_back(
            {mesh, axes, origin, objects_.objects.id(owner),
             body != none ? color_of_mover(body) : color_of_scenery(axes * mesh.bounds().size())});
    }

    void add(const ScaledMesh& scaled, const core::Pose& pose, Index object, Index body) {
        add(scaled.mesh, core::to_matrix(pose.rotation) * core::diagonal(scaled.scale), pose.position, object,
            body);
    }

    void add_attachments(Index object) {
        const Attachments& attachments = state_.attachments;
        bool is_soft = false;
        objects_[object].attachments.for_each(attachments, [&](Index index) {
            if (attachments[index].type != ComponentType::SoftBody) return;
            is_soft = true;
            add_soft_body(*Access::attachment(state_, index).as<SoftBody>(), object);
        });
        // A soft body's MeshFilter has its shape at rest.
        if (is_soft || camera_.colliders_only) return;
        objects_[object].attachments.for_each(attachments, [&](Index index) {
            if (attachments[index].type != ComponentType::MeshFilter) return;
            add_look(
                std::as_const(plain_records<MeshFilter>(state_))[attachments[index].record].settings.mesh,
                object);
        });
    }

    void add_look(const Mesh& mesh, Index object) {
        if (mesh.triangles().empty()) return;
        const Frame frame = state_.hierarchy.frame(object);
        const Index body = objects_[object].body;
        add(mesh, core::to_matrix(frame.pose.rotation) * frame.stretch, frame.pose.position, object, body);
        for (Index at = object; at != none && objects_[at].body == body && !has_look(at);
             at = objects_[at].parent) {
            has_look_.resize(std::max<std::size_t>(has_look_.size(), at + std::size_t{1}));
            has_look_[at] = true;
        }
    }

    void add_soft_body(const SoftBody& body, Index object) {
        std::vector<Vector3> positions;
        VertexAttributes attributes;
        for (const auto& [position, normal] : body.vertices()) {
            positions.push_back(position);
            attributes.normals.push_back(normal);
        }
        const std::size_t first = drawables_.size();
        const Mesh rest = body.mesh();
        if (rest.triangles().empty()) {
            add_rope(positions, body.thickness(), object);
        } else {
            attributes.colors = rest.attributes().colors;
            const Mesh mesh(std::move(positions), {rest.triangles().begin(), rest.triangles().end()},
                            std::move(attributes));
            add(mesh, {}, {}, object, none);
            drawables_.back().two_sided = true;
        }
        for (Drawable& added : std::span(drawables_).subspan(first)) added.color = color_of_mover(object);
    }

    void add_rope(std::span<const Vector3> points, float radius, Index object) {
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Vector3 along = points[i] - points[i - 1];
            // The overlap closes the gap on the outside of a bend.
            const adapter::Geometry piece =
                adapter::cylinder_geometry(radius, (magnitude(along) + radius) / 2);
            add(state_.drawn_meshes->of(piece),
                {points[i] - along / 2, Quaternion::from_to_rotation({0, 1, 0}, along)}, object, none);
        }
    }

    bool has_look(Index object) const { return object < has_look_.size() && has_look_[object]; }

    /// Whether a MeshFilter stands for it: one of its body, or of a static one's group.
    bool is_stood_for(const ColliderRecord& collider) const {
        if (collider.type() == ComponentType::TerrainCollider) return false;
        if (collider.body != none) return has_look(std::as_const(state_.bodies)[collider.body].object);
        const Index parent = objects_[collider.object].parent;
        return has_look(parent != none ? parent : collider.object);
    }

    void add_collider(Index index) {
        const ColliderRecord& collider = colliders_[index];
        if (!collider.settings.enabled || collider.settings.is_trigger || is_empty(collider.shape) ||
            is_stood_for(collider))
            return;
        const adapter::ShapeDefinition shape = define_shape(state_, index);
        if (collider.type() == ComponentType::WheelCollider)
            return add_wheel(index, shape.geometry.extents.x);
        const Frame frame = state_.hierarchy.frame(collider.object);
        const core::Pose pose =
            collider.body == none ? shape.pose : frame.pose * inverse(frame.in_body) * shape.pose;
        add(mesh_of(collider, shape.geometry), pose, collider.object, collider.body);
        if (collider.type() == ComponentType::CharacterController)
            drawables_.back().color = color_of_mover(index);
    }

    ScaledMesh mesh_of(const ColliderRecord& collider, const adapter::Geometry& geometry) const {
        if (const auto* terrain = std::get_if<TerrainShape>(&collider.shape))
            return {state_.drawn_meshes->of(terrain->height_field), terrain->heightmap_scale};
        if (geometry.type == adapter::ShapeType::Mesh)
            return {std::get<MeshShape>(collider.shape).mesh, geometry.extents};
        return state_.drawn_meshes->of(geometry);
    }

    /// To physics a wheel has no width.
    void add_wheel(Index index, float radius) {
        constexpr Quaternion along_axle{0, 0, 0.70710678F, 0.70710678F};
        const auto [position, rotation] =
            Access::collider(state_, index).as<WheelCollider>()->get_world_pose();
        add(state_.drawn_meshes->of(adapter::cylinder_geometry(radius, 0.3F * radius)),
            {position, rotation * along_axle}, colliders_[index].object, colliders_[index].body);
        drawables_.back().color = core::splat(0.2F);
    }

    WorldState& state_;
    const Hierarchy& objects_ = state_.hierarchy;
    const Colliders& colliders_ = state_.colliders;
    const Camera& camera_;
    std::vector<Drawable> drawables_;
    /// By object: whether a MeshFilter is on it or below it, without another body between.
    std::vector<bool> has_look_;
};

}  // namespace

std::vector<Drawable> list_drawables(WorldState& state, const Camera& camera) {
    return Lister(state, camera).list();
}

}  // namespace sabot::detail
