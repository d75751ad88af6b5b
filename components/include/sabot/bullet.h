#pragma once

// For programs that use Bullet directly too. sabot/sabot.h leaves this out.

#include "sabot/bullet_objects.h"
#include "sabot/bullet_types.h"
