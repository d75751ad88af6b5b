// Bullet's broad phases behind our interface.

#include <BulletCollision/BroadphaseCollision/btAxisSweep3.h>
#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/BroadphaseCollision/btSimpleBroadphase.h>

#include <algorithm>
#include <utility>

#include "broadphase/algorithms/algorithms.h"
#include "broadphase/buffers.h"
#include "broadphase/hosted_broad_phase.h"
#include "convert/bullet.h"

namespace sabot::adapter {
namespace {

class BulletAlgorithm final : public BroadPhaseAlgorithm {
public:
    enum class Type : std::uint8_t { Dbvt, AxisSweep, AxisSweep32, Simple };

    explicit BulletAlgorithm(Type type) : type_(type) { recreate(); }

    /// The 16-bit sweep numbers two edges per box, and keeps one box for itself.
    std::size_t capacity() const override { return type_ == Type::AxisSweep ? 32766 : std::size_t{1} << 30; }

    /// From the sizes of Bullet's records, since it does not say.
    std::size_t memory_bytes() const override {
        const std::size_t by_type[]{
            size_ * (sizeof(btDbvtProxy) + 2 * sizeof(btDbvtNode)),
            room_ * (sizeof(btAxisSweep3::Handle) + 6 * sizeof(btAxisSweep3::Edge)),
            room_ * (sizeof(bt32BitAxisSweep3::Handle) + 6 * sizeof(bt32BitAxisSweep3::Edge)),
            room_ * sizeof(btSimpleBroadphaseProxy)};
        return by_type[static_cast<std::size_t>(type_)] + bytes_of(entries_) +
               pairs().capacity() * (sizeof(btBroadphasePair) + 2 * sizeof(int));
    }

    void insert(BoxId id, const Bounds& box) override {
        if (size_++ == room_) {
            room_ = std::min(2 * room_, capacity());
            if (type_ != Type::Dbvt) recreate();
        }
        if (id >= entries_.size()) entries_.resize(id + 1);
        entries_[id].box = within_grid(box);
        create_proxy(id);
    }

    void remove(BoxId id) override {
        bullet_->destroyProxy(std::exchange(entries_[id].proxy, nullptr), nullptr);
        --size_;
    }

    void move(BoxId id, const Bounds& box) override {
        Entry& entry = entries_[id];
        entry.box = within_grid(box);
        bullet_->setAabb(entry.proxy, to_bullet(entry.box.min), to_bullet(entry.box.max), nullptr);
    }

    void find_pairs(const PairSearch& search) override {
        bullet_->calculateOverlappingPairs(nullptr);
        const btBroadphasePairArray& found = pairs();
        search.workers().for_ranges(found.size(), 1024, [&](std::size_t begin, std::size_t end, int worker) {
            for (auto i = static_cast<int>(begin); i < static_cast<int>(end); ++i)
                search.report(id_of(*found[i].m_pProxy0), id_of(*found[i].m_pProxy1), worker);
        });
    }

private:
    struct Entry {
        btBroadphaseProxy* proxy = nullptr;
        Bounds box;
    };

    /// Ids are stored plus one: the simple broad phase takes a null for a free slot.
    static BoxId id_of(const btBroadphaseProxy& proxy) {
        return static_cast<BoxId>(reinterpret_cast<std::uintptr_t>(proxy.m_clientObject) - 1);
    }

    const btBroadphasePairArray& pairs() const {
        return bullet_->getOverlappingPairCache()->getOverlappingPairArray();
    }

    /// How far from the origin the sweeps' grids extend.
    float reach() const { return type_ == Type::AxisSweep ? 1e3F : 1e5F; }

    /// Boxes beyond the grid pile up at its border, which is slow but misses nothing.
    Bounds within_grid(const Bounds& box) const {
        return type_ == Type::Dbvt || type_ == Type::Simple ? box : within_reach(box, 0.99F * reach());
    }

    void create_proxy(BoxId id) {
        Entry& entry = entries_[id];
        entry.proxy =
            bullet_->createProxy(to_bullet(entry.box.min), to_bullet(entry.box.max), 0,
                                 reinterpret_cast<void*>(std::uintptr_t{id} + 1),
                                 btBroadphaseProxy::DefaultFilter, btBroadphaseProxy::AllFilter, nullptr);
    }

    /// All but the tree have a fixed size, so growing means starting over.
    void recreate() {
        const btVector3 corner = to_bullet(core::splat(reach()));
        switch (type_) {
            case Type::Dbvt:
                bullet_ = std::make_unique<OwningDbvt>();
                break;
            case Type::AxisSweep:
                bullet_ = std::make_unique<btAxisSweep3>(-corner, corner, static_cast<std::uint16_t>(room_),
                                                         nullptr, true);
                break;
            case Type::AxisSweep32:
                bullet_ = std::make_unique<bt32BitAxisSweep3>(-corner, corner, static_cast<unsigned>(room_),
                                                              nullptr, true);
                break;
            case Type::Simple:
                bullet_ = std::make_unique<btSimpleBroadphase>(static_cast<int>(room_));
                break;
        }
        for (BoxId id = 0; id < entries_.size(); ++id) {
            if (entries_[id].proxy != nullptr) create_proxy(id);
        }
    }

    /// Frees the proxies that are left. Destroying them one by one would scan all pairs for each.
    struct OwningDbvt final : btDbvtBroadphase {
        ~OwningDbvt() override {
            for (btDbvtProxy* proxy : m_stageRoots) {
                while (proxy != nullptr) btAlignedFree(std::exchange(proxy, proxy->links[1]));
            }
        }
    };

    Type type_;
    std::size_t size_ = 0;
    std::size_t room_ = 256;
    std::vector<Entry> entries_;
    std::unique_ptr<btBroadphaseInterface> bullet_;
};

AlgorithmPointer make_bullet(BulletAlgorithm::Type type) { return std::make_unique<BulletAlgorithm>(type); }

}  // namespace

AlgorithmPointer make_dbvt() { return make_bullet(BulletAlgorithm::Type::Dbvt); }
AlgorithmPointer make_axis_sweep() { return make_bullet(BulletAlgorithm::Type::AxisSweep); }
AlgorithmPointer make_axis_sweep32() { return make_bullet(BulletAlgorithm::Type::AxisSweep32); }
AlgorithmPointer make_simple() { return make_bullet(BulletAlgorithm::Type::Simple); }

}  // namespace sabot::adapter
