// JointCoupling. The simulation knows one only as a part of an articulation, so an edit has that assembled
// again.

#include "articulations/upkeep.h"
#include "objects/plain_component.h"
#include "objects/search.h"
#include "sabot/joint_coupling.h"

namespace sabot {

namespace detail {

SABOT_RULES(JointCoupling, SABOT_JOINT_COUPLING_PROPERTIES(SABOT_RULE));

struct CouplingSettings {
    SABOT_JOINT_COUPLING_STORED(SABOT_STORED_FIELD)
    /// That of a handle, which may have died since.
    std::optional<Id> leader;
};

template <>
struct PlainRecord<JointCoupling> {
    CouplingSettings settings;
    Index object = none;
};

template <>
struct PlainTraits<JointCoupling> {
    static CouplingSettings check(const auto& given) {
        using Checks = Rules<JointCoupling>;
        CouplingSettings stored;
        SABOT_JOINT_COUPLING_STORED(SABOT_STORE_FIELD)
        return stored;
    }
};

namespace {

using CouplingRecord = PlainRecord<JointCoupling>;

CouplingRecord& coupling_record(const Resolved& self) {
    return plain_records<JointCoupling>(self.state)[self.attachment().record];
}

Index follower_of(const WorldState& state, const CouplingRecord& coupling) {
    const ObjectRecord& object = state.hierarchy[coupling.object];
    return object.has_body && is_link(state, object.body) ? object.body : none;
}

Index leader_of(const WorldState& state, const CouplingRecord& coupling) {
    const std::optional<Id> id = coupling.settings.leader;
    if (!id || !state.attachments.holds(*id)) return none;
    const AttachmentRecord& leader = state.attachments[index_in(*id)];
    return leader.type == ComponentType::ArticulationBody ? state.links.records[leader.record].body : none;
}

const LinkRecord& record_of_link(const WorldState& state, Index body) {
    return state.links.records[state.bodies[body].link];
}

bool coupling_acts(const WorldState& state, const CouplingRecord& coupling) {
    const auto can_be_coupled = [&](Index body) {
        return body != none && state.bodies[body].simulated != none &&
               is_link(state, state.bodies[body].outer) &&
               define_link_joint(record_of_link(state, body).settings).freedom_count() == 1;
    };
    const Index follower = follower_of(state, coupling);
    const Index leader = leader_of(state, coupling);
    return follower != leader && can_be_coupled(follower) && can_be_coupled(leader) &&
           root_of(state, follower) == root_of(state, leader);
}

void note_coupling_edit(WorldState& state, const CouplingRecord& coupling) {
    if (const Index follower = follower_of(state, coupling); follower != none)
        note_link_edit(state, follower);
}

void release_coupling(WorldState& state, Index index) {
    note_coupling_edit(state, plain_records<JointCoupling>(state)[index]);
    plain_records<JointCoupling>(state).remove(index);
}

std::optional<Id> checked_leader(const WorldState& state, Index object,
                                 const std::optional<ArticulationBody>& leader) {
    const Rule& rule = Rules<JointCoupling>::connected_articulation_body;
    if (!checked(rule, leader)) return std::nullopt;
    const Resolved other = Access::resolve(*leader);
    if (&other.state != &state) reject(rule, "a link of the coupling's own World", "one of another");
    if (other.attachment().object == object)
        reject(rule, "another object's link", "that of its own object, '" + path_of(state, object) + "'");
    return leader->id();
}

template <class Type>
void set_coupling_setting(const Resolved& self, Type CouplingSettings::* field, const Type& value) {
    CouplingRecord& coupling = coupling_record(self);
    if (std::exchange(coupling.settings.*field, value) != value) note_coupling_edit(self.state, coupling);
}

constexpr reflection::ComponentHooks coupling_hooks() {
    reflection::ComponentHooks hooks = plain_hooks<JointCoupling>();
    hooks.release = release_coupling;
    return hooks;
}

}  // namespace

void define_couplings(const WorldState& state, Index body, std::vector<adapter::Coupling>& couplings) {
    const auto& records = plain_records<JointCoupling>(state);
    state.hierarchy[state.bodies[body].object].attachments.for_each(state.attachments, [&](Index index) {
        const AttachmentRecord& attachment = state.attachments[index];
        if (attachment.type != ComponentType::JointCoupling) return;
        const CouplingRecord& coupling = records[attachment.record];
        if (!coupling_acts(state, coupling)) return;
        couplings.push_back({record_of_link(state, body).place,
                             record_of_link(state, leader_of(state, coupling)).place,
                             coupling.settings.multiplier, coupling.settings.offset});
    });
}

}  // namespace detail

namespace reflection {
SABOT_COMPONENT(JointCoupling, SABOT_JOINT_COUPLING_PROPERTIES, SABOT_NO_ROWS, coupling_hooks());
}  // namespace reflection

using namespace detail;

JointCoupling JointCoupling::add_to(const GameObject& object, const Properties& given) {
    const auto [state, index] = Access::resolve(object);
    CouplingRecord coupling{PlainTraits<JointCoupling>::check(given), index};
    coupling.settings.leader = checked_leader(state, index, given.connected_articulation_body);
    note_coupling_edit(state, coupling);
    const Index record = plain_records<JointCoupling>(state).add(coupling);
    return *attach(state, index, ComponentType::JointCoupling, record).as<JointCoupling>();
}

std::optional<ArticulationBody> JointCoupling::connected_articulation_body() const {
    const Resolved self = Access::resolve(*this);
    return link_handle(self.state, leader_of(self.state, coupling_record(self)));
}

void JointCoupling::set_connected_articulation_body(const std::optional<ArticulationBody>& value) const {
    const Resolved self = Access::resolve(*this);
    set_coupling_setting(self, &CouplingSettings::leader,
                         checked_leader(self.state, self.attachment().object, value));
}

#define SABOT_COUPLING_ACCESSORS(Type, name, ...)                                                      \
    Type JointCoupling::name() const { return coupling_record(Access::resolve(*this)).settings.name; } \
    void JointCoupling::set_##name(const Type& value) const {                                          \
        set_coupling_setting<Type>(Access::resolve(*this), &CouplingSettings::name,                    \
                                   checked(Rules<JointCoupling>::name, value));                        \
    }
SABOT_JOINT_COUPLING_STORED(SABOT_COUPLING_ACCESSORS)

bool JointCoupling::is_acting() const {
    const Resolved self = Access::resolve(*this);
    return coupling_acts(self.state, coupling_record(self));
}

}  // namespace sabot
