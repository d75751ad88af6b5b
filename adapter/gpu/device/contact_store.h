#pragma once

#include <optional>

#include "gpu/device/channel.h"
#include "gpu/state/state.h"

namespace sabot::adapter::gpu {

/// The pairs and manifolds of the last step. They stay on the device, but for a snapshot or a drawing.
class ContactStore {
public:
    explicit ContactStore(Channel& channel) : channel_(channel) {}

    std::uint32_t pair_count() const { return pair_count_; }
    /// With the manifolds in the order of their pairs. None if the device is lost.
    Contacts fetch() const;
    void assign(Contacts contacts);
    bool has_edits() const { return unsent_.has_value(); }

    // A command for an exchange, and what follows one that went well.

    void send_edits();
    void note_sent() { unsent_.reset(); }
    void note_step(std::uint32_t pair_count, std::uint32_t manifold_count);

private:
    Channel& channel_;
    std::optional<Contacts> unsent_;
    std::uint32_t pair_count_ = 0;
    std::uint32_t manifold_count_ = 0;
};

}  // namespace sabot::adapter::gpu
