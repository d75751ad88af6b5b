#include "objects/audit.h"
#include "articulations/records.h"
#include "articulations/upkeep.h"

namespace sabot::detail {
namespace {

void require_of_links(bool holds) { require(holds, "articulations"); }

void audit_link_values(const LinkRecord& link) {
    using Checks = Rules<ArticulationBody>;
    const LinkSettings& given = link.settings;
    SABOT_ARTICULATION_BODY_STORED(SABOT_CHECK_FIELD)
    require_of_links(is_sound(link.parent_anchor, max_position) && is_sound(link.offsets, max_length) &&
                     is_sound(link.joint_state));
}

void audit_link_owners(const Subsystems& world, const LiveIds& links) {
    Claims unowned(links, "articulations");
    for (Index index = 0; index < world.attachments.end(); ++index) {
        const AttachmentRecord& attachment = world.attachments[index];
        if (attachment.type != ComponentType::ArticulationBody) continue;
        unowned.claim(attachment.record);
        const LinkRecord& link = world.links.records[attachment.record];
        const ObjectRecord& object = world.hierarchy[attachment.object];
        require_of_links(object.has_body && link.body == object.body &&
                         link.id == world.attachments.id(index) &&
                         world.bodies[link.body].link == attachment.record);
    }
    unowned.require_all_claimed();
    for (Index body = 0; body < world.bodies.end(); ++body) {
        const Index link = world.bodies[body].link;
        require_of_links(link == none || (links.has(link) && world.links.records[link].body == body &&
                                          !world.bodies[body].settings.is_kinematic));
    }
}

void audit_assembled_link(const Subsystems& world, Index index, const adapter::Inventory& simulated) {
    const LinkRecord& link = world.links.records[index];
    const BodyRecord& body = world.bodies[link.body];
    require_of_links(link.articulation <
                     std::min(world.links.members.size(), simulated.articulations.size()));
    const std::vector<Index>& members = world.links.members[link.articulation];
    const std::vector<adapter::Link>& links = simulated.articulations[link.articulation].links;
    require_of_links(members.size() == links.size() && link.place < links.size() &&
                     members[link.place] == index && links[link.place].body == body.simulated);

    const Index parent = body.outer == none ? none : world.bodies[body.outer].link;
    require_of_links(link.place == 0 ? parent == none
                                     : members[links[link.place].parent] == parent &&
                                           links[link.place].joint == define_link_joint(link.settings));
}

}  // namespace

void audit_links(Audit& audit) {
    const Subsystems& world = audit.world;
    const LiveIds links = live_ids(world.links.records, "articulations");
    audit_link_owners(world, links);
    require_of_links(links.covers(world.links.queued));
    std::vector<bool> listed(world.links.records.end());
    for (const Index index : world.links.queued) listed[index] = true;

    std::size_t assembled = 0;
    for (const Index index : links) {
        const LinkRecord& link = world.links.records[index];
        audit_link_values(link);
        require_of_links(!link.queued || listed[index]);
        if (link.articulation == none) {
            require_of_links(link.queued || world.bodies[link.body].simulated == none);
        } else {
            audit_assembled_link(world, index, audit.simulated);
            ++assembled;
        }
    }
    for (const adapter::Articulation& articulation : audit.simulated.articulations)
        assembled -= articulation.links.size();
    require_of_links(assembled == 0);
}

}  // namespace sabot::detail
