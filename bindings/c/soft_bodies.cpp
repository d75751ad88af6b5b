#include "forms.h"

using namespace sabot;
using namespace sabot::c;

static_assert(sizeof(sabot_soft_vertex) == sizeof(SoftVertex));

sabot_status sabot_soft_vertices(sabot_handle world, sabot_id soft_body, int32_t world_space,
                                 sabot_soft_vertex* vertices, int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const SoftBody body = SABOT_COMPONENT(SoftBody, host, soft_body);
        Output(vertices, capacity, count).copy(world_space != 0 ? body.vertices() : body.local_vertices());
    });
}

sabot_status sabot_soft_pin(sabot_handle world, sabot_id soft_body, const int32_t* vertices, int32_t count,
                            sabot_id holder) {
    return with_world(world, [&](HostedWorld& host) {
        const SoftBody body = SABOT_COMPONENT(SoftBody, host, soft_body);
        const std::span held = SABOT_ITEMS(vertices, count);
        if (holder == 0) return body.pin(held);
        visit_body(host, holder, [&](const auto& carrier) { body.attach(held, carrier); });
    });
}

sabot_status sabot_soft_unpin(sabot_handle world, sabot_id soft_body, const int32_t* vertices,
                              int32_t count) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_COMPONENT(SoftBody, host, soft_body).unpin(SABOT_ITEMS(vertices, count));
    });
}

sabot_status sabot_soft_move_pin(sabot_handle world, sabot_id soft_body, int32_t vertex,
                                 const sabot_vector3* position) {
    return with_world(world, [&](HostedWorld& host) {
        SABOT_COMPONENT(SoftBody, host, soft_body).move_pin(vertex, SABOT_IN(position));
    });
}

sabot_status sabot_soft_pins(sabot_handle world, sabot_id soft_body, sabot_pinned_vertex* pins,
                             int32_t capacity, int32_t* count) {
    return with_world(world, [&](HostedWorld& host) {
        const std::vector<SoftPin> held = SABOT_COMPONENT(SoftBody, host, soft_body).pins();
        Output(pins, capacity, count).convert(held, [&](const SoftPin& pin) {
            return Form<SoftPin>::write(pin, world);
        });
    });
}

sabot_status sabot_soft_add_force(sabot_handle world, sabot_id soft_body, const sabot_vector3* force,
                                  int32_t mode) {
    return with_world(world, [&](HostedWorld& host) {
        const Vector3 vector = SABOT_IN(force);
        SABOT_COMPONENT(SoftBody, host, soft_body).add_force(vector, enum_of<ForceMode>(mode, "mode"));
    });
}

sabot_status sabot_soft_reset(sabot_handle world, sabot_id soft_body) {
    return with_world(world, [&](HostedWorld& host) { SABOT_COMPONENT(SoftBody, host, soft_body).reset(); });
}
