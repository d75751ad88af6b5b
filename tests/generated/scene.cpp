#include "scene.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <set>

namespace sabot::generated {
namespace {

float mass_of(const Body& body) {
    return std::visit([](const auto& component) { return component.mass(); }, body.component);
}

void print_ranges(const char* name, const std::array<Range, 3>& ranges) {
    std::printf(", %s", name);
    for (const Range& range : ranges) {
        if (range.is_locked()) {
            std::printf(" locked");
        } else if (range.high == unbounded.high) {
            std::printf(" free");
        } else {
            std::printf(" %.3g..%.3g", range.low, range.high);
        }
    }
}

}  // namespace

float Shape::length() const { return std::max({size.x, size.y, size.z}); }
float Shape::thickness() const { return std::min({size.x, size.y, size.z}); }

float Shape::half_height(Quaternion rotation) const {
    if (kind == ShapeKind::Sphere) return size.x / 2;
    const Vector3 up = inverse(rotation) * Vector3{0, 1, 0};
    return dot({std::abs(up.x), std::abs(up.y), std::abs(up.z)}, size) / 2;
}

std::string describe(const Scene& scene) {
    std::set<float> lengths, slenderness, masses;
    for (const Body& body : scene.bodies) {
        lengths.insert(body.shape.length());
        slenderness.insert(body.shape.length() / body.shape.thickness());
        masses.insert(mass_of(body));
    }
    char figures[200];
    std::snprintf(figures, sizeof figures,
                  "; %zu bodies of %.3g to %.3g m, slenderness %.0f, mass ratio %.0f, spin %.2g, step 1/%.0f",
                  scene.bodies.size(), *lengths.begin(), *lengths.rbegin(), *slenderness.rbegin(),
                  *masses.rbegin() / *masses.begin(), scene.spin, 1 / scene.world.fixed_delta_time());

    std::set<std::string> joint_kinds;
    for (const JointPromise& joint : scene.joints) joint_kinds.insert(joint.kind);
    std::string text = scene.kind + figures;
    for (const std::string& kind : joint_kinds) text.append(" ").append(kind);
    return text;
}

void print_parts(const Scene& scene) {
    constexpr const char* shape_names[] = {"box", "sphere", "capsule", "rod", "disc", "cone", "prism"};
    int index = 0;
    for (const Body& body : scene.bodies) {
        const Vector3 size = body.shape.size;
        std::printf("body %d: %s of %.3g x %.3g x %.3g m, %.3g kg\n", index++,
                    shape_names[static_cast<int>(body.shape.kind)], size.x, size.y, size.z, mass_of(body));
    }
    for (const JointPromise& joint : scene.joints) {
        const std::string connected = joint.connected == the_world   ? "the world"
                                      : joint.connected == the_mover ? "the hand"
                                                                     : std::to_string(joint.connected);
        std::printf("joint of body %d to %s: %s", joint.body, connected.c_str(), joint.kind.c_str());
        print_ranges("linear", joint.linear);
        print_ranges("angular", joint.angular);
        std::printf("\n");
    }
}

}  // namespace sabot::generated
