#pragma once

#include <string>

#include "common/inventory.h"
#include "common/state_hash.h"
#include "containers/containers.h"
#include "core/archive.h"
#include "sabot/error.h"

namespace sabot::adapter {

template <class T>
bool lives_in(const Pool<T>& pool, std::uint32_t id) {
    return id < pool.extent() && pool.at(id).alive;
}

/// A copy of a back end's `State`. `Audit` refuses one that was read from unsound bytes.
template <class State, const std::string_view& Name, void (*Audit)(State&)>
class SavedRecordsOf final : public SavedState::Records {
public:
    SavedRecordsOf() = default;
    explicit SavedRecordsOf(const State& state) : state_(state) {}

    /// Reuses the memory of what `saved` held.
    static void save(const State& state, SavedState& saved) {
        if (holds_own(saved)) {
            static_cast<SavedRecordsOf&>(*saved.records).state_ = state;
        } else {
            saved.records = std::make_unique<SavedRecordsOf>(state);
        }
    }

    static const State& state_in(const SavedState& saved) {
        if (!holds_own(saved))
            throw InvalidOperationError("This state was not saved by the back end '" + std::string(Name) +
                                        "'.");
        return static_cast<const SavedRecordsOf&>(*saved.records).state_;
    }

    std::string_view backend_name() const override { return Name; }
    std::uint64_t state_hash() const override { return hash_of_state(state_); }
    std::unique_ptr<Records> frozen() const override { return std::make_unique<SavedRecordsOf>(state_); }

    void transfer(core::Archive& archive) override {
        archive.item(state_);
        if (archive.reading()) Audit(state_);
    }

    Inventory inventory() const override {
        Inventory all = rigid_inventory_of(state_);
        for (ArticulationId id = 0; id < state_.articulations.extent(); ++id)
            all.articulations.push_back(state_.articulations[id]);
        state_.wheels.add_to(all);
        state_.soft_bodies.add_to(all);
        return all;
    }

private:
    static bool holds_own(const SavedState& saved) {
        return saved.records && saved.records->backend_name() == Name;
    }

    State state_;
};

}  // namespace sabot::adapter
