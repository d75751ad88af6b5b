// Which shapes meet, and which of their events are wanted.

bool has_keys(global const KeyPair* sorted, uint count, ulong a, ulong b) {
    const ulong first = min(a, b);
    const ulong second = max(a, b);
    for (uint low = 0, high = count; low < high;) {
        const uint middle = (low + high) / 2;
        const KeyPair keys = sorted[middle];
        if (keys.first == first && keys.second == second) return true;
        if (keys.first < first || (keys.first == first && keys.second < second)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return false;
}

bool welcomes(const World* w, global const Shape* shape, uint layer) {
    const uint layers = ~w->step->ignored_layers[shape->layer] | shape->included_layers;
    return (layers & ~shape->excluded_layers) >> layer & 1;
}

/// As `layers_meet` on the host.
bool layers_meet(const World* w, global const Shape* a, global const Shape* b) {
    if (a->group != b->group && a->group != 0 && b->group != 0) return false;
    const bool a_welcomes = welcomes(w, a, b->layer);
    if (a_welcomes == welcomes(w, b, a->layer)) return a_welcomes;
    const bool a_overrides = (a->included_layers | a->excluded_layers) != 0;
    if (a_overrides != ((b->included_layers | b->excluded_layers) != 0)) return a_welcomes == a_overrides;
    return a->priority != b->priority && a_welcomes == (a->priority > b->priority);
}

bool may_meet(const World* w, global const Shape* a, global const Shape* b) {
    if (a->body == b->body || !layers_meet(w, a, b) || (a->type == MESH && b->type == MESH)) return false;
    return (a->is_trigger || b->is_trigger || is_dynamic(w, a->body) || is_dynamic(w, b->body)) &&
           w->traits[a->body].detects_collisions && w->traits[b->body].detects_collisions &&
           !has_keys(w->ignored, w->step->ignored_count, a->owner, b->owner) &&
           !has_keys(w->jointed, w->step->jointed_count, a->body, b->body);
}

bool is_swept_against(const World* w, uint own, uint other) {
    const uint mode = w->traits[own].detection;
    const uint others = w->traits[other].detection;
    if (!is_dynamic(w, own) || (mode != CONTINUOUS && mode != CONTINUOUS_DYNAMIC)) return false;
    return other == 0 ||
           (mode == CONTINUOUS_DYNAMIC && (others == CONTINUOUS || others == CONTINUOUS_DYNAMIC));
}

/// Whether it has left its body, or is another shape with the same id, since the last step.
bool is_replaced(const World* w, uint shape) { return w->shapes[shape].attached_in_step == w->step->index; }
bool is_edited(const World* w, uint shape) { return w->shapes[shape].edited_in_step == w->step->index; }

/// The place of a pair in a sorted array, or `NONE`.
uint find_pair(global const Pair* pairs, uint count, uint a, uint b) {
    for (uint low = 0, high = count; low < high;) {
        const uint middle = (low + high) / 2;
        const uint first = pairs[middle].shapes[0];
        const uint second = pairs[middle].shapes[1];
        if (first == a && second == b) return middle;
        if (first < a || (first == a && second < b)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NONE;
}

/// An edit can change which shape owns the pair.
uint find_pair_either_way(global const Pair* pairs, uint count, uint a, uint b) {
    const uint found = find_pair(pairs, count, a, b);
    return found != NONE ? found : find_pair(pairs, count, b, a);
}

/// As `is_reported` on the host.
bool is_reported(const World* w, global const Pair* pair, uint phase) {
    const uint stays = pair->flags & IS_TRIGGER ? REPORT_TRIGGER_STAY : REPORT_COLLISION_STAY;
    const uint changes = pair->flags & IS_TRIGGER ? REPORT_TRIGGERS : REPORT_COLLISIONS;
    const uint reports = w->shapes[pair->shapes[0]].reports | w->shapes[pair->shapes[1]].reports;
    return (reports & (phase == STAY ? stays : phase == ENTER ? stays | changes : changes)) != 0;
}

/// As an event tells it: before the step, but for a kinematic body's move.
float3 arriving_velocity(const World* w, uint body) {
    return is_dynamic(w, body) ? w->bodies[body].linear : w->flights[body].linear[1];
}

/// Null if there is no room.
global Event* add_event(const World* w, global const Pair* pair, uint phase) {
    const uint place = atomic_inc(&w->tally->event_count);
    if (place >= w->step->room.events) return 0;
    global Event* event = w->events + place;
    const bool has_velocity = phase != REMOVED && !(pair->flags & IS_TRIGGER);
    event->relative_velocity =
        has_velocity ? arriving_velocity(w, pair->bodies[1]) - arriving_velocity(w, pair->bodies[0]) : ZERO;
    event->shapes[0] = pair->shapes[0];
    event->shapes[1] = pair->shapes[1];
    event->phase = phase;
    event->is_trigger = pair->flags & IS_TRIGGER;
    event->patch = 0;
    event->point_count = 0;
    return event;
}
