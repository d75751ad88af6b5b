#include "core/bytes.h"

#include "sabot/error.h"

namespace sabot::core {

void refuse_bytes() { throw InvalidValueError("The snapshot's content is not as its format says."); }

}  // namespace sabot::core
