#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sabot/mesh.h"
#include "sabot/rigidbody.h"

// clang-format off
#define SABOT_SOFT_BODY_STORED(X) \
    X(Mesh, mesh, Mesh(), within(max_length), "", \
      "The shape at rest, in the object's scaled frame. One without triangles is a rope through its vertices.") \
    X(float, mass, 1, between(1e-7, 1e9), "", \
      "In kilograms, spread over the surface, along the rope or through the solid.") \
    X(float, stretch_stiffness, 1e5F, between(0, 1e12), "", \
      "The spring rate of each edge, in N/m. For a rope, the force that would double its length, in newtons.") \
    X(float, bend_stiffness, 1, between(0, 1e12), "", \
      "The same for the springs that span each fold.") \
    X(float, max_stretch, 0.02F, or_infinite(at_least(0)), "", \
      "How much farther than at rest a vertex can get from a pin, as a share. Infinity leaves it to the springs.") \
    X(float, shape_stiffness, 0, between(0, 1e12), "", \
      "The spring that pulls a closed mesh back into its shape, in N/m for the whole body.") \
    X(float, volume_stiffness, 0, between(0, 1e12), "", \
      "The bulk modulus of what fills a closed mesh, in pascals.") \
    X(float, pressure, 0, between(0, 1e9), "", \
      "Of the gas in a closed mesh at its resting volume, over that outside, in pascals.") \
    X(float, internal_damping, 2, between(0, 1e6), "", \
      "How fast wobbling dies down, per second. It does not slow falling or rolling.") \
    X(float, linear_damping, 0, between(0, 1e6), "", \
      "How fast all motion dies down, per second.") \
    X(bool, use_gravity, true, any, "", \
      "Whether the world's gravity pulls on it.") \
    X(Vector3, wind, Vector3(), within(1e3), "", \
      "The velocity of the air, on world axes, in m/s.") \
    X(float, turbulence, 0.3F, between(0, 10), "", \
      "The speed of gusts, as a share of the wind's.") \
    X(float, drag_coefficient, 1, between(0, 1e3), "", \
      "How strongly air acts on it, still or moving. Zero is a vacuum.") \
    X(float, thickness, 0.01F, between(1e-4, 1e3), "", \
      "How far it keeps from colliders, in metres. The radius of a rope.") \
    X(float, friction, 0.6F, between(0, 1e6), "", \
      "Combined with a collider's dynamic friction as that collider's material says.") \
    X(bool, collides_with_attached, false, any, "", \
      "Whether it collides with the bodies that it is attached to.") \
    X(float, solver_frequency, 1000, between(1, 1e5), "", \
      "Substeps per second. More let light bodies be stiffer, and take more time.") \
    X(float, sleep_threshold, 2e-4F, between(0, 1e9), "", \
      "It sleeps once every vertex has had less kinetic energy than this for a while, in J/kg.") \
    X(bool, self_collision, false, any, "", \
      "Whether its vertices are kept off its own faces, which takes more time.") \
    X(bool, enabled, true, any, "", \
      "Off, it has its shape at rest and touches nothing.") \
    X(float, youngs_modulus, 0, between(0, 1e12), "", \
      "Above zero, a closed mesh is filled with tetrahedra of a material this stiff, in pascals, in place of its springs.") \
    X(float, poisson_ratio, 0.45F, between(0, 0.5), "", \
      "How much that material bulges when it is squeezed. At 0.5 it keeps its volume, like rubber.")

#define SABOT_SOFT_BODY_MEMBERS(READING, METHOD) \
    READING(int, vertex_count, \
      "That of the mesh.") \
    READING(int, tetrahedron_count, \
      "How many fill it. None unless it has a Young's modulus.") \
    READING(Bounds, bounds, \
      "The box around the deformed vertices, in the world.") \
    READING(Vector3, world_center_of_mass, \
      "The centre of mass in world space.") \
    READING(Vector3, linear_velocity, \
      "Of the centre of mass, in m/s.") \
    METHOD(bool, is_sleeping, () const, \
      "Whether it has come to rest and is not simulated.") \
    READING(std::vector<SoftPin>, pins, \
      "The vertices that are pinned or attached.") \
    METHOD(void, move_pin, (int vertex, Vector3 position) const, \
      "Holds a vertex at a point in the world, which it reaches in the next step. An attached vertex " \
      "stays on its body, and a free one is pinned.") \
    METHOD(void, add_force, (Vector3 force, ForceMode mode = ForceMode::Force) const, \
      "Spread over the body by mass.") \
    METHOD(void, reset, () const, \
      "Starts again from the shape at rest, wherever the Transform is by the next step. The pins stay.")
// clang-format on

namespace sabot {

class ArticulationBody;

struct SoftBodyProperties {
    SABOT_SOFT_BODY_STORED(SABOT_DECLARE_FIELD)
};

struct SoftVertex {
    Vector3 position;
    Vector3 normal;
};

struct SoftPin {
    int vertex = 0;
    /// A Rigidbody or an ArticulationBody. Nothing for a vertex that follows the soft body's own Transform.
    std::optional<Component> body;
    /// Where the vertex is held, in the world.
    Vector3 position;
};

/// A rope, a cloth or a closed soft body, as its mesh is a line, open or closed. It starts at its Transform
/// with the next step. From then on the Transform carries only the pins, and is never moved by the body.
///
/// Vertices are numbered as in the mesh, and those at one position move as one. Setting another mesh drops
/// the pins and starts again. Pressure, Young's modulus and the stiffnesses of shape and volume throw
/// InvalidOperationError unless the mesh is closed.
class SoftBody : public Component {
public:
    using Properties = SoftBodyProperties;
    static constexpr bool includes(ComponentType type) { return type == ComponentType::SoftBody; }

    SABOT_SOFT_BODY_STORED(SABOT_DECLARE_ACCESSORS)
    SABOT_DECLARE_MEMBERS(SoftBody, SABOT_SOFT_BODY_MEMBERS)

    /// The deformed mesh, in the world and in the object's scaled frame.
    std::vector<SoftVertex> vertices() const;
    std::vector<SoftVertex> local_vertices() const;

    // These throw InvalidValueError, and change nothing, if any vertex is out of range.

    /// Holds vertices where they are now, relative to the Transform.
    void pin(std::span<const int> vertices) const;
    /// Ties vertices to a body where they are now. Each then pulls on the other.
    void attach(std::span<const int> vertices, const Rigidbody& body) const;
    void attach(std::span<const int> vertices, const ArticulationBody& body) const;
    /// Frees vertices that are pinned or attached.
    void unpin(std::span<const int> vertices) const;

private:
    friend class GameObject;
    static SoftBody add_to(const GameObject& object, const Properties& given);
};

}  // namespace sabot
