#include "urdf/builder.h"

#include <numbers>

#include "sabot/error.h"
#include "sabot/joint_coupling.h"
#include "sabot/mesh_filter.h"

namespace sabot::urdf {
namespace {

ArticulationDofLock lock_for(const std::optional<Limits>& limits) {
    return limits ? ArticulationDofLock::LimitedMotion : ArticulationDofLock::FreeMotion;
}

ArticulationDrive drive_for(const Joint& joint, int axis) {
    const float unit = joint.type == JointType::Prismatic ? 1 : 180 / std::numbers::pi_v<float>;
    const Limits limits = joint.limits[axis].value_or(Limits{0, 0});
    ArticulationDrive drive{.lower_limit = limits.lower * unit, .upper_limit = limits.upper * unit};
    drive.force_limit = joint.effort.value_or(drive.force_limit);
    if (axis == 0) drive.target = joint.starting_position * unit;
    return drive;
}

void describe_joint(const Joint& joint, ArticulationBody::Properties& body) {
    body.joint_friction = 0;
    if (joint.type == JointType::Fixed) return;
    body.anchor_rotation = joint.anchor_rotation;
    body.x_drive = drive_for(joint, 0);
    body.joint_position = {joint.starting_position, 0, 0};
    body.joint_damping = joint.damping;
    body.joint_dry_friction = joint.friction;
    body.max_joint_velocity = joint.max_speed.value_or(body.max_joint_velocity);
    if (joint.type == JointType::Prismatic) {
        body.joint_type = ArticulationJointType::PrismaticJoint;
        body.linear_lock_x = lock_for(joint.limits[0]);
        body.linear_lock_y = body.linear_lock_z = ArticulationDofLock::LockedMotion;
        return;
    }
    body.joint_type = ArticulationJointType::RevoluteJoint;
    body.twist_lock = lock_for(joint.limits[0]);
    if (joint.type != JointType::Spherical) return;
    body.joint_type = ArticulationJointType::SphericalJoint;
    body.swing_y_lock = lock_for(joint.limits[1]);
    body.swing_z_lock = lock_for(joint.limits[2]);
    body.y_drive = drive_for(joint, 1);
    body.z_drive = drive_for(joint, 2);
}

void describe_mass(const Link& link, ArticulationBody::Properties& body) {
    body.mass = link.mass.value_or(1);
    body.linear_damping = body.angular_damping = 0;
    body.center_of_mass = link.center_of_mass;
    if (!link.inertia) return;
    body.inertia_tensor = link.inertia->moments;
    body.inertia_tensor_rotation = link.inertia->rotation;
}

Collider add_collider(const GameObject& object, const Geometry& geometry, Vector3 center) {
    if (const auto* box = std::get_if<Box>(&geometry))
        return object.add_component<BoxCollider>({.center = center, .size = box->size});
    if (const auto* sphere = std::get_if<Sphere>(&geometry))
        return object.add_component<SphereCollider>({.center = center, .radius = sphere->radius});
    if (const auto* surface = std::get_if<Surface>(&geometry))
        return object.add_component<MeshCollider>({.mesh = surface->mesh, .convex = surface->convex});
    const auto [radius, height, has_caps] = std::get<Rod>(geometry);
    if (has_caps)
        return object.add_component<CapsuleCollider>({.center = center, .radius = radius, .height = height});
    return object.add_component<CylinderCollider>({.center = center, .radius = radius, .height = height});
}

class Builder {
public:
    Builder(World& world, const Robot& robot, const UrdfOptions& options, int collision_group)
        : world_(world),
          robot_(robot),
          options_(options),
          collision_group_(collision_group),
          colliders_(robot.parts.size()) {}

    ArticulationBody build(Vector3 position) {
        const Part& top = robot_.parts[0];
        const core::Pose pose = core::Pose{position, normalized(options_.rotation)} * top.joint.origin;
        const GameObject root = world_.create_object(
            top.link.name, {.position = pose.position, .rotation = pose.rotation, .layer = options_.layer});
        try {
            for_each_part([&](const Part& part, std::size_t index) {
                add_link(part, index == 0 ? root
                                          : add_child(links_[part.joint.parent].game_object(), part.link.name,
                                                      part.joint.origin));
            });
            for_each_part(
                [&](const Part& part, std::size_t index) { add_coupling(part.joint, links_[index]); });
            if (options_.self_collision)
                for_each_part([&](const Part&, std::size_t index) { excuse_neighbours(index); });
        } catch (...) {
            root.destroy();
            throw;
        }
        return links_[0];
    }

private:
    /// A value that a component refuses is a fault of the file.
    template <class Visit>
    void for_each_part(Visit visit) const {
        for (std::size_t index = 0; index < robot_.parts.size(); ++index) {
            const Part& part = robot_.parts[index];
            try {
                visit(part, index);
            } catch (const InvalidValueError& error) {
                throw FileError(robot_.file, part.link.line,
                                named("link", part.link.name) + ": " + error.what());
            }
        }
    }

    GameObject add_child(const GameObject& parent, const std::string& name, const core::Pose& pose) {
        return world_.create_object(name, {.position = pose.position,
                                           .rotation = pose.rotation,
                                           .parent = parent.transform(),
                                           .layer = options_.layer});
    }

    void add_link(const Part& part, const GameObject& object) {
        if (!part.joint.name.empty()) object.set_tag(part.joint.name);
        ArticulationBody::Properties body;
        describe_mass(part.link, body);
        describe_joint(part.joint, body);
        body.immovable = links_.empty() && robot_.immovable;
        body.self_collision = options_.self_collision;
        body.collision_group = collision_group_;
        links_.push_back(object.add_component<ArticulationBody>(body));

        const GameObject holder =
            part.is_scenery ? add_child(object, part.link.name + " scenery", {}) : object;
        if (part.is_scenery)
            holder.add_component<Rigidbody>({.is_kinematic = true}).set_collision_group(collision_group_);
        if (!part.link.look.empty()) holder.add_component<MeshFilter>({part.link.look});
        for (const auto& [geometry, pose] : part.link.shapes) {
            const bool is_turned = pose.rotation != Quaternion{} && !std::holds_alternative<Sphere>(geometry);
            const Collider collider = is_turned
                                          ? add_collider(add_child(holder, "Collider", pose), geometry, {})
                                          : add_collider(holder, geometry, pose.position);
            if (part.link.material) collider.set_material(part.link.material);
            colliders_[part.cluster].push_back(collider);
        }
    }

    void add_coupling(const Joint& joint, const ArticulationBody& link) const {
        if (!joint.mimic) return;
        link.game_object().add_component<JointCoupling>(
            {.connected_articulation_body = links_[joint.mimic->leader],
             .multiplier = joint.mimic->multiplier,
             .offset = joint.mimic->offset});
    }

    /// Links that are fixed together are one solid, and the solids on both sides of a joint overlap there.
    void excuse_neighbours(std::size_t cluster) {
        const std::vector<Collider>& own = colliders_[cluster];
        if (own.empty()) return;
        ignore_collisions(own, own);
        while (cluster != 0) {
            cluster = robot_.parts[robot_.parts[cluster].joint.parent].cluster;
            if (!colliders_[cluster].empty()) return ignore_collisions(own, colliders_[cluster]);
        }
    }

    void ignore_collisions(std::span<const Collider> some, std::span<const Collider> others) {
        constexpr std::uint64_t max_pairs = 1'000'000;
        if ((pair_count_ += std::uint64_t{some.size()} * others.size()) > max_pairs)
            throw InvalidValueError(
                "with self_collision, neighbouring links may have at most 1,000,000 pairs of colliders");
        for (const Collider& one : some) {
            const std::optional<ArticulationBody> a = one.attached_articulation_body();
            for (const Collider& other : others) {
                const std::optional<ArticulationBody> b = other.attached_articulation_body();
                const bool is_excused = a == b || (a && b && (a->parent() == b || b->parent() == a));
                if (!is_excused) world_.ignore_collision(one, other);
            }
        }
    }

    World& world_;
    const Robot& robot_;
    const UrdfOptions& options_;
    int collision_group_;
    std::vector<ArticulationBody> links_;
    /// By cluster.
    std::vector<std::vector<Collider>> colliders_;
    std::uint64_t pair_count_ = 0;
};

}  // namespace

ArticulationBody build(World& world, const Robot& robot, const UrdfOptions& options, Vector3 position,
                       int collision_group) {
    return Builder(world, robot, options, collision_group).build(position);
}

}  // namespace sabot::urdf
