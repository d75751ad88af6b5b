#pragma once

namespace sabot::detail {

/// A member of a subsystem's records that snapshots pass over: scratch, a cache, or the caller's own. A copy
/// of the records leaves it as it was.
template <class T>
struct Unsaved : T {
    Unsaved() = default;
    Unsaved(const Unsaved&) : T() {}
    Unsaved& operator=(const Unsaved&) { return *this; }

    void transfer(auto& /*archive*/) {}
};

}  // namespace sabot::detail
