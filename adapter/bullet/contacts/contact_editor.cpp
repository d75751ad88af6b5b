#include "bullet/contacts/contact_editor.h"

#include "bullet/graph/edits.h"
#include "dynamics/surfaces.h"

namespace sabot::adapter::bullet {
namespace {

/// Visits the edited pairs that exist.
void for_edited_pairs(const Simulation& simulation,
                      core::FunctionRef<void(PairId, const EditedPair&)> visit) {
    for (const EditedPair& edits : simulation.edited_pairs.all()) {
        for_pairs_of_shape(simulation, edits.shapes()[0], [&](PairId id) {
            if (std::ranges::is_permutation(simulation.state.pairs[id].shapes, edits.shapes()))
                visit(id, edits);
        });
    }
}

void edit_contacts(Simulation& simulation, PairId id, const EditedPair& edits) {
    Pair& pair = simulation.state.pairs[id];
    const std::vector<Contact> found = std::exchange(pair.contacts, {});
    Collision collision;
    for (const Contact& contact : found) {
        Patch& patch = collision.patches[collision.count++] = {contact.normal, contact.count, {}};
        for (int i = 0; i < contact.count; ++i)
            patch.points[i] = {contact.points[i].position, contact.points[i].separation};
    }
    const ShapeDefinition& a = simulation.state.shapes[pair.shapes[0]].definition;
    const ShapeDefinition& b = simulation.state.shapes[pair.shapes[1]].definition;
    std::vector<EditedPatch>& patches = simulation.pairs[id].edited_patches;
    edits.apply({collision, pair.shapes[0], simulation.shapes[pair.shapes[0]].placed.position,
                 a.contact_offset + b.contact_offset, combined(a.surface, b.surface)},
                patches);

    for (const EditedPatch& patch : patches) {
        Contact& contact = pair.contacts.emplace_back(Contact{patch.normal, patch.count, {}});
        for (int i = 0; i < patch.count; ++i) {
            LoadedPoint& point = contact.points[i] =
                found[patch.sources[i].patch].points[patch.sources[i].point];
            point.position = patch.points[i].position;
            point.separation = patch.points[i].separation;
        }
    }
    match_manifolds(simulation, id);
}

}  // namespace

void apply_contact_edits(Simulation& simulation) {
    const State& state = simulation.state;
    const auto first_body = [&](PairId id) { return state.bodies_of(state.pairs[id])[0]; };
    for_edited_pairs(simulation, [&](PairId id, const EditedPair& edits) {
        if (!state.pairs[id].contacts.empty() && !state.bodies[first_body(id)].awake && edits.stirs())
            wake(simulation, first_body(id));
    });
    for_edited_pairs(simulation, [&](PairId id, const EditedPair& edits) {
        if (!state.pairs[id].contacts.empty() && state.bodies[first_body(id)].awake)
            edit_contacts(simulation, id, edits);
    });
}

void forget_edited_patches(Simulation& simulation) {
    for_edited_pairs(simulation,
                     [&](PairId id, const EditedPair&) { simulation.pairs[id].edited_patches.clear(); });
}

}  // namespace sabot::adapter::bullet
