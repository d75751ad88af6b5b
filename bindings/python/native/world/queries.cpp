#include "sabot/queries.h"

#include <pybind11/numpy.h>

#include "module.h"
#include "objects/results.h"

namespace sabot::python {

// clang-format off
template <> inline constexpr const char* python_name<HitVolumeHit> = "HitVolumeHit";
template <> inline constexpr const char* python_name<Penetration> = "Penetration";
template <> inline constexpr const char* argument_name<std::vector<CullingPlane>> = "Iterable[tuple[VectorLike, float]]";
template <> inline constexpr const char* argument_name<std::vector<Transform>> = "Iterable[Transform | GameObject]";
// clang-format on

namespace {

py::object from_queries(const char* name) { return py::module_::import("sabot._queries").attr(name); }

py::list items_of(py::handle value, const std::string& label, const char* expected) {
    if (!py::isinstance<py::iterable>(value)) throw_wrong_type(label, expected, value);
    return py::reinterpret_borrow<py::object>(value);
}

}  // namespace

// The Binder finds these conversions by their arguments' namespace.

std::vector<CullingPlane> from_python(As<std::vector<CullingPlane>>, py::handle value,
                                      const std::string& label) {
    const char* const expected = "pairs of a normal and a distance";
    std::vector<CullingPlane> planes;
    for (const py::handle item : py::tuple(items_of(value, label, expected))) {
        const py::tuple pair = items_of(item, label, expected);
        if (pair.size() != 2) throw_wrong_type(label, expected, item);
        planes.push_back({convert<Vector3>(pair[0], label), convert<float>(pair[1], label)});
    }
    return planes;
}

std::vector<Transform> from_python(As<std::vector<Transform>>, py::handle value, const std::string& label) {
    std::vector<Transform> transforms;
    for (const py::handle item : py::tuple(items_of(value, label, "a list of Transforms or GameObjects")))
        transforms.push_back(convert<Transform>(item, label));
    return transforms;
}

py::object convert_result(const HitVolumeHit& found, const Owner& owner) {
    return from_queries("HitVolumeHit")(convert_result(found.hit, owner), convert_result(found.bound, owner),
                                        convert_result(found.bone, owner));
}

py::object convert_result(const Penetration& penetration, const Owner&) {
    return from_queries("Penetration")(to_python(penetration.direction), to_python(penetration.distance));
}

namespace {

using Mask = std::optional<LayerMask>;
using Triggers = QueryTriggerInteraction;

/// A query whose QueryParameters are spread over keywords.
template <auto query, class... Arguments>
struct Spread {
    static auto overlap(const World& world, Arguments... arguments, Mask mask, Triggers triggers) {
        return (world.*query)(arguments..., {mask, triggers});
    }
    static auto cast(const World& world, Arguments... arguments, Mask mask, Triggers triggers,
                     std::optional<bool> backfaces) {
        return (world.*query)(arguments..., {mask, triggers, backfaces});
    }
};

std::vector<RaycastHit> raycast_all(const World& world, Vector3 origin, Vector3 direction, float max_distance,
                                    Mask mask, Triggers triggers, std::optional<bool> backfaces,
                                    bool multiple_faces) {
    return world.raycast_all(origin, direction, max_distance, {mask, triggers, backfaces, multiple_faces});
}

CastCommand ray_or_sphere(Vector3 origin, Vector3 direction, float distance,
                          const QueryParameters& parameters, float radius) {
    if (radius == 0) return RaycastCommand{origin, direction, distance, parameters};
    return SpherecastCommand{origin, radius, direction, distance, parameters};
}

std::optional<HitVolumeHit> cast_hit_volumes(const World& world, Vector3 origin, Vector3 direction,
                                             LayerMask bound_layers, float max_distance, Mask mask,
                                             Triggers triggers, float radius) {
    return world.cast_hit_volumes(ray_or_sphere(origin, direction, max_distance, {mask, triggers}, radius),
                                  bound_layers);
}

std::vector<std::optional<RaycastHit>> clamp_to_ground(World& world, const std::vector<Transform>& transforms,
                                                       Mask mask, float height, float max_rise,
                                                       float max_drop, bool align_to_normal) {
    return world.clamp_to_ground(transforms, {mask.value_or(GroundClampOptions{}.layer_mask), height,
                                              max_rise, max_drop, align_to_normal});
}

template <class Number, class Field>
py::array column(const std::vector<RaycastHit>& hits, Field (*read)(const RaycastHit&)) {
    std::vector<std::size_t> shape{hits.size()};
    if (std::is_same_v<Field, Vector3>) shape.push_back(3);
    py::array array(py::dtype::of<Number>(), shape);
    std::ranges::transform(hits, static_cast<Field*>(array.mutable_data()), read);
    return array;
}

/// Keeps the GIL, so that other threads' queries wait their turn and do not fail as they do during a step.
py::object raycast_batch(py::handle self, const Call& call) {
    const py::array rays =
        py::module_::import("sabot._arrays").attr("rays")(call.arguments[0], call.arguments[1]);
    const auto distance = call.get<float>(2);
    const QueryParameters parameters{call.get<Mask>(3), call.get<Triggers>(4),
                                     call.get<std::optional<bool>>(5)};
    const auto radius = call.get<float>(6);

    std::vector<CastCommand> commands(rays.shape(0));
    const auto* vectors = static_cast<const Vector3*>(rays.data());
    for (std::size_t i = 0; i < commands.size(); ++i)
        commands[i] = ray_or_sphere(vectors[2 * i], vectors[2 * i + 1], distance, parameters, radius);
    std::vector<RaycastHit> hits(commands.size());
    unwrap<World>(self).cast_batch(commands, hits);

    using Hit = const RaycastHit&;
    return from_queries("RaycastHits")(
        column<float>(
            hits, +[](Hit hit) { return hit.collider.id() != 0 ? hit.distance : unlimited_distance; }),
        column<float>(
            hits, +[](Hit hit) { return hit.point; }),
        column<float>(
            hits, +[](Hit hit) { return hit.normal; }),
        column<std::int32_t>(
            hits, +[](Hit hit) { return hit.triangle_index; }),
        column<std::uint64_t>(hits, +[](Hit hit) { return hit.collider.id(); }));
}

py::object make_frustum(py::handle, const Call& call) {
    py::list planes;
    for (const CullingPlane& plane :
         frustum_planes(call.get<Vector3>(0), call.get<Quaternion>(1), call.get<float>(2), call.get<float>(3),
                        call.get<float>(4), call.get<float>(5))) {
        planes.append(from_queries("CullingPlane")(to_python(plane.normal), to_python(plane.distance)));
    }
    return planes;
}

struct Keywords {
    Parameter distance{"max_distance", py::float_(unlimited_distance), "float"};
    Parameter mask{"layer_mask", py::none(), "int | None"};
    Parameter triggers{"query_trigger_interaction", convert_result(Triggers::UseGlobal, nullptr),
                       "QueryTriggerInteraction"};
    Parameter backfaces{"hit_backfaces", py::none(), "bool | None"};
    Parameter orientation{"orientation", py::make_tuple(0, 0, 0, 1)};
    Parameter radius{"radius", py::float_(0.0), "float"};
};

void bind_casts(py::handle type, const Keywords& keywords) {
    const auto& [distance, mask, triggers, backfaces, orientation, radius] = keywords;
    const std::vector<Parameter> sphere{"origin", "radius", "direction", distance, mask, triggers, backfaces};
    const std::vector<Parameter> capsule{"point1", "point2", "radius", "direction",
                                         distance, mask,     triggers, backfaces};
    const std::vector<Parameter> box{"center", "half_extents", "direction", orientation,
                                     distance, mask,           triggers,    backfaces};
    const char* const every_hit =
        "A hit for each collider on the way, nearest first; at distance 0 for one that it starts in.";
    Binder<World>(type)
        .method("raycast", Spread<&World::raycast, Vector3, Vector3, float>::cast,
                {"origin", "direction", distance, mask, triggers, backfaces},
                "The first hit along a ray, on any layer but Ignore Raycast unless a mask is given.")
        .method("linecast", Spread<&World::linecast, Vector3, Vector3>::cast,
                {"start", "end", mask, triggers, backfaces}, "The first hit between two points.")
        .method("sphere_cast", Spread<&World::sphere_cast, Vector3, float, Vector3, float>::cast, sphere,
                "The first hit of a moving sphere, which skips the colliders that it starts in.")
        .method("capsule_cast", Spread<&World::capsule_cast, Vector3, Vector3, float, Vector3, float>::cast,
                capsule, "Like sphere_cast, for a capsule given by the centres of its two spheres.")
        .method("box_cast", Spread<&World::box_cast, Vector3, Vector3, Vector3, Quaternion, float>::cast, box,
                "Like sphere_cast, for a box.")
        .method("raycast_all", raycast_all,
                {"origin",
                 "direction",
                 distance,
                 mask,
                 triggers,
                 backfaces,
                 {"hit_multiple_faces", py::bool_(false)}},
                "A hit for each collider along a ray, nearest first.")
        .method("sphere_cast_all", Spread<&World::sphere_cast_all, Vector3, float, Vector3, float>::cast,
                sphere, every_hit)
        .method("capsule_cast_all",
                Spread<&World::capsule_cast_all, Vector3, Vector3, float, Vector3, float>::cast, capsule,
                every_hit)
        .method("box_cast_all",
                Spread<&World::box_cast_all, Vector3, Vector3, Vector3, Quaternion, float>::cast, box,
                every_hit);
    define(type, "raycast_batch",
           {{{"origins", {}, "ArrayLike"},
             {"directions", {}, "ArrayLike"},
             distance,
             mask,
             triggers,
             backfaces,
             radius},
            "RaycastHits"},
           "Casts (n, 3) rays, or spheres of `radius`, on the world's threads. One vector serves for all.",
           raycast_batch);
}

void bind_overlaps(py::handle type, const Keywords& keywords) {
    const std::vector<Parameter> sphere{"position", "radius", keywords.mask, keywords.triggers};
    const std::vector<Parameter> capsule{"point0", "point1", "radius", keywords.mask, keywords.triggers};
    const std::vector<Parameter> box{"center", "half_extents", keywords.orientation, keywords.mask,
                                     keywords.triggers};
    const char* const overlap = "The colliders that touch the shape, on any layer unless a mask is given.";
    const char* const check =
        "Whether a collider touches the shape, on any layer but Ignore Raycast unless a mask is given.";
    Binder<World>(type)
        .method("overlap_sphere", Spread<&World::overlap_sphere, Vector3, float>::overlap, sphere, overlap)
        .method("overlap_capsule", Spread<&World::overlap_capsule, Vector3, Vector3, float>::overlap, capsule,
                overlap)
        .method("overlap_box", Spread<&World::overlap_box, Vector3, Vector3, Quaternion>::overlap, box,
                overlap)
        .method("check_sphere", Spread<&World::check_sphere, Vector3, float>::overlap, sphere, check)
        .method("check_capsule", Spread<&World::check_capsule, Vector3, Vector3, float>::overlap, capsule,
                check)
        .method("check_box", Spread<&World::check_box, Vector3, Vector3, Quaternion>::overlap, box, check)
        .method("closest_point", &World::closest_point, {"point", "collider", "position", "rotation"},
                "Collider.closest_point, as if the collider's Transform had this pose.")
        .method("compute_penetration", &World::compute_penetration,
                {"collider_a", "position_a", "rotation_a", "collider_b", "position_b", "rotation_b"},
                "How to move the first collider out of the second, as if their Transforms had these poses.");
}

void bind_query_tools(py::module_& module, const Keywords& keywords) {
    Binder<World>(module.attr("World"))
        .method("cull", Spread<&World::cull, const std::vector<CullingPlane>&>::overlap,
                {"planes", keywords.mask, keywords.triggers},
                "The colliders whose bounds are not wholly outside any plane; see frustum_planes.")
        .method(
            "cast_hit_volumes", cast_hit_volumes,
            {"origin", "direction", "bound_layers", keywords.distance, keywords.mask, keywords.triggers,
             keywords.radius},
            "The first hit, where a collider on `bound_layers` stands for the disabled colliders below it.")
        .method(
            "clamp_to_ground", clamp_to_ground,
            {"transforms",
             keywords.mask,
             {"height", py::float_(GroundClampOptions{}.height)},
             {"max_rise", py::float_(GroundClampOptions{}.max_rise)},
             {"max_drop", py::float_(GroundClampOptions{}.max_drop)},
             {"align_to_normal", py::bool_(false)}},
            "Moves each object along Y to `height` above the ground, and returns the ground found for each.");
    define(module, "frustum_planes",
           {{{"position", {}, "VectorLike"},
             {"rotation", {}, "VectorLike"},
             {"field_of_view", {}, "float"},
             {"aspect", {}, "float"},
             {"near_clip", {}, "float"},
             {"far_clip", {}, "float"}},
            "list[CullingPlane]"},
           "A camera's left, right, bottom, top, near and far planes. The field of view is vertical.",
           make_frustum);
}

}  // namespace

void bind_queries(py::module_& module) {
    const Keywords keywords;
    bind_casts(module.attr("World"), keywords);
    bind_overlaps(module.attr("World"), keywords);
    bind_query_tools(module, keywords);
}

}  // namespace sabot::python
