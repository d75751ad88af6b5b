#pragma once

#include "gpu/device/contact_store.h"
#include "gpu/tables/host_scene.h"
#include "gpu/tables/tables.h"

namespace sabot::adapter::gpu {

/// Both parts of a world, and what keeps each side's copy of the other's up to date.
struct Simulation {
    State state;
    Channel channel;
    Tables tables;
    Mirror<cl::Body> bodies{channel, arrays::bodies};
    Mirror<cl::JointState> joints{channel, arrays::joint_states};
    ContactStore contacts{channel};
    mutable HostScene scene;
    ThreadPool threads;

    bool has_edits() const {
        return tables.has_edits() || bodies.has_edits() || joints.has_edits() || contacts.has_edits();
    }

    /// Sends every edit, does the commands of `enqueue(step)`, and waits. The step has the sizes of the
    /// tables.
    void exchange(core::FunctionRef<void(cl::Step&)> enqueue) {
        channel.exchange([&] {
            cl::Step step{};
            tables.send_edits(state, channel, step);
            bodies.send_edits();
            joints.send_edits();
            contacts.send_edits();
            step.old_pair_count = contacts.pair_count();
            enqueue(step);
        });
        tables.note_sent(state);
        bodies.note_sent();
        joints.note_sent();
        contacts.note_sent();
    }
};

}  // namespace sabot::adapter::gpu
