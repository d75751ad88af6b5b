#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>

namespace sabot::detail {

struct WorldLink;

/// What lets many threads query one world. None of it affects the simulation.
struct QueryGate {
    enum Pending : std::uint8_t { ComponentEdits = 1, TransformEdits = 2 };

    explicit QueryGate(const std::shared_ptr<WorldLink>& link);

    /// Edits come from one thread at a time, so this needs no locked instruction.
    void note(Pending edits) {
        pending.store(pending.load(std::memory_order_relaxed) | edits, std::memory_order_relaxed);
    }
    /// The world's link with a reference count that few other threads use. On a single one, threads that make
    /// handles would spend their time passing it back and forth.
    const std::shared_ptr<WorldLink>& link_for_this_thread() const;

    /// Edits that the simulation may not have seen. The first query sends them, under `edits_mutex`.
    std::atomic<std::uint8_t> pending{ComponentEdits | TransformEdits};
    std::array<std::shared_ptr<WorldLink>, 16> links;
    std::mutex edits_mutex;
    /// Held while a body's mass properties are worked out, which the first reader does.
    std::mutex mass_mutex;
    /// Held by the batch that has the world's threads.
    std::mutex threads_mutex;
};

}  // namespace sabot::detail
