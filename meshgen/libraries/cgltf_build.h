#pragma once

/// The `index` of an attribute whose accessor the file lacks. Its `data` then means nothing.
enum { sabot_cgltf_dangling = -1 };
