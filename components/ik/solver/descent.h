#pragma once

#include "ik/solver/solver.h"

namespace sabot::ik {

/// What a radian of each kind of miss costs, where 1 is a miss by the chain's length.
struct Weights {
    float rotation = 0;
    float pole = 0;
};

/// A posture, and how far it misses.
struct Trial : Solution {
    /// In radians, that the elbow must turn to face the pole. A straight limb needs none.
    float swivel = 0;
    /// The length of all the weighted misses.
    double miss = 0;
};

/// Goes downhill from a posture by damped least squares (Levenberg and Marquardt), sliding along the limits
/// that it meets.
class Descent {
public:
    /// Unlimited turns stay within half a turn of `start`, which must outlive this.
    Descent(const Chain& chain, const Posture& start, const Goal& goal);

    /// The size of the chain, in metres.
    float length() const { return length_; }
    bool is_beyond_reach() const { return magnitude(goal_.position) > length_; }

    /// Ends at the goal, or once steps gain less than the share `patience` of the miss.
    Trial run(const Posture& from, Weights weights, float patience);

private:
    /// Three for the position, three for the rotation and one for the pole.
    static constexpr int rows = 7;
    using Column = std::array<double, rows>;

    struct Placement {
        /// Of the joint's first frame.
        Quaternion axes;
        /// The origin of its second.
        Vector3 pivot;
    };

    struct State : Trial {
        std::vector<Placement> placements;
        Vector3 tip;
        Column errors{};
        /// How fast moving the elbow reduces the pole's error.
        Vector3 swivel_slope;
    };

    struct Freedom {
        std::size_t joint;
        int index;
        /// How it moves the tip and the elbow, and the same once the limits in the way have been taken out.
        Column effect;
        Column allowed_effect;
    };

    void find_elbow();
    void place(State& state) const;
    void measure(State& state) const;
    void measure_swivel(State& state) const;
    bool has_arrived() const;
    void differentiate();
    void find_motion(double damping);
    bool exclude_limits();
    void advance(float momentum);

    Chain chain_;
    const Posture& start_;
    Goal goal_;
    float length_ = 0;
    std::size_t shoulder_ = 0;
    std::size_t elbow_ = 0;
    Weights weights_;
    std::vector<Freedom> freedoms_;
    Posture motion_;
    State now_;
    State next_;
};

}  // namespace sabot::ik
