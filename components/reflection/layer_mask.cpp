#include "sabot/layer_mask.h"

#include "reflection/validation.h"

namespace sabot {

void LayerMask::reject(int layer) {
    detail::reject({"LayerMask", "of: layer"}, "between 0 and 31", std::to_string(layer));
}

}  // namespace sabot
