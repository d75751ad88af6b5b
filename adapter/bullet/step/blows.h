#pragma once

#include "bullet/step/islands.h"
#include "dynamics/impulse_response.h"

namespace sabot::adapter::bullet {

/// Passes a blow along bouncy bodies that touch, in waves, as in a Newton's cradle or a pool break. Bullet
/// bounces only what was closing when the step began, and so would send the rest off in one lump.
class Blows {
public:
    explicit Blows(Simulation& simulation) : simulation_(simulation) {}

    /// Before the solver: changes the bodies' free flights. A blow that goes no further is left to Bullet.
    void pass_on(const Islands& islands, float delta_time);

private:
    struct Side {
        Velocity* velocity;
        ImpulseResponse response;
        Vector3 arm;
    };
    /// A point of contact between two dynamic bodies that bounce.
    struct Point {
        LoadedPoint* loaded;
        Vector3 normal;
        std::array<Side, 2> sides;
        float bounciness;
        float friction;
        /// Of the wave under way.
        float closing_speed = 0;
        float impulse = 0;
        /// Of all waves.
        float total = 0;

        Vector3 relative_velocity() const;
        float yield(Vector3 direction) const;
        void apply(Vector3 on_second) const;
    };

    void list_points(const Islands::Island& island);
    /// False if no point was due.
    bool run_wave(float delta_time);

    Simulation& simulation_;
    /// By body.
    std::vector<Velocity> velocities_;
    std::vector<Point> points_;
    std::vector<Point*> due_;
};

}  // namespace sabot::adapter::bullet
