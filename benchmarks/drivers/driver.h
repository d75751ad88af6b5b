#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "scenes/scene.h"

namespace sabot::bench {

/// An empty name asks for the engine's default.
struct DriverSettings {
    /// How many threads may be busy at once, the caller's included.
    int threads = 1;
    std::string solver;
    std::string broad_phase;
    std::string simd_target;
    std::string backend;
};

/// In seconds.
struct StageTimes {
    double broad_phase = 0;
    double narrow_phase = 0;
    double islands = 0;
    double solver = 0;
    double integration = 0;
};

/// One engine with one scene built in it. The scene outlives it, and bodies go by their index there.
class Driver {
public:
    virtual ~Driver() = default;

    virtual void step() = 0;
    /// At the centre of mass. Wakes the body.
    virtual void add_impulse(int body, Vector3 impulse) = 0;
    virtual BodyState state(int body) const = 0;

    /// The distance to the closest hit within `ray_length`. Called from several threads at once.
    virtual std::optional<float> cast(const Ray& /*ray*/) const { refuse("casts no rays"); }
    virtual std::optional<float> cast_shape(const ShapeQuery& /*query*/) const { refuse("casts no shapes"); }
    /// How many colliders it touches, up to `max_overlaps`.
    virtual int overlap(const ShapeQuery& /*query*/) const { refuse("finds no overlaps"); }
    virtual void respawn(int /*body*/) { refuse("respawns no bodies"); }
    /// During the next step.
    virtual void move_kinematic(int /*body*/, Vector3 /*position*/, Quaternion /*rotation*/) {
        refuse("has no kinematic bodies");
    }
    virtual void walk(int /*walker*/, Vector3 /*motion*/) { refuse("has no characters"); }
    virtual Vector3 walker_position(int /*walker*/) const { refuse("has no characters"); }
    /// So far.
    virtual long trigger_events() const { return 0; }
    /// Of the last step.
    virtual std::optional<StageTimes> stage_times() const { return std::nullopt; }
    virtual std::optional<std::uint64_t> state_hash() const { return std::nullopt; }

protected:
    static constexpr int max_overlaps = 256;

private:
    [[noreturn]] static void refuse(const std::string& what) {
        throw std::logic_error("this engine's driver " + what);
    }
};

std::unique_ptr<Driver> create_sabot_driver(const Scene& scene, const DriverSettings& settings);
std::unique_ptr<Driver> create_bullet_driver(const Scene& scene, const DriverSettings& settings);
// These two exist only in a build that was pointed at the engine.
std::unique_ptr<Driver> create_jolt_driver(const Scene& scene, const DriverSettings& settings);
std::unique_ptr<Driver> create_physx_driver(const Scene& scene, const DriverSettings& settings);

}  // namespace sabot::bench
