// A joint as rows, by the rules of joints/rows.cpp. They are built again after each substep's move, and keep
// their places. Locks come first.

enum { LOCK, STOP, SPRING, SOFT_STOP };

RECORD(RowBuilder) {
    global const Joint* joint;
    global Row* rows;
    uint count;
    uint room;
    uint lock_count;
    /// Whether the rows have no past.
    bool is_fresh;
    float h;
    /// Springs are integrated over this, however short the substep.
    float spring_time;
    /// From each body's centre of mass to the second anchor, and from the first anchor to the second.
    float3 arms[2];
    float3 gap;
    /// The first frame in the world, and the second in the first.
    Axes axes;
    float4 relative;
};

Row row_about(float3 axis, float angle) {
    const Row row = {
        .angular = {axis, axis}, .error = angle, .min_impulse = -INFINITY, .max_impulse = INFINITY};
    return row;
}

Row sliding_row(const RowBuilder* b, float3 direction) {
    Row row = row_about(ZERO, dot3(b->gap, direction));
    row.linear = direction;
    row.angular[0] = cross3(b->arms[0], direction);
    row.angular[1] = cross3(b->arms[1], direction);
    return row;
}

Row reversed(Row row) {
    row.linear = -row.linear;
    row.angular[0] = -row.angular[0];
    row.angular[1] = -row.angular[1];
    row.error = -row.error;
    return row;
}

OUTLINED void add_row(RowBuilder* b, Row row) {
    if (b->count == b->room) return;
    global Row* place = b->rows + b->count++;
    row.impulse = b->is_fresh ? 0 : place->impulse;
    row.start_error = b->is_fresh ? row.error : place->error;
    *place = row;
}

/// Integrates the spring implicitly, which keeps it stable at any stiffness.
void make_spring(const RowBuilder* b, Row* row, Spring spring, float target_speed) {
    const float resistance = greater(spring.damping + b->spring_time * spring.stiffness, 1e-12f);
    row->rate = spring.stiffness / resistance;
    row->softness = 1 / (b->h * resistance);
    row->target_speed = target_speed * (spring.damping / resistance);
    row->per_mass = spring.per_mass;
}

OUTLINED void add_drive(RowBuilder* b, Row row, Drive drive, float target_speed) {
    const float limit = drive.max_force * b->h;
    row.kind = SPRING;
    row.target_speed = target_speed;
    row.min_impulse = drive.spins_freely && target_speed >= 0 ? 0 : -limit;
    row.max_impulse = drive.spins_freely && target_speed <= 0 ? 0 : limit;
    if (!drive.is_motor) make_spring(b, &row, drive.spring, target_speed);
    add_row(b, row);
}

void add_spring(RowBuilder* b, Row row, Spring spring) {
    add_drive(b, row, (Drive){spring, INFINITY, 0, 0}, 0);
}

/// Keeps the row's error above `bound`.
OUTLINED void add_stop(RowBuilder* b, Row row, float bound, Limit limit) {
    row.error -= bound;
    row.min_impulse = 0;
    row.kind = limit.is_soft ? SOFT_STOP : STOP;
    if (limit.is_soft) {
        make_spring(b, &row, limit.spring, 0);
    } else {
        row.bounciness = limit.bounciness;
        // Slower bounces would be the limit's own jitter.
        row.bounce_threshold = greater(limit.bounce_threshold, 0.05f);
    }
    add_row(b, row);
}

OUTLINED void add_range(RowBuilder* b, Row row, Limit limit) {
    if (limit.is_soft && limit.low == limit.high) {
        row.error -= limit.low;
        add_spring(b, row, limit.spring);
        return;
    }
    add_stop(b, row, limit.low, limit);
    add_stop(b, reversed(row), -limit.high, limit);
}

/// The twist about X, counted in the turn that suits its limit.
float twist_angle(float4 relative, bool is_limited, Limit limit, float previous) {
    const float angle = 2 * arc_tangent(relative.x * sign_of(relative.w), fabs(relative.w));
    if (!is_limited) return angle;
    const float near = limit.high - limit.low > 1.5f * HALF_TURN ? clamped(previous, limit.low, limit.high)
                                                                 : (limit.low + limit.high) / 2;
    return angle + 2 * HALF_TURN * floor((near - angle) / (2 * HALF_TURN) + 0.5f);
}

/// The swing of the second frame's X axis, as a rotation in the first frame's YZ plane.
RECORD(Swing) {
    Axes frame;
    float3 tip;
    float3 axis;
    float angle;
    float stretch;
};

Swing swing_of(Axes frame, float4 relative) {
    Swing swing = {frame, rotated(relative, unit_axis(0)), unit_axis(1), 0, 1};
    const float3 off = (float3)(0.0f, -swing.tip.z, swing.tip.y);
    const float sine = magnitude(off);
    if (sine > 1e-6f) swing.axis = off / sine;
    swing.angle = arc_tangent(sine, swing.tip.x);
    // At the far pole the vector jumps; cap its sensitivity there.
    if (swing.angle > 1e-3f) swing.stretch = swing.angle / greater(sine, 0.2f * swing.angle);
    return swing;
}

Row swing_row(const Swing* swing, float3 direction) {
    const float along = dot3(direction, swing->axis);
    const float3 gradient =
        swing->axis * along + cross3(swing->tip, swing->axis) *
                                  (swing->stretch * dot3(direction, cross3(unit_axis(0), swing->axis)));
    return row_about(to_world(swing->frame, gradient), swing->angle * along);
}

Limit swing_limit(global const Joint* joint, int axis) {
    Limit limit = joint->angular_limits[axis];
    limit.low = -limit.high;
    return limit;
}

void add_drives(RowBuilder* b, float twist) {
    global const Joint* joint = b->joint;
    for (int axis = 0; axis < 3; ++axis) {
        if (joint->linear[axis] == LOCKED || joint->linear_drives[axis].max_force == 0) continue;
        Row row = sliding_row(b, axis_of(b->axes, axis));
        row.error -= part(joint->target_position, axis);
        add_drive(b, row, joint->linear_drives[axis], part(joint->target_velocity, axis));
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (joint->angular[axis] == LOCKED || joint->angular_drives[axis].max_force == 0) continue;
        // On the second frame's axes, so that the twist drive turns a limb about its own length.
        const float3 own_axis = rotated(b->relative, unit_axis(axis));
        const float error =
            axis == 0 && joint->has_target_twist
                ? twist - joint->target_twist
                : part(rotation_vector(compose(inverse(joint->target_rotation), b->relative)), axis);
        add_drive(b, row_about(to_world(b->axes, own_axis), error), joint->angular_drives[axis],
                  dot3(joint->target_angular_velocity, own_axis));
    }
}

void add_linear_limit(RowBuilder* b) {
    float3 spanned = ZERO;
    float3 direction = ZERO;
    int count = 0;
    for (int axis = 0; axis < 3; ++axis) {
        if (b->joint->linear[axis] != LIMITED) continue;
        direction = axis_of(b->axes, axis);
        spanned += direction * dot3(b->gap, direction);
        ++count;
    }
    if (count == 0) return;
    Limit limit = b->joint->linear_limit;
    // Where there is no distance there is no direction either. A spring to a point pulls along each axis.
    if (count > 1 && limit.is_soft && limit.high == 0) {
        for (int axis = 0; axis < 3; ++axis) {
            if (b->joint->linear[axis] == LIMITED)
                add_spring(b, sliding_row(b, axis_of(b->axes, axis)), limit.spring);
        }
        return;
    }
    if (count > 1 && sqr_magnitude(spanned) > 1e-14f) direction = normalized(spanned);
    // Passing through the centre, the anchor meets the same limit on the far side.
    if (count > 1 && limit.low <= 0) limit.low = -limit.high;
    add_range(b, sliding_row(b, direction), limit);
}

/// One row holds a cone where it is nearest. False if the cone is so narrow that it needs stops on both axes
/// too.
bool add_cone(RowBuilder* b, const Swing* swing) {
    const Limit limit = b->joint->angular_limits[1];
    const float3 widths = (float3)(1.0f, limit.high, b->joint->angular_limits[2].high);
    const float narrowest = lesser(widths.y, widths.z);
    if (narrowest <= 0.2f * greater(widths.y, widths.z) || narrowest < 1e-3f) return false;
    const float3 shares = swing->axis * swing->angle / widths;
    const float fullness = magnitude(shares);
    const float3 slope = (fullness > 1e-6f ? shares / fullness : unit_axis(1)) / widths;
    Row row = reversed(swing_row(swing, normalized(slope)));
    row.error = (1 - fullness) / magnitude(slope);
    add_stop(b, row, 0, limit);
    return limit.is_soft || narrowest > HALF_TURN / 18;
}

/// Returns the twist. `twist` is the last one.
float build_rows(RowBuilder* b, float twist) {
    global const Joint* joint = b->joint;
    for (int axis = 0; axis < 3; ++axis) {
        if (joint->linear[axis] == LOCKED) add_row(b, sliding_row(b, axis_of(b->axes, axis)));
    }

    // Twist and swing cannot tell a half turn about Y or Z. A hinge on one of those is taken as a twist.
    const bool is_hinged_on_swing =
        joint->angular[0] == LOCKED && (joint->angular[1] == LOCKED) != (joint->angular[2] == LOCKED);
    const int lead = !is_hinged_on_swing ? 0 : joint->angular[1] == LOCKED ? 2 : 1;
    const float4 relative = lead == 0 ? b->relative : lead == 1 ? b->relative.yzxw : b->relative.zxyw;
    const Axes frame = {axis_of(b->axes, lead), axis_of(b->axes, (lead + 1) % 3),
                        axis_of(b->axes, (lead + 2) % 3)};
    const uint freedoms[] = {joint->angular[lead], joint->angular[(lead + 1) % 3],
                             joint->angular[(lead + 2) % 3]};

    const Swing swing = swing_of(frame, relative);
    const Limit twist_limit = lead == 0 ? joint->angular_limits[0] : swing_limit(joint, lead);
    if (freedoms[0] != FREE) twist = twist_angle(relative, freedoms[0] == LIMITED, twist_limit, twist);
    const Row twist_row =
        row_about(to_world(frame, (swing.tip + unit_axis(0)) / greater(1 + swing.tip.x, 0.1f)), twist);
    for (int axis = 0; axis < 3; ++axis) {
        if (freedoms[axis] == LOCKED) add_row(b, axis == 0 ? twist_row : swing_row(&swing, unit_axis(axis)));
    }
    b->lock_count = b->count;

    // Limits come last, so that they hold against the drives.
    add_drives(b, twist);
    add_linear_limit(b);
    if (freedoms[0] == LIMITED) add_range(b, twist_row, twist_limit);
    if (freedoms[1] == LIMITED && freedoms[2] == LIMITED && add_cone(b, &swing)) return twist;
    for (int axis = 1; axis < 3; ++axis) {
        if (freedoms[axis] == LIMITED)
            add_range(b, swing_row(&swing, unit_axis(axis)), swing_limit(joint, axis));
    }
    return twist;
}
