#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string_view>

#include "broadphase/wide_node.h"
#include "threads/thread_pool.h"

namespace sabot::adapter {

/// Chosen by the caller, who keeps them small: they index arrays.
using ProxyId = std::uint32_t;

/// Finds boxes that may overlap. Its callers test and sort what it reports, so false alarms, repeats and
/// their order cannot affect a simulation, and every implementation gives the same one.
class BroadPhase {
public:
    /// Called on several threads at once.
    using PairVisitor = core::FunctionRef<void(ProxyId a, ProxyId b, int worker)>;

    virtual ~BroadPhase() = default;

    virtual std::size_t capacity() const { return std::numeric_limits<std::size_t>::max(); }
    virtual std::size_t memory_bytes() const = 0;
    /// Pairs of two static proxies need not be reported.
    virtual void insert(ProxyId id, const Bounds& bounds, bool is_static) = 0;
    virtual void remove(ProxyId id) = 0;
    virtual void move(ProxyId id, const Bounds& bounds) = 0;
    /// A move by a caller that still has the proxy's pairs from the last search, so that those need no
    /// report.
    virtual void drift(ProxyId id, const Bounds& bounds) { move(id, bounds); }

    /// Reports at least every overlapping pair of which one was inserted or moved since the last call.
    virtual void find_pairs(ThreadPool& threads, PairVisitor visit) = 0;

    // Queries see every edit so far, report each proxy at most once, and may run on several threads at once.

    virtual void query(const Bounds& region, LeafVisitor visit) const = 0;
    /// Need not report the proxies that move.
    virtual void query_static(const Bounds& region, LeafVisitor visit) const { query(region, visit); }
    virtual void query(BoundsFilter accepts, LeafVisitor visit) const = 0;
    virtual void cast(const BoxCast& cast, CastVisitor visit) const = 0;
};

std::unique_ptr<BroadPhase> make_bvh_broad_phase();

}  // namespace sabot::adapter
