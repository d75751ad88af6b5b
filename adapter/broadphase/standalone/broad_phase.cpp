// An algorithm reports the pairs that involve a changed box, as it does in a world. Those among resting boxes
// are carried over from the last search.

#include "sabot/broad_phase.h"

#include <optional>

#include "broadphase/algorithms/registry.h"
#include "broadphase/hosted_broad_phase.h"
#include "broadphase/standalone/common.h"

namespace sabot {
namespace {

/// In doubles, where no difference or quotient of floats overflows.
std::optional<float> entry_distance(const Bounds& box, Vector3 origin, Vector3 direction, double length,
                                    float limit) {
    double entry = 0;
    double exit = core::infinity;
    for (int axis = 0; axis < 3; ++axis) {
        const double to_min = double{box.min[axis]} - origin[axis];
        const double to_max = double{box.max[axis]} - origin[axis];
        if (direction[axis] == 0) {
            if (to_min > 0 || to_max < 0) return std::nullopt;
            continue;
        }
        entry = std::max(entry, (direction[axis] > 0 ? to_min : to_max) / direction[axis]);
        exit = std::min(exit, (direction[axis] > 0 ? to_max : to_min) / direction[axis]);
    }
    const auto distance = static_cast<float>(entry * length);
    return entry <= exit && distance <= limit ? std::optional(distance) : std::nullopt;
}

}  // namespace

struct BroadPhase::State {
    void require_room(std::size_t count) const {
        const std::size_t capacity = std::min(inner->capacity(), std::size_t{1} << 30);
        if (count <= capacity) return;
        throw InvalidOperationError("The broad phase '" + algorithm + "' holds at most " +
                                    std::to_string(capacity) + " boxes, not " + std::to_string(count) +
                                    ". Choose another.");
    }

    void make_room(std::size_t extent) {
        if (extent <= boxes.size()) return;
        changed.resize(extent);
        boxes.resize(extent, core::empty_bounds);
    }

    HWY_INLINE void set(BoxId id, const Bounds& box) {
        const bool known = ids.contains(id);
        if (known && box == boxes[id]) return;
        const auto send = [&](const Bounds& sent) {
            known ? inner->move(id, sent) : inner->insert(id, sent, false);
        };
        if (adapter::is_within_reach(box)) {
            send(box);
        } else {
            send(adapter::within_reach(box));
            has_clamped = true;
        }
        boxes[id] = box;
        changed[id] = 1;
    }

    void remove(BoxId id) {
        inner->remove(id);
        changed[id] = 1;
    }

    std::string algorithm;
    std::unique_ptr<adapter::BroadPhase> inner;
    adapter::ThreadPool threads;
    adapter::BoxIds ids;
    /// As they were given, by id.
    std::vector<Bounds> boxes;
    std::vector<std::uint8_t> changed;
    /// Whether `inner` may see some box as smaller than it is.
    bool has_clamped = false;

    adapter::PairCollector collector;
    std::vector<BoxId> found;
    std::vector<BoxHit> hits;
};

BroadPhase::BroadPhase(std::string_view algorithm, int threads) : state_(std::make_unique<State>()) {
    adapter::set_thread_count(state_->threads, threads);
    state_->algorithm = algorithm;
    state_->inner = adapter::make_broad_phase(algorithm);
}

BroadPhase::BroadPhase(BroadPhase&& other) noexcept = default;
BroadPhase& BroadPhase::operator=(BroadPhase&& other) noexcept = default;
BroadPhase::~BroadPhase() = default;

BroadPhase::State& BroadPhase::state() const {
    if (!state_) throw DeadHandleError("This BroadPhase was moved from.");
    return *state_;
}

std::string BroadPhase::algorithm() const { return state().algorithm; }
std::size_t BroadPhase::size() const { return state().ids.count(); }

std::size_t BroadPhase::memory_bytes() const {
    const State& self = state();
    return self.inner->memory_bytes() + self.ids.memory_bytes() + self.collector.memory_bytes() +
           adapter::bytes_of(self.boxes, self.changed, self.found, self.hits);
}

BoxId BroadPhase::insert(const Bounds& box) {
    State& self = state();
    const BoxId id = self.ids.next();
    adapter::check_box<3>(id, box);
    self.require_room(self.ids.count() + 1);
    self.make_room(id + 1);
    self.set(id, box);
    self.ids.take_next();
    return id;
}

void BroadPhase::remove(BoxId id) {
    State& self = state();
    self.ids.require(id);
    self.remove(id);
    self.ids.release(id);
}

void BroadPhase::move(BoxId id, const Bounds& box) {
    State& self = state();
    self.ids.require(id);
    adapter::check_box<3>(id, box);
    self.set(id, box);
}

void BroadPhase::set_boxes(std::span<const Bounds> boxes) {
    State& self = state();
    self.require_room(boxes.size());
    adapter::check_boxes<3>(boxes);
    self.make_room(boxes.size());
    for (auto id = static_cast<BoxId>(boxes.size()); id < self.ids.extent(); ++id) {
        if (self.ids.contains(id)) self.remove(id);
    }
    for (BoxId id = 0; id < boxes.size(); ++id) self.set(id, boxes[id]);
    self.ids.reset(boxes.size());
}

std::span<const BoxPair> BroadPhase::find_pairs() {
    State& self = state();
    const adapter::RestAfterwards rest{self.threads};
    adapter::PairCollector& collector = self.collector;
    collector.begin(self.threads.size(), self.boxes.size());
    for (const auto [a, b] : collector.pairs()) {
        if (self.changed[a] == 0 && self.changed[b] == 0) collector.add(a, b, 0);
    }
    adapter::search_roughly([&] {
        self.inner->find_pairs(self.threads,
                               [&](BoxId a, BoxId b, int worker) { collector.add(a, b, worker); });
    });
    collector.finish(Workers(self.threads),
                     [&](BoxPair pair) { return core::overlap(self.boxes[pair.a], self.boxes[pair.b]); });
    std::ranges::fill(self.changed, 0);
    return collector.pairs();
}

std::span<const BoxId> BroadPhase::query(const Bounds& region) {
    State& self = state();
    adapter::check_box<3>("the region", region);
    self.found.clear();
    adapter::search_roughly([&] {
        self.inner->query(adapter::within_reach(region), [&](BoxId id) { self.found.push_back(id); });
    });
    std::erase_if(self.found, [&](BoxId id) { return !core::overlap(self.boxes[id], region); });
    std::ranges::sort(self.found);
    return self.found;
}

std::span<const BoxHit> BroadPhase::raycast(Vector3 origin, Vector3 direction, float max_distance) {
    State& self = state();
    if (!core::is_finite(origin)) throw InvalidValueError("the origin of a ray must be finite");
    if (!core::is_finite(direction) || direction == Vector3{})
        throw InvalidValueError("the direction of a ray must be finite and not zero");
    if (!(max_distance >= 0)) throw InvalidValueError("the max_distance of a ray must be at least 0");

    const double x = direction.x;
    const double y = direction.y;
    const double z = direction.z;
    const double length = std::sqrt(x * x + y * y + z * z);
    self.hits.clear();
    const auto test = [&](BoxId id) {
        if (const auto distance = entry_distance(self.boxes[id], origin, direction, length, max_distance))
            self.hits.push_back({id, *distance});
        return max_distance;
    };
    if (self.has_clamped) {
        for (BoxId id = 0; id < self.ids.extent(); ++id) {
            if (self.ids.contains(id)) test(id);
        }
    } else {
        const Vector3 unit{static_cast<float>(x / length), static_cast<float>(y / length),
                           static_cast<float>(z / length)};
        self.inner->cast({origin, unit, max_distance}, test);
    }
    std::ranges::sort(self.hits, {}, [](const BoxHit& hit) { return std::pair(hit.distance, hit.id); });
    return self.hits;
}

}  // namespace sabot
