#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace sabot {

class World;

namespace detail {
struct SnapshotData;
struct WorldLink;
}  // namespace detail

/// A world at one moment, for `World::restore`. It is immutable: copies are cheap, and any thread may use
/// them.
class Snapshot {
public:
    /// Those that the world had.
    std::int64_t step_count() const;
    double time() const;
    std::uint64_t state_hash() const;
    /// Whether a world continues from it bit for bit. False if its bytes came from another release, so that
    /// only their durable part could be read.
    bool is_exact() const;

    /// Versioned and checksummed, for another process, machine or later release.
    std::vector<std::byte> to_bytes() const;
    /// Throws InvalidValueError for bytes that are foreign, cut short, damaged or of a newer format. The
    /// checksum catches accidents, not forgery: take bytes only from a source that you trust.
    static Snapshot from_bytes(std::span<const std::byte> bytes);

    /// Only what differs from `base`, for a peer that has the same release and that snapshot too.
    std::vector<std::byte> to_bytes(const Snapshot& base) const;
    /// Reads either kind of bytes. Also throws InvalidValueError if they need another base or release.
    static Snapshot from_bytes(std::span<const std::byte> bytes, const Snapshot& base);

    // Moving would leave an empty snapshot behind.
    Snapshot(const Snapshot&) = default;
    Snapshot& operator=(const Snapshot&) = default;

private:
    friend class RollbackBuffer;
    friend class World;
    explicit Snapshot(std::shared_ptr<const detail::SnapshotData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::SnapshotData> data_;
};

/// Keeps a world as it was after each of its last few steps, for netcode. Once full, it reuses its memory.
class RollbackBuffer {
public:
    /// Will be able to go back `capacity` steps. Records the world as it is now.
    RollbackBuffer(World& world, int capacity);
    RollbackBuffer(RollbackBuffer&&) = default;
    RollbackBuffer& operator=(RollbackBuffer&&) = default;

    int capacity() const { return static_cast<int>(ring_.size()) - 1; }
    /// How many steps back the oldest record is.
    int depth() const;

    /// Call after each step, before the next one's inputs. It replaces the records of this step and later
    /// ones.
    void record();
    /// Steps the world once and records it.
    void step();
    /// Restores the record from that many steps ago. Throws InvalidOperationError if there is none.
    void rewind(int steps);
    /// Rewinds, then takes and records those steps again. Before each, `apply_inputs` gets the world's step
    /// count.
    void replay(int steps, const std::function<void(std::int64_t)>& apply_inputs = {});
    /// The record of the moment when the world had this step count.
    Snapshot at(std::int64_t step_count) const;

private:
    World& world() const;

    std::shared_ptr<detail::WorldLink> link_;
    /// By step count, modulo the size.
    std::vector<std::shared_ptr<detail::SnapshotData>> ring_;
    std::int64_t newest_ = 0;
};

/// The first thing in which two worlds differ.
struct Difference {
    /// The object's path, and the component's class. Empty where the difference is above that level.
    std::string object;
    std::string component;
    std::string property;
    /// As text, with enough digits to tell them apart.
    std::string value;
    std::string other_value;
};

}  // namespace sabot
