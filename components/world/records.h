#pragma once

#include "articulations/records.h"
#include "characters/characters.h"
#include "colliders/material_table.h"
#include "events/records.h"
#include "joints/records.h"
#include "soft/records.h"
#include "vehicles/vehicles.h"

namespace sabot::detail {

/// All that a snapshot copies, besides the materials and the simulation.
struct WorldRecords {
    WorldSettings settings;
    WorldClock clock;
    Hierarchy hierarchy;
    Attachments attachments;
    Bodies bodies;
    Colliders colliders;
    LinkRecords links;
    Joints joints;
    Events events;
    Characters characters;
    Vehicles vehicles;
    SoftBodies soft_bodies;
};

struct WorldStorage {
    WorldRecords records;
    MaterialTable materials;
};

}  // namespace sabot::detail
