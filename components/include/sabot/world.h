#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sabot/broad_phase.h"
#include "sabot/collider.h"
#include "sabot/events.h"
#include "sabot/game_object.h"
#include "sabot/layer_mask.h"
#include "sabot/physics_material.h"
#include "sabot/properties.h"
#include "sabot/queries.h"
#include "sabot/snapshot.h"
#include "sabot/update_helper.h"

// clang-format off
#define SABOT_WORLD_MEMBERS(READING, METHOD) \
    METHOD(std::string, layer_name, (int layer) const, \
      "Empty for a layer without a name.") \
    METHOD(void, set_layer_name, (int layer, std::string name), \
      "Names one of the 32 layers.") \
    METHOD(std::optional<int>, name_to_layer, (std::string_view name) const, \
      "The layer of that name, if there is one.") \
    METHOD(void, ignore_layer_collision, (int layer_a, int layer_b, bool ignore = true), \
      "Lets the colliders of two layers pass through each other, or stops them.") \
    METHOD(bool, get_ignore_layer_collision, (int layer_a, int layer_b) const, \
      "Whether two layers pass through each other.") \
    METHOD(void, ignore_collision, (const Collider& a, const Collider& b, bool ignore = true), \
      "Lets two colliders, triggers included, pass through each other without events, or stops them. It " \
      "lasts until either is destroyed.") \
    METHOD(bool, get_ignore_collision, (const Collider& a, const Collider& b) const, \
      "Whether ignore_collision keeps two colliders apart.") \
    METHOD(std::optional<GameObject>, find, (std::string_view path, bool include_inactive = false) const, \
      "The first object, depth first, with a name ('Hand') or at the end of a path ('Arm/Hand'), if there " \
      "is one. A leading slash ties the path to a root.") \
    METHOD(std::vector<GameObject>, roots, () const, \
      "The objects without a parent, active or not.") \
    METHOD(std::vector<GameObject>, objects, (bool include_inactive = false) const, \
      "All the objects, depth first.") \
    METHOD(void, sync_transforms, (), \
      "Brings Transform edits to physics now, as each step does first.") \
    METHOD(void, shift_origin, (Vector3 origin), \
      "Moves everything by minus `origin`, so that floats are precise around that point. Nothing wakes.") \
    READING(double, time, \
      "Simulated seconds so far.") \
    READING(std::int64_t, step_count, \
      "Steps so far.") \
    METHOD(std::uint64_t, state_hash, () const, \
      "Covers every active body's pose, velocity and sleep state. The same calls give the same hash.")
// clang-format on

namespace sabot {

namespace detail {
struct WorldAccess;
struct WorldState;
}  // namespace detail

struct Camera;
struct Image;
struct UrdfOptions;

/// The starting values of a world's properties.
struct WorldOptions {
    SABOT_WORLD_PROPERTIES(SABOT_DECLARE_FIELD)
};

/// Where a new object starts. With a parent, the position, rotation and scale are local to it.
struct ObjectOptions {
    Vector3 position{};
    Quaternion rotation{};
    Vector3 scale{1, 1, 1};
    std::optional<Transform> parent{};
    int layer = 0;
    bool active = true;
};

/// With Unity's numbers.
enum class PrimitiveType : std::uint8_t { Sphere, Capsule, Cylinder, Cube, Plane, Quad };

/// Inactive and disabled ones included.
struct ObjectCounts {
    int objects = 0;
    int rigidbodies = 0;
    int colliders = 0;
};

/// What one step did. Times are in seconds.
struct StepProfile {
    /// Bringing edits to the simulation.
    double sync = 0;
    double broad_phase = 0;
    double narrow_phase = 0;
    /// Contact bookkeeping, islands and sleep.
    double islands = 0;
    double solver = 0;
    double integration = 0;
    /// Copying poses to Transforms.
    double write_back = 0;
    double total = 0;
    int awake_bodies = 0;
    /// Among awake bodies: pairs of colliders that are near each other, and contact patches solved.
    int pairs = 0;
    int contacts = 0;
};

/// What a world's broad phase holds. `boxes` go with `colliders`, and `pairs` index both.
struct BroadPhaseView {
    std::vector<Collider> colliders;
    /// A little larger than the colliders, so that small movements change nothing.
    std::vector<Bounds> boxes;
    /// Those that the last step tracked: they overlap, and may collide or trigger.
    std::vector<BoxPair> pairs;
};

/// Owns objects and simulates them. A world and its handles are for one thread at a time, except for queries
/// and reading their results; separate worlds are independent. Handles follow a world that is moved.
class World : public PhysicsScene {
public:
    static constexpr int layer_count = LayerMask::layer_count;

    explicit World(const WorldOptions& options = {});
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;
    ~World();

    /// The one world that code in Unity's style shares. Unless one was installed, the first call makes it.
    static World& current();
    /// Installs this world until it is destroyed. Throws InvalidOperationError if another is current.
    void make_current();
    /// Leaves no world current, and destroys one that `current` made.
    static void clear_current();

    SABOT_WORLD_PROPERTIES(SABOT_DECLARE_MUTATORS)
    SABOT_DECLARE_MEMBERS(World, SABOT_WORLD_MEMBERS)

    /// What `backend`, `broadphase`, `solver` and `simd_target` accept on this machine, the default first.
    /// The broad phase "opencl" is left out, since looking for it would load a driver.
    static std::vector<std::string> backend_names();
    static std::vector<std::string> broadphase_names();
    /// Those of one back end, or else of all.
    static std::vector<std::string> solver_names(const std::string& backend = {});
    static std::vector<std::string> simd_target_names();

    /// Unity's LayerMask.GetMask. Throws InvalidValueError for a name that no layer has.
    LayerMask layer_mask(const std::vector<std::string>& names) const;

    GameObject create_object(const std::string& name = "GameObject", const ObjectOptions& options = {});
    /// An object with a MeshFilter and a collider, named after its type. As in Unity, a cylinder collides as
    /// a capsule, and a plane or a quad as a mesh that is not convex.
    GameObject create_primitive(PrimitiveType type, const ObjectOptions& options = {});

    /// Depth first. `T` may be a base class.
    template <class T>
    std::vector<T> find_components(bool include_inactive = false) const {
        return detail::all_as<T>(components(T::includes, include_inactive));
    }
    /// The collider whose handle has this id, unless it was destroyed.
    std::optional<Collider> find_collider(std::uint64_t id) const;
    ObjectCounts counts() const;

    /// Takes whole steps of `fixed_delta_time`, with their hooks and events. If a handler throws, that step
    /// is completed and then the first exception is thrown again.
    void step(int count = 1);
    /// Takes one step of any length, with its events but without hooks.
    void simulate(float seconds);
    /// Unity's frame loop. Short for `update_helper().advance(seconds)`.
    int advance(double seconds);
    UpdateHelper update_helper();

    StepProfile last_step() const;
    /// Syncs Transforms first.
    BroadPhaseView inspect_broadphase();
    /// Those of the last step that `reported_events` asks for. Valid until the next step.
    StepEvents events() const;

    /// Syncs Transforms, and lists where these colliders touch others or may come to in the next step, which
    /// is to take `seconds` or else `fixed_delta_time`. The points of a pair are next to each other.
    std::vector<ModifiableContact> modifiable_contacts(std::span<const Collider> colliders,
                                                       std::optional<float> seconds = {});
    /// Takes back all that `modifiable_contacts` last listed. The changes hold for the next step.
    void modify_contacts(std::span<const ModifiableContact> contacts);

    /// All that decides the world's future. Meshes are shared, not copied.
    Snapshot snapshot() const;
    /// Continues bit for bit from a snapshot of any world. Handles that were valid then are valid again, and
    /// later ones are dead. The world takes the snapshot's back end and solver. Not for handlers or hooks.
    void restore(const Snapshot& snapshot);
    /// An independent world with the same future, and without the handlers.
    World clone() const;
    /// The first object and property in which the two differ.
    std::optional<Difference> diff(const World& other) const;

    /// Syncs Transforms, then writes a .json scene that `load` opens. If it throws, an old file is untouched.
    void save(const std::filesystem::path& path);
    /// Adds the robot of a URDF file, and returns its root. See sabot/urdf.h.
    ArticulationBody load_urdf(const std::filesystem::path& path);
    ArticulationBody load_urdf(const std::filesystem::path& path, const UrdfOptions& options);

    /// What the camera sees of the Transforms as they are now. See sabot/camera.h.
    Image render(const Camera& camera);

private:
    friend class PhysicsScene;
    friend class RollbackBuffer;
    friend struct detail::WorldAccess;
    void apply(const WorldOptions& given);
    std::vector<Component> components(detail::TypeFilter filter, bool include_inactive) const;
    /// Throws DeadHandleError if this world was moved from.
    detail::WorldState& state() const;

    /// Shared only with a running step, so that a handler may destroy the world.
    std::shared_ptr<detail::WorldState> state_;
};

}  // namespace sabot
