#include "broadphase/algorithms/registry.h"
#include "gpu/backend/gpu_backend.h"

namespace sabot::adapter::gpu {
namespace {

auto links_in_body(State& state) {
    return [&state](ShapeId id) -> Links& { return state.shapes[id].in_body; };
}

}  // namespace

ShapeRecord& GpuBackend::edit_shape(ShapeId id) {
    simulation_.tables.shapes.add(id);
    simulation_.scene.note_edit(id);
    return state_.shapes[id];
}

void GpuBackend::attach_shape(ShapeId id) {
    ShapeRecord& shape = edit_shape(id);
    shape.attached_in_step = state_.next_step;
    push_front(state_.bodies[shape.definition.body].first_shape, id, links_in_body(state_));
}

void GpuBackend::detach_shape(ShapeId id) {
    const ShapeRecord& shape = edit_shape(id);
    if (shape.attached_in_step != state_.next_step)
        state_.departures.emplace_back(id, Departure{shape.definition.owner, shape.reports});
    unlink(state_.bodies[shape.definition.body].first_shape, id, links_in_body(state_));
}

ShapeId GpuBackend::create_shape(const ShapeDefinition& definition) {
    require_room(simulation_.scene.broad_phase(), records_.shapes.count());
    if (definition.body != static_body && is_sleeping(definition.body)) wake_up(definition.body);
    const ShapeId id = state_.shapes.allocate();
    state_.shapes[id].definition = definition;
    state_.shapes[id].alive = true;
    attach_shape(id);
    return id;
}

std::size_t GpuBackend::room_for_shapes() const {
    return simulation_.scene.broad_phase().capacity() - records_.shapes.count();
}

void GpuBackend::update_shape(ShapeId id, const ShapeDefinition& definition) {
    if (definition == shape(id)) return;
    ShapeRecord& record = edit_shape(id);
    const bool is_established =
        record.attached_in_step != state_.next_step || record.edited_in_step == state_.next_step;
    const bool changes_body = definition.body != record.definition.body;
    if (changes_body) detach_shape(id);
    record.definition = definition;
    if (changes_body) attach_shape(id);
    if (!is_established) return;
    record.edited_in_step = state_.next_step;
    wake_up(definition.body);
}

void GpuBackend::destroy_shape(ShapeId id) {
    detach_shape(id);
    state_.shapes.release(id);
}

const ShapeDefinition& GpuBackend::shape(ShapeId id) const { return records_.shapes[id].definition; }
Probe GpuBackend::probe(ShapeId id) const {
    return {shape(id).geometry, pose_of_shape(shape(id), simulation_.bodies)};
}

bool GpuBackend::is_undisturbed(ShapeId id, Owner owner) const {
    return id < records_.shapes.extent() && records_.shapes[id].alive && shape(id).owner == owner &&
           (shape(id).body != static_body || records_.shapes[id].edited_in_step != records_.next_step);
}

void GpuBackend::set_reports(ShapeId id, std::uint8_t reports) {
    if (records_.shapes[id].reports != reports) edit_shape(id).reports = reports;
}

void GpuBackend::ignore_collision(Owner a, Owner b, bool ignore) {
    set_ignored(state_.ignored_pairs, a, b, ignore);
    simulation_.tables.ignored_changed = true;
}

bool GpuBackend::ignores_collision(Owner a, Owner b) const { return records_.ignored_pairs.contains({a, b}); }
std::vector<std::array<Owner, 2>> GpuBackend::ignored_pairs() const {
    return each_once(records_.ignored_pairs);
}

void GpuBackend::forget(Owner owner) {
    const std::size_t count = records_.ignored_pairs.size();
    forget_owner(state_.ignored_pairs, owner);
    simulation_.tables.ignored_changed |= records_.ignored_pairs.size() != count;
}

// Every step filters every pair.
void GpuBackend::refilter(ShapeId /*id*/) {}

}  // namespace sabot::adapter::gpu
