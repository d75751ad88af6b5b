#pragma once

#include "dynamics/impulse_response.h"
#include "vehicles/wheels.h"

namespace sabot::adapter {

/// The chassis or a body under it, as the wheels see it.
struct LoadedBody {
    LoadedBody(const Backend& backend, BodyId body, float delta_time);

    /// Adds what contacts and joints have lately done to the body. A new one is taken to be `supported` or
    /// not.
    void anticipate(const Backend& backend, const Disturbance& last, bool supported, float delta_time);
    /// The acceleration that gives its `change`.
    Velocity load(float delta_time) const;
    /// For the next step to anticipate from.
    Disturbance memory(float delta_time) const;

    /// What an impulse does to the velocity, at `arm` from the centre of mass.
    Velocity velocity_change(Vector3 arm, Vector3 impulse) const {
        const Velocity whole = response.velocity_change(arm, impulse);
        return {whole.linear * share, whole.angular * share};
    }
    Vector3 velocity_at(Vector3 arm) const {
        return unaided.linear + change.linear + cross(unaided.angular + change.angular, arm);
    }

    BodyId id;
    Vector3 center;
    Quaternion rotation;
    ImpulseResponse response;
    /// How much of each impulse it gets.
    float share = 1;
    /// At the end of the step, without the wheels.
    Velocity unaided;
    /// What the wheels add to that.
    Velocity change;
    Velocity disturbance;
    bool anticipated = false;
};

}  // namespace sabot::adapter
