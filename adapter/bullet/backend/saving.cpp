#include "shapes/saving.h"
#include "bullet/backend/audit.h"
#include "bullet/backend/bullet_backend.h"
#include "bullet/backend/factory.h"
#include "common/saved_records.h"
#include "soft/saving.h"

namespace sabot::adapter::bullet {
namespace {

using SavedRecords = SavedRecordsOf<State, backend_name, audit>;

}  // namespace

std::unique_ptr<SavedState::Records> make_saved_records() { return std::make_unique<SavedRecords>(); }

void BulletBackend::save(SavedState& saved) const { SavedRecords::save(simulation_.state, saved); }

void BulletBackend::restore(const SavedState& saved) {
    restorer_.restore(simulation_, SavedRecords::state_in(saved));
    soft_solver_.free_memory_of_strangers();
    world_.forget_last_step();
}

}  // namespace sabot::adapter::bullet
