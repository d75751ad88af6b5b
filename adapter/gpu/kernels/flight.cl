// The start of a step: how each body would move if nothing touched it, by Unity's rules.

float3 restrained_linear(global const BodyTraits* traits, float3 v, float duration) {
    return no_longer_than(
        without_axes(v, traits->frozen_position) * greater(1 - traits->linear_damping * duration, 0),
        traits->max_linear_velocity);
}

float3 restrained_angular(global const BodyTraits* traits, float4 rotation, float3 v, float duration) {
    if (traits->frozen_rotation != 0) {
        const Axes axes = axes_of(compose(rotation, traits->inertia_rotation));
        v = to_world(axes, without_axes(to_local(axes, v), traits->frozen_rotation));
    }
    return no_longer_than(v * greater(1 - traits->angular_damping * duration, 0),
                          traits->max_angular_velocity);
}

Flight free_flight(const World* w, uint id) {
    global const Body* body = w->bodies + id;
    global const BodyTraits* traits = w->traits + id;
    global const Request* request = w->requests + id;
    const float duration = w->step->duration;
    float3 linear = body->linear;
    float3 angular = body->angular;
    float3 linear_acceleration = gravity_on(w, id);
    float3 angular_acceleration = ZERO;
    if (request->queued_in_step == w->step->first_index) {
        linear_acceleration += request->linear_acceleration;
        angular_acceleration = request->angular_acceleration;
    }
    if (request->queued_in_step == w->step->index) {
        linear += request->linear_kick;
        angular += request->angular_kick;
    }
    const Flight flight = {
        {restrained_linear(traits, linear, duration),
         restrained_linear(traits, linear + linear_acceleration * duration, duration)},
        {restrained_angular(traits, body->rotation, angular, duration),
         restrained_angular(traits, body->rotation, angular + angular_acceleration * duration, duration)}};
    return flight;
}

Flight flight_to_target(const World* w, uint id) {
    global const Body* body = w->bodies + id;
    global const Request* request = w->requests + id;
    const float time = w->step->duration * (float)w->step->steps_left;
    const float3 center =
        request->target_position + rotated(request->target_rotation, w->traits[id].mass_center);
    const bool turns = any(request->target_rotation != body->rotation);
    const float3 linear =
        turns || any(request->target_position != body->position) ? (center - body->center) / time : ZERO;
    const float3 angular =
        turns ? rotation_vector(compose(request->target_rotation, inverse(body->rotation))) / time : ZERO;
    const Flight flight = {{linear, linear}, {angular, angular}};
    return flight;
}

KERNEL(begin_bodies) {
    FOR_EACH (id, w->step->body_count) {
        const Node node = {.lower = id,
                           .basin = id,
                           .parent = id,
                           .island = id,
                           .safe_share = as_uint(1.0f),
                           .lowest_fixed = NONE,
                           .jointed_share = as_uint(1.0f),
                           .first_body = NONE,
                           .first_bond = NONE};
        w->nodes[id] = node;
        const Flight rest = {{ZERO, ZERO}, {ZERO, ZERO}};
        w->flights[id] = is_dynamic(w, id)  ? free_flight(w, id)
                         : is_driven(w, id) ? flight_to_target(w, id)
                                            : rest;
    }
}
