#pragma once

#include <optional>
#include <span>

#include "adapter/queries.h"

namespace sabot::adapter {

struct RayRequest {
    /// Without a shape.
    Cast cast;
    /// Without a last word.
    QueryFilter filter;
};

/// What a back end adds if its state lives on a device, where poses are dear to read and rays are cheap to
/// cast.
class DeviceAccess {
public:
    /// The bodies that were awake in any step since the last call. Valid until the next call or step.
    virtual std::span<const MovedBody> take_moved_bodies() = 0;
    /// As `Backend::cast_first` for each. Safe on several threads at once.
    virtual void cast_rays(std::span<const RayRequest> rays, std::span<std::optional<OwnedHit>> hits) = 0;
    /// Throws InvalidOperationError if it lacks them. A link reaches `Backend` only with the next step.
    virtual void require_articulations() const = 0;

protected:
    ~DeviceAccess() = default;
};

}  // namespace sabot::adapter
