#pragma once

#include <gtest/gtest.h>

#include <random>

#include "simd/backend/simd_backend.h"

namespace sabot::adapter::test {

/// The same numbers with every standard library.
class Random {
public:
    explicit Random(unsigned first_state) : engine_(first_state) {}

    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(engine_() >> 8) / (1 << 24);
    }
    Vector3 vector(float low, float high) {
        return {between(low, high), between(low, high), between(low, high)};
    }
    Vector3 direction() { return normalized(vector(-1, 1)); }
    Quaternion rotation() {
        return normalized(Quaternion{between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1)});
    }

private:
    std::mt19937 engine_;
};

/// A back end with one-line ways of filling it.
class Rig : public simd::SimdBackend {
public:
    static constexpr float dt = 0.02F;

    ShapeId add_static(const Geometry& geometry, const core::Pose& pose, const Surface& surface = {}) {
        return add_shape({.geometry = geometry, .pose = pose, .surface = surface});
    }
    /// Its top is at y = 0.
    ShapeId add_floor(const Surface& surface = {}) {
        return add_static(box_geometry({100, 1, 100}), {{0, -1, 0}, {}}, surface);
    }

    /// Undamped, and always awake unless the parameters say otherwise.
    BodyId add_body(const Geometry& geometry, const core::Pose& pose, float mass = 1,
                    const Surface& surface = {},
                    const BodyParameters& parameters = {.angular_damping = 0, .sleep_threshold = 0}) {
        const BodyId body = create_body(pose, parameters, 0);
        const Solid solid = solid_of(geometry);
        const core::Matrix3& inertia = solid.unit_inertia;
        set_mass_properties(
            body, {mass, solid.centroid, Vector3{inertia.x.x, inertia.y.y, inertia.z.z} * mass, {}});
        last_shape = add_shape({.body = body, .geometry = geometry, .pose = {}, .surface = surface});
        return body;
    }

    ShapeId add_shape(ShapeDefinition definition) {
        definition.owner = ++last_owner_;
        return create_shape(definition);
    }

    void run(int steps) {
        for (int i = 0; i < steps; ++i) step(dt);
    }
    Vector3 position(BodyId body) const { return pose(body).position; }

    ShapeId last_shape = 0;

private:
    Owner last_owner_ = 0;
};

inline const Geometry cube = box_geometry({0.5F, 0.5F, 0.5F});
inline const Geometry ball = sphere_geometry(0.5F);
constexpr Surface frictionless{.static_friction = 0, .dynamic_friction = 0};

}  // namespace sabot::adapter::test
