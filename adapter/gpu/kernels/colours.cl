// Colours the crowds' new bonds, so that no two of a colour share a dynamic body (Jones and Plassmann, "A
// parallel graph coloring heuristic", 1993). In each round, a bond that outbids the others at both its
// bodies takes the first colour that is free at both. One that still waits has the colour `COLOURS`.

/// Never the same for two bonds, and never zero.
uint bid_of(uint bond) {
    uint bits = (bond + 1) * 0x9E3779B1u;
    bits = (bits ^ bits >> 15) * 0x85EBCA6Bu;
    return bits ^ bits >> 13;
}

uint free_colours(const World* w, uint2 ends) {
    const uint between_dynamic = (1u << FIRST_FIXED_COLOUR) - 1;
    if (is_dynamic(w, ends.y))
        return between_dynamic & ~(w->nodes[ends.x].colours | w->nodes[ends.y].colours);
    return ((1u << SERIAL_COLOUR) - 1) & ~between_dynamic & ~w->nodes[ends.x].colours;
}

KERNEL_WITH(bid_for_colours, round, unused) {
    FOR_EACH (i, w->tally->uncoloured_count) {
        const uint bond = w->lists[i];
        if (w->bonds[bond].colour != COLOURS) continue;
        const uint2 ends = bodies_of(w, bond);
        w->tally->needed.colouring_rounds = round + 1;
        if (free_colours(w, ends) == 0) {
            w->bonds[bond].colour = SERIAL_COLOUR;
            continue;
        }
        atomic_max(w->nodes[ends.x].bids + round % 2, bid_of(bond));
        if (is_dynamic(w, ends.y)) atomic_max(w->nodes[ends.y].bids + round % 2, bid_of(bond));
    }
}

KERNEL_WITH(take_colours, round, unused) {
    FOR_EACH (i, w->tally->uncoloured_count) {
        const uint bond = w->lists[i];
        if (w->bonds[bond].colour != COLOURS) continue;
        const uint2 ends = bodies_of(w, bond);
        global Node* a = w->nodes + ends.x;
        global Node* b = is_dynamic(w, ends.y) ? w->nodes + ends.y : a;
        a->bids[1 - round % 2] = 0;
        b->bids[1 - round % 2] = 0;
        if (a->bids[round % 2] != bid_of(bond) || b->bids[round % 2] != bid_of(bond)) continue;
        const uint free = free_colours(w, ends);
        const uint lowest = free & -free;
        w->bonds[bond].colour = 31 - clz(lowest);
        a->colours |= lowest;
        b->colours |= lowest;
    }
}

// A counting sort by colour, which keeps the bonds of each in order.

KERNEL(count_colours) {
    const uint chunks = w->step->bond_chunks;
    global uint* table = w->sums + w->step->colour_table;
    if (get_global_id(0) == 0) table[COLOURS * chunks] = 0;
    FOR_EACH (chunk, chunks) {
        uint counts[COLOURS] = {0};
        for (uint bond = chunk * CHUNK; bond < min((chunk + 1) * CHUNK, bond_count(w)); ++bond) {
            const uint colour = w->bonds[bond].colour;
            if (colour < COLOURS) ++counts[colour];
            if (colour == COLOURS) w->tally->is_uncoloured = 1;
        }
        for (uint colour = 0; colour < COLOURS; ++colour) table[colour * chunks + chunk] = counts[colour];
    }
}

/// The uncoloured bonds' list is done with, so these take its place.
KERNEL(list_colours) {
    const uint chunks = w->step->bond_chunks;
    global const uint* table = w->sums + w->step->colour_table;
    FOR_EACH (chunk, chunks) {
        uint taken[COLOURS] = {0};
        for (uint bond = chunk * CHUNK; bond < min((chunk + 1) * CHUNK, bond_count(w)); ++bond) {
            const uint colour = w->bonds[bond].colour;
            if (colour < COLOURS) w->lists[table[colour * chunks + chunk] + taken[colour]++] = bond;
        }
    }
    if (get_global_id(0) > 0) return;
    global Tally* tally = w->tally;
    for (uint colour = 0; colour <= COLOURS; ++colour) tally->colour_starts[colour] = table[colour * chunks];
    for (uint colour = 0; colour < COLOURS; ++colour) {
        if (tally->colour_starts[colour + 1] > tally->colour_starts[colour])
            tally->needed.colours |= 1u << colour;
    }
    for (uint effort = 0; effort < CROWD_EFFORTS; ++effort) {
        if (tally->wants_effort[effort]) tally->needed.crowd_effort = effort;
    }
}
