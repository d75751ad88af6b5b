#include "bodies/upkeep.h"
#include "forms.h"
#include "queries/requests.h"

using namespace sabot;
using namespace sabot::c;

namespace {

LayerMask mask_of(int32_t bits) { return LayerMask::from_bits(static_cast<std::uint32_t>(bits)); }

QueryParameters parameters_of(const sabot_query& query) {
    QueryParameters parameters{
        .layer_mask = mask_of(query.layer_mask),
        .hit_triggers = enum_of<QueryTriggerInteraction>(query.hit_triggers, "hit_triggers"),
        .hit_multiple_faces = (query.flags & SABOT_HIT_MULTIPLE_FACES) != 0};
    if ((query.flags & (SABOT_HIT_BACKFACES | SABOT_SKIP_BACKFACES)) != 0)
        parameters.hit_backfaces = (query.flags & SABOT_HIT_BACKFACES) != 0;
    return parameters;
}

CastCommand cast_of(const sabot_query& query) {
    const Vector3 origin = from_c(query.origin);
    const Vector3 extent = from_c(query.extent);
    const Vector3 direction = from_c(query.direction);
    const QueryParameters parameters = parameters_of(query);
    switch (query.shape) {
        case SABOT_RAY:
            return RaycastCommand{origin, direction, query.distance, parameters};
        case SABOT_SPHERE:
            return SpherecastCommand{origin, query.radius, direction, query.distance, parameters};
        case SABOT_CAPSULE:
            return CapsulecastCommand{origin, extent, query.radius, direction, query.distance, parameters};
        case SABOT_BOX:
            return BoxcastCommand{origin,         extent,    direction, from_c(query.orientation),
                                  query.distance, parameters};
        default:
            reject_choice("The shape of a cast", query.shape);
    }
}

OverlapCommand overlap_of(const sabot_query& query) {
    const Vector3 origin = from_c(query.origin);
    const Vector3 extent = from_c(query.extent);
    const QueryParameters parameters = parameters_of(query);
    switch (query.shape) {
        case SABOT_SPHERE:
            return OverlapSphereCommand{origin, query.radius, parameters};
        case SABOT_CAPSULE:
            return OverlapCapsuleCommand{origin, extent, query.radius, parameters};
        case SABOT_BOX:
            return OverlapBoxCommand{origin, extent, from_c(query.orientation), parameters};
        default:
            reject_choice("The shape of an overlap", query.shape);
    }
}

struct HitMaker {
    sabot_handle world;

    sabot_hit operator()(const RaycastHit& hit) const { return Form<RaycastHit>::write(hit, world); }
    sabot_hit operator()(const std::optional<RaycastHit>& hit) const {
        return hit ? (*this)(*hit) : sabot_hit{};
    }
};

/// Answers a batch a slice at a time, which bounds the memory for its C++ commands and results.
template <class Result, class Item, class MakeCommand, class Answer, class MakeItem>
void answer_batch(std::span<const sabot_query> queries, Item* items, int32_t max_hits,
                  MakeCommand make_command, Answer answer, MakeItem make_item) {
    constexpr std::size_t slice_length = 4096;
    if (max_hits < 1) reject_choice("max_hits", max_hits);
    if (!queries.empty() && items == nullptr) reject_null("The results");

    std::vector<decltype(make_command(queries[0]))> commands;
    std::vector<Result> results;
    for (std::size_t first = 0; first < queries.size(); first += slice_length) {
        const std::span slice = queries.subspan(first, std::min(slice_length, queries.size() - first));
        commands.resize(slice.size());
        results.resize(slice.size() * max_hits);
        std::ranges::transform(slice, commands.begin(), make_command);
        answer(commands, results);
        items = std::ranges::transform(results, items, make_item).out;
    }
}

}  // namespace

sabot_status sabot_cast(sabot_handle world, const sabot_query* query, sabot_hit* hit) {
    return with_world(world, [&](HostedWorld& host) {
        sabot_hit& first = SABOT_REQUIRED(hit);
        const auto request = detail::CastRequest::of(host.state, cast_of(SABOT_REQUIRED(query)));
        first = HitMaker{world}(detail::first_hit(detail::ready_for_queries(host.state), request));
    });
}

sabot_status sabot_cast_all(sabot_handle world, const sabot_query* query, sabot_hit* hits, int32_t capacity,
                            int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        Output(hits, capacity, count)
            .convert(detail::cast_all(host.state, cast_of(SABOT_REQUIRED(query))), HitMaker{world});
    });
}

sabot_status sabot_overlap(sabot_handle world, const sabot_query* query, sabot_id* colliders,
                           int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        Output(colliders, capacity, count)
            .convert(detail::overlap_all(host.state, overlap_of(SABOT_REQUIRED(query))), to_id);
    });
}

sabot_status sabot_check(sabot_handle world, const sabot_query* query, int32_t* overlaps) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_REQUIRED(overlaps) = detail::overlaps_any(host.state, overlap_of(SABOT_REQUIRED(query)));
    });
}

sabot_status sabot_cast_batch(sabot_handle world, const sabot_query* queries, int32_t count, sabot_hit* hits,
                              int32_t max_hits) {
    return with_world(world, [&](HostedWorld& host) {
        const auto answer = [&](const auto& commands, auto& results) {
            host.world.cast_batch(commands, results, max_hits);
        };
        answer_batch<RaycastHit>(SABOT_ITEMS(queries, count), hits, max_hits, cast_of, answer,
                                 HitMaker{world});
    });
}

sabot_status sabot_overlap_batch(sabot_handle world, const sabot_query* queries, int32_t count,
                                 sabot_id* colliders, int32_t max_hits) {
    return with_world(world, [&](HostedWorld& host) {
        const auto answer = [&](const auto& commands, auto& results) {
            host.world.overlap_batch(commands, results, max_hits);
        };
        answer_batch<Collider>(SABOT_ITEMS(queries, count), colliders, max_hits, overlap_of, answer, to_id);
    });
}

sabot_status sabot_collider_raycast(sabot_handle world, sabot_id collider, const sabot_vector3* origin,
                                    const sabot_vector3* direction, float distance, sabot_hit* hit) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_REQUIRED(hit) = HitMaker{world}(SABOT_COMPONENT(Collider, host, collider)
                                                  .raycast(SABOT_IN(origin), SABOT_IN(direction), distance));
    });
}

sabot_status sabot_body_sweep(sabot_handle world, sabot_id body, const sabot_vector3* direction,
                              float distance, int32_t hit_triggers, int32_t all, sabot_hit* hits,
                              int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const Rigidbody swept = SABOT_COMPONENT(Rigidbody, host, body);
        const auto triggers = enum_of<QueryTriggerInteraction>(hit_triggers, "hit_triggers");
        const Output output(hits, capacity, count);
        if (all != 0)
            return output.convert(swept.sweep_test_all(SABOT_IN(direction), distance, triggers),
                                  HitMaker{world});
        const std::optional<RaycastHit> hit = swept.sweep_test(SABOT_IN(direction), distance, triggers);
        output.convert(std::span(&hit, hit ? 1 : 0), HitMaker{world});
    });
}

sabot_status sabot_closest_point(sabot_handle world, sabot_id collider, const sabot_pose* pose,
                                 const sabot_vector3* point, sabot_vector3* result) {
    return with_world(world, [&](HostedWorld& host) {
        const auto& [position, rotation] = SABOT_REQUIRED(pose);
        SABOT_REQUIRED(result) = to_c(host.world.closest_point(
            SABOT_IN(point), SABOT_COMPONENT(Collider, host, collider), from_c(position), from_c(rotation)));
    });
}

sabot_status sabot_compute_penetration(sabot_handle world, sabot_id a, const sabot_pose* pose_a, sabot_id b,
                                       const sabot_pose* pose_b, sabot_vector3* direction, float* distance) {
    return with_world(world, [&](HostedWorld& host) {
        const sabot_pose& first = SABOT_REQUIRED(pose_a);
        const sabot_pose& second = SABOT_REQUIRED(pose_b);
        const Penetration found =
            host.world
                .compute_penetration(SABOT_COMPONENT(Collider, host, a), from_c(first.position),
                                     from_c(first.rotation), SABOT_COMPONENT(Collider, host, b),
                                     from_c(second.position), from_c(second.rotation))
                .value_or(Penetration{});
        SABOT_REQUIRED(direction) = to_c(found.direction);
        SABOT_REQUIRED(distance) = found.distance;
    });
}

sabot_status sabot_frustum_planes(const sabot_pose* camera, float field_of_view, float aspect,
                                  float near_clip, float far_clip, sabot_culling_plane* planes) {
    return guarded([&] {
        const auto& [position, rotation] = SABOT_REQUIRED(camera);
        std::ranges::transform(
            frustum_planes(from_c(position), from_c(rotation), field_of_view, aspect, near_clip, far_clip),
            &SABOT_REQUIRED(planes), [](const CullingPlane& plane) {
                return sabot_culling_plane{to_c(plane.normal), plane.distance};
            });
    });
}

sabot_status sabot_cull(sabot_handle world, const sabot_culling_plane* planes, int32_t plane_count,
                        int32_t layer_mask, int32_t hit_triggers, sabot_id* colliders, int32_t capacity,
                        int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        std::vector<CullingPlane> given;
        for (const auto& [normal, distance] : SABOT_ITEMS(planes, plane_count))
            given.push_back({from_c(normal), distance});
        const QueryParameters parameters{mask_of(layer_mask),
                                         enum_of<QueryTriggerInteraction>(hit_triggers, "hit_triggers")};
        Output(colliders, capacity, count).convert(host.world.cull(given, parameters), to_id);
    });
}

sabot_status sabot_cast_hit_volumes(sabot_handle world, const sabot_query* query, int32_t bound_layers,
                                    sabot_hit_volume_hit* hit) {
    return with_world(world, [&](HostedWorld& host) {
        const HitVolumeHit found =
            host.world.cast_hit_volumes(cast_of(SABOT_REQUIRED(query)), mask_of(bound_layers))
                .value_or(HitVolumeHit{});
        SABOT_REQUIRED(hit) = {HitMaker{world}(found.hit), id_of(found.bound)};
    });
}

sabot_status sabot_clamp_to_ground(sabot_handle world, const sabot_id* objects, int32_t count,
                                   const sabot_ground_clamp_options* options, sabot_hit* grounds) {
    return with_world(world, [&](HostedWorld& host) {
        const auto& [layers, height, max_rise, max_drop, align_to_normal] = SABOT_REQUIRED(options);
        const std::span results = SABOT_ITEMS(grounds, count);
        std::vector<Transform> transforms;
        for (const sabot_id id : SABOT_ITEMS(objects, count))
            transforms.push_back(object_of(host, id).transform());
        std::ranges::transform(host.world.clamp_to_ground(transforms, {mask_of(layers), height, max_rise,
                                                                       max_drop, align_to_normal != 0}),
                               results.begin(), HitMaker{world});
    });
}
