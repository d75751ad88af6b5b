#include "formats/triangulation.h"

#include <algorithm>
#include <array>

#include "sabot/error.h"

namespace sabot::meshgen {

void Triangulator::cut(std::span<const std::uint32_t> polygon, std::span<const Vector3> vertices,
                       std::vector<Triangle>& triangles) {
    if (polygon.size() == 3) return triangles.push_back({polygon[0], polygon[1], polygon[2]});
    constexpr std::int64_t tests_per_corner = 200;
    tests_left_ += tests_per_corner * std::ssize(polygon);
    project(polygon, vertices);
    dents_.clear();
    for (std::uint32_t node = 0; node < nodes_.size(); ++node) {
        if (turn_at(node) <= 0) dents_.push_back(node);
    }
    // Starting here cuts a convex polygon into a fan from its first corner, as other importers do.
    std::uint32_t node = 1;
    for (std::size_t left = polygon.size(); left >= 3; --left) {
        if (left > 3) node = find_ear(node);
        Node& ear = nodes_[node];
        triangles.push_back({polygon[ear.previous], polygon[node], polygon[ear.next]});
        ear.clipped = true;
        nodes_[ear.previous].next = ear.next;
        nodes_[ear.next].previous = ear.previous;
        node = ear.next;
    }
}

double Triangulator::winding(const Node& a, const Node& b, const Node& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

void Triangulator::project(std::span<const std::uint32_t> polygon, std::span<const Vector3> vertices) {
    const auto count = static_cast<std::uint32_t>(polygon.size());
    Precise normal;
    for (std::uint32_t i = 2; i < count; ++i)
        normal += twice_area(vertices, {polygon[0], polygon[i - 1], polygon[i]});
    // Dropping a coordinate is exact, so corners that lie on one line stay on it.
    const int axis = std::ranges::max(std::array{0, 1, 2}, {}, [&](int i) { return std::abs(normal[i]); });
    nodes_.clear();
    for (std::uint32_t i = 0; i < count; ++i) {
        const Vector3 point = vertices[polygon[i]];
        const double y = point[(axis + 2) % 3];
        nodes_.push_back(
            {point[(axis + 1) % 3], normal[axis] < 0 ? -y : y, (i + count - 1) % count, (i + 1) % count});
    }
}

double Triangulator::turn_at(std::uint32_t node) const {
    return winding(nodes_[nodes_[node].previous], nodes_[node], nodes_[nodes_[node].next]);
}

bool Triangulator::is_ear(std::uint32_t node) {
    const Node& b = nodes_[node];
    const Node& a = nodes_[b.previous];
    const Node& c = nodes_[b.next];
    const double turn = winding(a, b, c);
    // A repeated corner or a spike of no width takes no area with it, and would hide the true turn.
    if (turn == 0) return (a.x - b.x) * (c.x - b.x) + (a.y - b.y) * (c.y - b.y) >= 0;
    return turn > 0 && std::ranges::none_of(dents_, [&](std::uint32_t dent) {
               --tests_left_;
               const Node& p = nodes_[dent];
               const auto is_at = [&](const Node& corner) { return p.x == corner.x && p.y == corner.y; };
               return !p.clipped && winding(c, a, p) >= 0 && winding(a, b, p) >= 0 && winding(b, c, p) >= 0 &&
                      !is_at(a) && !is_at(b) && !is_at(c);
           });
}

std::uint32_t Triangulator::find_ear(std::uint32_t start) {
    std::uint32_t smallest = start;
    std::uint32_t node = start;
    do {
        if (--tests_left_ < 0) {
            throw InvalidValueError("a concave face of " + std::to_string(nodes_.size()) +
                                    " corners passes the limit on the work of cutting faces up; export the "
                                    "model as triangles");
        }
        if (is_ear(node)) return node;
        if (std::abs(turn_at(node)) < std::abs(turn_at(smallest))) smallest = node;
        node = nodes_[node].next;
    } while (node != start);
    return smallest;
}

}  // namespace sabot::meshgen
