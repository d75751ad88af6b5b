// An input is a sequence of calls to the C interface. Those that take a path, and the slow convex
// decomposition, are left out.

#include <functional>
#include <tuple>

#include "c_arguments.h"
#include "support.h"

namespace sabot::fuzz {
namespace {

/// The arguments come in braces, which evaluate them in order on every compiler.
template <class... Parameters>
bool call(sabot_status (*function)(Parameters...),
          const std::type_identity_t<std::tuple<Parameters...>>& given) {
    const sabot_status status = std::apply(function, given);
    expect(status != SABOT_INTERNAL_ERROR && status != SABOT_OUT_OF_MEMORY, sabot_last_error());
    return status == SABOT_OK;
}

sabot_property property_of(const char* class_name, const char* name) {
    sabot_property property = 0;
    expect(call(sabot_find_property, {class_name, name, &property}), sabot_last_error());
    return property;
}

class Caller : Arguments {
public:
    using Arguments::Arguments;

    void run() {
        // Bounds the size of a world, and so the time that an input takes.
        constexpr int max_calls = 200;
        create_world();
        world_ = handle(World);
        set_name("broadphase");
        set_name("solver");
        create_mesh();
        create_field();
        for (int calls = 0; calls < max_calls && !exhausted(); ++calls) {
            world_ = handle(World);
            room_ = choice(5);
            make_call();
            end_call();
        }
        for (const sabot_handle world : std::deque(all(World))) {
            if (call(sabot_world_step, {world})) expect_true_snapshot(world);
        }
    }

private:
    void make_call() {
        constexpr std::array groups{&Caller::add_body,
                                    &Caller::add_component,
                                    &Caller::add_component,
                                    &Caller::set_property,
                                    &Caller::set_property,
                                    &Caller::set_property,
                                    &Caller::get_property,
                                    &Caller::step,
                                    &Caller::step,
                                    &Caller::edit_objects,
                                    &Caller::edit_objects,
                                    &Caller::edit_world,
                                    &Caller::push,
                                    &Caller::query,
                                    &Caller::keep_state,
                                    &Caller::use_meshes,
                                    &Caller::use_broad_phase,
                                    &Caller::use_tree,
                                    &Caller::use_scenario,
                                    &Caller::use_links,
                                    &Caller::use_ik,
                                    &Caller::use_soft_body};
        (this->*one_of(groups))();
    }

    sabot_id any(const std::string& class_name) { return id(world_, class_name); }
    sabot_id object_or_none() { return flag() == 0 ? 0 : any("GameObject"); }

    void create_world() {
        const std::int32_t one = 1;
        const sabot_setting threads{property_of("World", "threads"), sizeof one, &one};
        if (all(World).size() < 3) call(sabot_world_create, {&threads, 1, created(World)});
    }

    // Properties

    sabot_setting setting_of(const Catalog::Property& property) {
        const auto plain = [&](const auto& value) {
            return sabot_setting{property.id, sizeof value, in(value)};
        };
        const std::string& type = property.type;
        if (type == "bool") return plain(flag());
        if (type == "int" || type == "enum" || type == "LayerMask") return plain(integer());
        if (type == "float") return plain(number());
        if (type == "Vector3") return plain(vector());
        if (type == "Quaternion") return plain(rotation());
        if (type == "Bounds") return plain(bounds());
        if (type == "OptionalVector3") return plain(sabot_optional_vector3{vector(), flag()});
        if (const std::optional<Kind> kind = kind_of(type)) return plain(handle(*kind));
        if (type == "string") {
            const char* const text = name();
            return {property.id, static_cast<int>(std::strlen(text)), text};
        }
        if (type != "struct") return plain(any(type));
        const auto count = static_cast<int>(property.field_count);
        return {property.id, count * 4, several(count, [&] { return number(); })};
    }

    static std::optional<Kind> kind_of(const std::string& type) {
        if (type == "Mesh") return Mesh;
        if (type == "HeightField") return Field;
        return type == "PhysicsMaterial" ? std::optional(Material) : std::nullopt;
    }

    std::pair<sabot_handle, sabot_id> owner_of(const Catalog::Property& property) {
        if (property.owner == "PhysicsMaterial") return {handle(Material), 0};
        return {world_, property.owner == "World" ? 0 : any(property.owner)};
    }

    /// Most classes have no instance in a given world, so this tries a few times.
    std::tuple<const Catalog::Property&, sabot_handle, sabot_id> find_property() {
        for (int tries = 4;; --tries) {
            const Catalog::Property& property = one_of(catalog().properties);
            const auto [owner, target] = owner_of(property);
            if (tries == 0 || target != 0 || property.owner == "World" || owner != world_)
                return {property, owner, target};
        }
    }

    void set_property() {
        const auto [property, owner, target] = find_property();
        const sabot_setting setting = setting_of(property);
        call(sabot_set,
             {owner, target, property.id, setting.value, rarely() ? setting.size - 1 : setting.size});
    }

    void get_property() {
        const auto [property, owner, target] = find_property();
        const int size = setting_of(property).size;
        const std::optional<Kind> kind = kind_of(property.type);
        call(sabot_get, {owner, target, property.id,
                         kind ? static_cast<void*>(created(*kind)) : list<char>(size), size});
        call(sabot_get_text, {owner, target, property.id, out(room_), room_, out()});
    }

    // Objects

    const sabot_placement* placement() {
        return in(sabot_placement{rarely() || byte() > 170 ? any("GameObject") : 0, pose(),
                                  flag() == 0 ? sabot_vector3{1, 1, 1} : vector(), choice(3),
                                  rarely() ? 0 : 1});
    }

    void add_body() {
        sabot_id object = 0;
        call(sabot_primitive_create, {world_, choice(6), placement(), &object});
        if (byte() < 200) call(sabot_component_add, {world_, object, "Rigidbody", nullptr, 0, out()});
    }

    void add_component() {
        const std::string& class_name = one_of(catalog().component_classes);
        std::vector<sabot_setting> settings;
        for (const Catalog::Property& property : catalog().properties) {
            const bool is_own = property.owner == class_name ||
                                (property.name == "connected_body" && class_name.ends_with("Joint"));
            const bool matters = kind_of(property.type) || property.type == "Rigidbody";
            if (is_own && (matters ? !rarely() : rarely())) settings.push_back(setting_of(property));
        }
        call(sabot_component_add, {world_, any("GameObject"), class_name.c_str(), settings.data(),
                                   static_cast<int>(settings.size()), out()});
    }

    /// Makes one of the calls.
    void pick(std::initializer_list<std::function<void()>> calls) { calls.begin()[byte() % calls.size()](); }
#define SABOT_CALL(function, ...) [&] { call(function, {__VA_ARGS__}); }

    void edit_objects() {
        const auto posed = [&] { return sabot_object_pose{any("GameObject"), pose(), 0}; };
        pick({
            SABOT_CALL(sabot_object_create, world_, name(), rarely() ? nullptr : placement(), out()),
            SABOT_CALL(sabot_destroy, world_, any("Component")),
            SABOT_CALL(sabot_set_parent, world_, any("GameObject"), object_or_none(), flag()),
            SABOT_CALL(sabot_set_poses, world_, several(room_, posed), room_),
            SABOT_CALL(sabot_get_poses, world_, several(room_, posed), room_),
            SABOT_CALL(sabot_class_of, world_, any("Component"), out()),
            SABOT_CALL(sabot_find, world_, object_or_none(), name(), flag(), out()),
            SABOT_CALL(sabot_children, world_, object_or_none(), out(room_), room_, out()),
            SABOT_CALL(sabot_components, world_, object_or_none(), "Collider", choice(3), out(room_), room_,
                       out()),
            SABOT_CALL(sabot_at_point, world_, any("Component"), choice(6), in(vector()), out()),
            [&] { set_flag("GameObject", "active"); },
            [&] { set_flag("Collider", "enabled"); },
            [&] { set_flag("Collider", "is_trigger"); },
            [&] { set_flag("Rigidbody", "is_kinematic"); },
        });
    }

    /// These change what is in the simulation, so they get more turns than other properties.
    void set_flag(const char* class_name, const char* property_name) {
        call(sabot_set, {world_, any(class_name), property_of(class_name, property_name), in(flag()), 4});
    }

    void set_name(const char* property_name) {
        const char* const text = name();
        call(sabot_set,
             {world_, 0, property_of("World", property_name), text, static_cast<int>(std::strlen(text))});
    }

    void edit_world() {
        pick({
            SABOT_CALL(sabot_world_sync_transforms, world_),
            SABOT_CALL(sabot_world_shift_origin, world_, in(vector())),
            SABOT_CALL(sabot_world_boxes, world_, out(room_), room_, out()),
            SABOT_CALL(sabot_world_pairs, world_, out(room_), room_, out()),
            SABOT_CALL(sabot_world_clock, world_, out()),
            SABOT_CALL(sabot_world_profile, world_, out()),
            SABOT_CALL(sabot_world_state_hash, world_, out()),
            SABOT_CALL(sabot_world_warnings, world_, out(room_), room_, out()),
            SABOT_CALL(sabot_set_layer_name, world_, integer(), name()),
            SABOT_CALL(sabot_get_layer_name, world_, integer(), out(room_), room_, out()),
            SABOT_CALL(sabot_ignore_layer_collision, world_, integer(), integer(), flag()),
            SABOT_CALL(sabot_get_ignore_layer_collision, world_, integer(), integer(), out()),
            SABOT_CALL(sabot_ignore_collision, world_, any("Collider"), any("Collider"), flag()),
            SABOT_CALL(sabot_get_ignore_collision, world_, any("Collider"), any("Collider"), out()),
            SABOT_CALL(sabot_material_create, nullptr, 0, created(Material)),
            SABOT_CALL(sabot_material_clone, handle(Material), created(Material)),
            SABOT_CALL(sabot_release, handle(static_cast<Kind>(byte() % KindCount))),
            [&] { create_world(); },
        });
    }

    void step() {
        pick({
            SABOT_CALL(sabot_world_step, world_),
            [&] { run_steps(); },
            SABOT_CALL(sabot_world_simulate, world_, number()),
            [&] { run_frame(); },
            SABOT_CALL(sabot_frame_end, world_, out()),
        });
        call(sabot_moved_poses, {world_, out(room_), room_, out()});
        call(sabot_events, {world_, out(room_), room_, out()});
        call(sabot_contacts, {world_, out(room_), room_, out()});
        call(sabot_joint_breaks, {world_, out(room_), room_, out()});
    }

    /// Long steps are slow, so there are fewer of them.
    void run_steps() {
        sabot_clock clock{};
        for (int left = byte() % 32; left > 0 && call(sabot_world_clock, {world_, &clock}) && clock.time < 3;
             --left)
            call(sabot_world_step, {world_});
    }

    void run_frame() {
        call(sabot_frame_begin, {world_, number() / 32});
        std::int32_t is_due = 0;
        for (int left = 3; left > 0 && call(sabot_frame_next, {world_, &is_due}) && is_due != 0; --left)
            call(sabot_world_step, {world_});
        if (!rarely()) call(sabot_frame_end, {world_, out()});
    }

    void push() {
        const auto force = [&] {
            return sabot_force{any("Rigidbody"), choice(5), choice(6), vector(), vector()};
        };
        pick({
            SABOT_CALL(sabot_add_forces, world_, several(room_, force), room_),
            SABOT_CALL(sabot_add_explosion_force, world_, any("Rigidbody"), number(), in(vector()), number(),
                       number(), choice(6)),
            SABOT_CALL(sabot_body_move, world_, any("Rigidbody"), rarely() ? nullptr : in(vector()),
                       rarely() ? nullptr : in(rotation())),
            SABOT_CALL(sabot_body_do, world_, any("Rigidbody"), choice(4)),
            SABOT_CALL(sabot_character_move, world_, any("CharacterController"), in(vector()),
                       flag() == 0 ? nullptr : in(number()), flag(), out()),
            SABOT_CALL(sabot_character_hits, world_, out(room_), room_, out()),
            SABOT_CALL(sabot_wheel_ground_hit, world_, any("WheelCollider"), out()),
            SABOT_CALL(sabot_wheel_world_pose, world_, any("WheelCollider"), out()),
            SABOT_CALL(sabot_wheel_reset_sprung_masses, world_, any("WheelCollider")),
        });
    }

    /// Random components would seldom come to form a tree of links.
    void add_link() {
        sabot_placement place = *placement();
        place.parent = any("ArticulationBody");
        if (place.parent != 0)
            call(sabot_get,
                 {world_, place.parent, property_of("Component", "game_object"), &place.parent, 8});
        sabot_id object = 0;
        call(sabot_primitive_create, {world_, choice(4), &place, &object});
        const sabot_setting type{property_of("ArticulationBody", "joint_type"), 4, in(choice(4))};
        call(sabot_component_add, {world_, object, "ArticulationBody", &type, 1, out()});
    }

    void use_robots() {
        sabot_handle robots = 0;
        if (!call(sabot_robots_create,
                  {world_, several(2, [&] { return any("ArticulationBody"); }), 2, &robots}))
            return;
        std::int32_t count = 0;
        call(sabot_robots_get, {robots, choice(10), out(room_), room_, &count});
        const float* const rows = several(count, [&] { return number(); });
        call(sabot_robots_set, {robots, choice(5), rows, count});
        call(sabot_robots_reset, {robots, in(choice(2)), 1, rows, flag() * count / 2, nullptr, 0});
        sabot_release(robots);
    }

    void render() {
        sabot_camera camera{};
        sabot_camera_defaults(&camera);
        camera.position = vector();
        camera.look_at = vector();
        camera.width = 8 * choice(5);
        camera.height = 8 * choice(5);
        camera.orthographic_size = flag() == 0 ? 0 : number();
        camera.colliders_only = flag();
        const int pixels = camera.width * camera.height;
        call(sabot_world_render, {world_, &camera, out(3 * pixels), out(pixels), out(pixels), pixels});
    }

    void use_links() {
        const sabot_id link = any("ArticulationBody");
        std::int32_t freedoms = 0;
        pick({
            [&] { add_link(); },
            [&] { add_link(); },
            [&] { add_link(); },
            [&] {
                call(sabot_articulation_get, {world_, link, choice(11), out(room_), room_, &freedoms});
                call(sabot_articulation_set,
                     {world_, link, choice(5), several(freedoms, [&] { return number(); }), freedoms});
            },
            [&] { use_robots(); },
            [&] { render(); },
            SABOT_CALL(sabot_articulation_links, world_, link, out(room_), room_, out()),
            SABOT_CALL(sabot_articulation_dof_starts, world_, link, out(room_), room_, out()),
            SABOT_CALL(sabot_articulation_forces_for, world_, link, in(vector()), out()),
            SABOT_CALL(sabot_articulation_teleport, world_, link, in(pose())),
            SABOT_CALL(sabot_body_do, world_, link, choice(4)),
            SABOT_CALL(sabot_add_forces, world_,
                       in(sabot_force{link, choice(5), choice(6), vector(), vector()}), 1),
        });
    }

    /// From a random object up toward its root.
    void create_chain_of_bones() {
        const sabot_property parent = property_of("Transform", "parent");
        const sabot_id tip = any("GameObject");
        std::vector<sabot_ik_bone> bones;
        for (sabot_id object = tip; object != 0 && bones.size() < 4;) {
            bones.insert(bones.begin(),
                         {object, {vector(), flag()}, -90 * number(), 90 * number(), 90 * number(), 0});
            if (!call(sabot_get, {world_, object, parent, &object, 8})) break;
        }
        call(sabot_ik_create_from_bones,
             {world_, tip, bones.data(), static_cast<int>(bones.size()), created(IkChain)});
    }

    void use_ik() {
        if (handle(IkChain) == 0) create_chain_of_bones();
        const sabot_handle chain = handle(IkChain);
        const auto solve = [&] {
            const sabot_ik_target target{vector(),      rotation(), flag(),   {vector(), flag()},
                                         number() / 64, number(),   choice(3)};
            call(sabot_ik_solve, {chain, &target, choice(4), out()});
        };
        pick({
            [&] { create_chain_of_bones(); },
            SABOT_CALL(sabot_ik_create, world_, any("ArticulationBody"), object_or_none(), created(IkChain)),
            SABOT_CALL(sabot_ik_create, world_, any("Joint"), 0, created(IkChain)),
            solve,
            solve,
            solve,
            SABOT_CALL(sabot_ik_joint_positions, chain, out(room_), room_, out()),
            SABOT_CALL(sabot_ik_objects, chain, out(room_), room_, out()),
        });
    }

    void use_soft_body() {
        const sabot_id body = any("SoftBody");
        const auto* const vertices = several(room_, [&] { return integer(); });
        pick({
            SABOT_CALL(sabot_soft_vertices, world_, body, flag(), out(room_), room_, out()),
            SABOT_CALL(sabot_soft_pin, world_, body, vertices, room_, 0),
            SABOT_CALL(sabot_soft_pin, world_, body, vertices, room_, any("Rigidbody")),
            SABOT_CALL(sabot_soft_pin, world_, body, vertices, room_, any("ArticulationBody")),
            SABOT_CALL(sabot_soft_unpin, world_, body, vertices, room_),
            SABOT_CALL(sabot_soft_move_pin, world_, body, integer(), in(vector())),
            SABOT_CALL(sabot_soft_pins, world_, body, out(room_), room_, out()),
            SABOT_CALL(sabot_soft_add_force, world_, body, in(vector()), choice(6)),
            SABOT_CALL(sabot_soft_reset, world_, body),
        });
    }

    void query() {
        const auto make = [&] {
            return sabot_query{choice(4), vector(), vector(), number(),  rotation(),
                               vector(),  number(), ~byte(),  choice(3), choice(8)};
        };
        pick({
            SABOT_CALL(sabot_cast, world_, in(make()), out()),
            SABOT_CALL(sabot_cast_all, world_, in(make()), out(room_), room_, out()),
            SABOT_CALL(sabot_overlap, world_, in(make()), out(room_), room_, out()),
            SABOT_CALL(sabot_cast_hit_volumes, world_, in(make()), byte(), out()),
            SABOT_CALL(sabot_cull, world_, in(sabot_culling_plane{vector(), number()}), 1, ~0, choice(3),
                       out(room_), room_, out()),
            SABOT_CALL(sabot_clamp_to_ground, world_, in(any("GameObject")), 1,
                       in(sabot_ground_clamp_options{~0, number(), number(), number(), flag()}), out()),
            SABOT_CALL(sabot_frustum_planes, in(pose()), 30 * number(), number(), number(), number(), out(6)),
            SABOT_CALL(sabot_check, world_, in(make()), out()),
            SABOT_CALL(sabot_cast_batch, world_, several(2, make), 2, out(2 * room_), room_),
            SABOT_CALL(sabot_overlap_batch, world_, several(2, make), 2, out(2 * room_), room_),
            SABOT_CALL(sabot_collider_raycast, world_, any("Collider"), in(vector()), in(vector()), number(),
                       out()),
            SABOT_CALL(sabot_body_sweep, world_, any("Rigidbody"), in(vector()), number(), choice(3), flag(),
                       out(room_), room_, out()),
            SABOT_CALL(sabot_closest_point, world_, any("Collider"), in(pose()), in(vector()), out()),
            SABOT_CALL(sabot_compute_penetration, world_, any("Collider"), in(pose()), any("Collider"),
                       in(pose()), out(), out()),
        });
    }

    // Snapshots

    void keep_state() {
        pick({
            SABOT_CALL(sabot_snapshot_take, world_, created(Snapshot)),
            SABOT_CALL(sabot_snapshot_restore, handle(Snapshot), world_),
            SABOT_CALL(sabot_world_diff, world_, handle(World), out(room_), room_, out()),
            SABOT_CALL(sabot_snapshot_read, handle(Snapshot), out()),
            SABOT_CALL(sabot_rollback_create, world_, choice(4), created(Rollback)),
            SABOT_CALL(sabot_rollback_record, handle(Rollback)),
            SABOT_CALL(sabot_rollback_rewind, handle(Rollback), integer()),
            SABOT_CALL(sabot_rollback_depth, handle(Rollback), out()),
            SABOT_CALL(sabot_rollback_at, handle(Rollback), integer(), created(Snapshot)),
            [&] { expect_true_snapshot(world_); },
            [&] {
                if (all(World).size() < 3) call(sabot_world_clone, {world_, created(World)});
            },
        });
    }

    /// Reading a snapshot checks every invariant of a world, and that its bodies are finite.
    void expect_true_snapshot(sabot_handle world) {
        sabot_handle* const taken = created(Snapshot);
        std::int32_t size = 0;
        if (!call(sabot_snapshot_take, {world, taken})) return;
        call(sabot_snapshot_to_bytes, {*taken, nullptr, 0, &size});
        auto* const bytes = list<std::uint8_t>(size);
        call(sabot_snapshot_to_bytes, {*taken, bytes, size, out()});
        const bool accepted = call(sabot_snapshot_from_bytes, {bytes, size, created(Snapshot)});
        expect(accepted, std::string("a true snapshot was refused: ") + sabot_last_error());
    }

    // Meshes and broad phases

    void create_mesh() {
        const int vertices = 1 + byte() % 6;
        const int indices = 3 * choice(5);
        const sabot_mesh_data data{
            several(vertices, [&] { return vector(); }),
            several(indices, [&] { return static_cast<std::uint32_t>(choice(vertices)); }),
            nullptr,
            nullptr,
            nullptr,
            nullptr,
            vertices,
            indices};
        call(sabot_mesh_create, {&data, created(Mesh)});
    }

    void create_field() {
        const int columns = 2 + choice(2);
        const int rows = 2 + choice(2);
        const auto hole = [&] { return static_cast<std::uint8_t>(rarely()); };
        const sabot_height_data data{several(columns * rows, [&] { return number(); }),
                                     flag() == 0 ? nullptr : several((columns - 1) * (rows - 1), hole),
                                     columns, rows};
        call(sabot_height_field_create, {&data, created(Field)});
    }

    void use_meshes() {
        constexpr std::array shapes{"box",     "sphere", "icosphere", "capsule", "cylinder", "cone",
                                    "pyramid", "tube",   "torus",     "plane",   "quad"};
        // Meshes that double with each call would soon fill the memory.
        if (all(Mesh).size() > 8) return;
        pick({
            [&] { create_mesh(); },
            [&] { create_mesh(); },
            [&] { create_field(); },
            [&] { create_field(); },
            SABOT_CALL(sabot_mesh_generate, one_of(shapes),
                       in(sabot_mesh_shape{vector(), number(), number(), number(), choice(4), choice(4)}),
                       created(Mesh)),
            SABOT_CALL(sabot_mesh_view, handle(Mesh), out()),
            SABOT_CALL(sabot_height_field_view, handle(Field), out()),
            SABOT_CALL(sabot_height_field_mesh, handle(Field), in(vector()), created(Mesh)),
            SABOT_CALL(sabot_mesh_weld, handle(Mesh), number(), created(Mesh)),
            SABOT_CALL(sabot_mesh_recompute_normals, handle(Mesh), number(), created(Mesh)),
            SABOT_CALL(sabot_mesh_double_sided, handle(Mesh), created(Mesh)),
            SABOT_CALL(sabot_mesh_transformed, handle(Mesh), in(pose()), in(vector()), created(Mesh)),
            SABOT_CALL(sabot_mesh_combine, several(2, [&] { return handle(Mesh); }), choice(2),
                       created(Mesh)),
            SABOT_CALL(sabot_mesh_convex_hull, handle(Mesh), integer(), created(Mesh)),
            SABOT_CALL(sabot_mesh_measure, handle(Mesh), out()),
            SABOT_CALL(sabot_mesh_fit, handle(Mesh), choice(4), out()),
            SABOT_CALL(sabot_mesh_deviation, handle(Mesh), several(2, [&] { return handle(Mesh); }),
                       choice(2), out()),
            SABOT_CALL(sabot_mesh_edges, handle(Mesh), number(), out(room_), room_, out()),
            SABOT_CALL(sabot_collider_wireframe, world_, any("Collider"), flag(), out(room_), room_, out()),
            SABOT_CALL(sabot_collider_mesh, world_, any("Collider"), flag(), created(Mesh)),
        });
    }

    void use_broad_phase() {
        const sabot_handle phase = handle(BroadPhase);
        if (phase == 0) call(sabot_broad_phase_create, {name(), 1, created(BroadPhase)});
        pick({
            SABOT_CALL(sabot_broad_phase_insert, phase, in(bounds()), out()),
            SABOT_CALL(sabot_broad_phase_measure, phase, out(), out()),
            SABOT_CALL(sabot_broad_phase_remove, phase, integer()),
            SABOT_CALL(sabot_broad_phase_move, phase, integer(), in(bounds())),
            SABOT_CALL(sabot_broad_phase_set_boxes, phase, several(room_, [&] { return bounds(); }), room_),
            SABOT_CALL(sabot_broad_phase_find_pairs, phase, out(room_), room_, out()),
            SABOT_CALL(sabot_broad_phase_query, phase, in(bounds()), out(room_), room_, out()),
            SABOT_CALL(sabot_broad_phase_raycast, phase, in(vector()), in(vector()), number(), out(room_),
                       room_, out()),
        });
    }

    void use_tree() {
        const sabot_handle tree = handle(Tree);
        if (tree == 0) call(sabot_rtree_create, {in(sabot_rtree_options{3, 0, 2, 4, 1}), created(Tree)});
        constexpr int size = sizeof(sabot_bounds);
        pick({
            SABOT_CALL(sabot_rtree_build, tree, several(room_, [&] { return bounds(); }), size, room_),
            SABOT_CALL(sabot_rtree_insert, tree, in(bounds()), size, out()),
            SABOT_CALL(sabot_rtree_measure, tree, out(), out()),
            SABOT_CALL(sabot_rtree_remove, tree, integer()),
            SABOT_CALL(sabot_rtree_move, tree, integer(), in(bounds()), size),
            SABOT_CALL(sabot_rtree_find_pairs, tree, out(room_), room_, out()),
            SABOT_CALL(sabot_rtree_query, tree, in(bounds()), size, out(room_), room_, out()),
        });
    }

    void use_scenario() {
        constexpr std::array names{"free_fall",      "rotating_gravity", "brownian",
                                   "random_gravity", "hurricane",        ""};
        const sabot_handle scenario = handle(Scenario);
        if (scenario == 0)
            call(sabot_scenario_create, {one_of(names), choice(9), flag(), 1, created(Scenario)});
        pick({
            SABOT_CALL(sabot_scenario_step, scenario),
            SABOT_CALL(sabot_scenario_room, scenario, out()),
            SABOT_CALL(sabot_scenario_boxes, scenario, out(room_), room_, out()),
        });
    }

    sabot_handle world_ = 0;
    /// The capacity of this call's lists.
    int room_ = 0;
};

}  // namespace

bool run_calls(std::string_view input) {
    Caller(input).run();
    expect(sabot_handle_count() == 0, "a handle was left over");
    return true;
}

Inputs call_seeds() {
    std::mt19937 random(1);  // NOLINT(cert-msc*)
    Inputs seeds(40, std::string(1500, '\0'));
    for (std::string& seed : seeds) std::ranges::generate(seed, [&] { return static_cast<char>(random()); });
    return seeds;
}

}  // namespace sabot::fuzz
