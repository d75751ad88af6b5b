#pragma once

// Everything in sabot::meshgen.

#include "sabot/mesh_files.h"
#include "sabot/mesh_fitting.h"
#include "sabot/mesh_primitives.h"
#include "sabot/mesh_tools.h"
#include "sabot/model_loading.h"
