#include "suite/quality.h"

#include <algorithm>
#include <cmath>

namespace sabot::bench {
namespace {

/// The largest and the mean of some values that are not negative; zero if there are none.
class Tally {
public:
    void add(double value) {
        largest_ = std::max(largest_, value);
        sum_ += value;
        ++count_;
    }
    double largest() const { return largest_; }
    double mean() const { return count_ > 0 ? sum_ / count_ : 0; }

private:
    double largest_ = 0;
    double sum_ = 0;
    int count_ = 0;
};

/// Where a body that is falling freely was when it was `height` higher.
Vector3 trace_back(const BodyState& body, float height) {
    const float speed_now = -body.velocity.y;
    const float speed_then = std::sqrt(std::max(0.F, speed_now * speed_now + 2 * gravity.y * height));
    const float seconds = (speed_then - speed_now) / gravity.y;
    return body.position - body.velocity * seconds + gravity * (seconds * seconds / 2);
}

bool is_lost(const Scene& scene, const BodyState& body) {
    if (!std::isfinite(sqr_magnitude(body.position) + sqr_magnitude(body.velocity))) return true;
    const float depth = scene.floor_height - body.position.y;
    if (depth <= 0) return false;
    const Vector3 exit = trace_back(body, depth);
    return !scene.open_edge || std::max(std::abs(exit.x), std::abs(exit.z)) < *scene.open_edge;
}

/// For a scene whose only shape is a sphere.
Tally sphere_overlaps(const Scene& scene, std::span<const BodyState> bodies) {
    const float diameter = 2 * scene.shapes.front().radius;
    std::vector<Vector3> centers;
    for (const BodyState& body : bodies) {
        if (!is_lost(scene, body)) centers.push_back(body.position);
    }
    std::sort(centers.begin(), centers.end(), [](Vector3 a, Vector3 b) { return a.x < b.x; });

    Tally overlaps;
    for (auto a = centers.begin(); a != centers.end(); ++a) {
        for (auto b = a + 1; b != centers.end() && b->x - a->x < diameter; ++b) {
            const float depth = diameter - magnitude(*b - *a);
            if (depth > 0) overlaps.add(depth);
        }
    }
    return overlaps;
}

Vector3 displacement(const Scene& scene, const Outcome& outcome, int body) {
    return outcome.bodies[body].position - scene.bodies[body].position;
}

double count(const auto& items, const auto& predicate) {
    return static_cast<double>(std::count_if(items.begin(), items.end(), predicate));
}

}  // namespace

std::string_view figure_name(Figure figure) {
    switch (figure) {
        case Figure::LostBodies:
        case Figure::LostWalkers:
            return "lost";
        case Figure::DeepestOverlap:
            return "deepest mm";
        case Figure::MeanOverlap:
            return "overlap mm";
        case Figure::MeanSpeed:
            return "speed m/s";
        case Figure::FallenStacks:
            return "fallen";
        case Figure::TopDrift:
            return "drift m";
        case Figure::JointGap:
            return "gap m";
        case Figure::AwakeBodies:
            return "awake";
        case Figure::MissedRays:
            return "misses";
        case Figure::MeanRayDistance:
            return "distance m";
        case Figure::TriggerEvents:
            return "events";
        case Figure::MeanOverlapCount:
            return "found";
        case Figure::MeanWalk:
            return "walked m";
    }
    return {};
}

double evaluate(Figure figure, const Scene& scene, const Outcome& outcome) {
    constexpr double millimetres = 1000;
    constexpr float half_a_cube = 0.5F;
    Tally tally;
    switch (figure) {
        case Figure::LostBodies:
            return count(outcome.bodies, [&](const BodyState& body) { return is_lost(scene, body); });
        case Figure::DeepestOverlap:
            return sphere_overlaps(scene, outcome.bodies).largest() * millimetres;
        case Figure::MeanOverlap:
            return sphere_overlaps(scene, outcome.bodies).mean() * millimetres;
        case Figure::MeanSpeed:
            for (const BodyState& body : outcome.bodies) tally.add(magnitude(body.velocity));
            return tally.mean();
        case Figure::FallenStacks:
            return count(scene.top_bodies,
                         [&](int top) { return displacement(scene, outcome, top).y < -half_a_cube; });
        case Figure::TopDrift:
            for (const int top : scene.top_bodies) tally.add(magnitude(displacement(scene, outcome, top)));
            return tally.largest();
        case Figure::JointGap:
            return outcome.widest_joint_gap;
        case Figure::TriggerEvents:
            return static_cast<double>(outcome.trigger_events);
        case Figure::AwakeBodies:
            return count(outcome.bodies, [](const BodyState& body) { return body.awake; });
        case Figure::MissedRays:
            return count(outcome.answers, [](std::optional<float> distance) { return !distance; });
        case Figure::LostWalkers:
            return count(outcome.walkers, [&](Vector3 walker) { return !(walker.y > scene.floor_height); });
        case Figure::MeanWalk:
            return outcome.distance_walked / static_cast<double>(outcome.walkers.size());
        case Figure::MeanOverlapCount:
        case Figure::MeanRayDistance:
            for (const std::optional<float> distance : outcome.answers) {
                if (distance) tally.add(*distance);
            }
            return tally.mean();
    }
    return 0;
}

float widest_joint_gap(const Scene& scene, std::span<const BodyState> bodies) {
    const auto in_world = [&](std::optional<int> body, Vector3 anchor) {
        return body ? bodies[*body].position + bodies[*body].rotation * anchor : anchor;
    };
    float widest = 0;
    for (const Pin& joint : scene.joints) {
        const Vector3 gap = in_world(joint.body, joint.anchor) - in_world(joint.other, joint.other_anchor);
        widest = std::max(widest, magnitude(gap));
    }
    return widest;
}

}  // namespace sabot::bench
