#pragma once

#include "adapter/soft_body.h"

namespace sabot::adapter {

/// The wind over one soft body in one step.
class Air {
public:
    /// Gusts are about as long as `size`.
    Air(const SoftParameters& parameters, float size, double time, float delta_time);

    Vector3 wind_at(Vector3 position) const;
    /// The acceleration of something that meets the air at `flow`, of which `head_on` strikes its area and
    /// the rest slides along it. It never overshoots the air's own speed.
    Vector3 drag(Vector3 flow, Vector3 head_on, float speed, float area_per_mass) const;

private:
    Vector3 wind_;
    float gust_speed_;
    float drag_;
    float delta_time_;
    /// Phases are in whole waves.
    core::Matrix3 phase_gradients_;
    Vector3 phases_;
};

}  // namespace sabot::adapter
