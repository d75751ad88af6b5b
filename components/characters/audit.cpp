#include "objects/audit.h"
#include "characters/characters.h"

namespace sabot::detail {

void audit_characters(Audit& audit) {
    std::vector<Index> characters;
    for (const Index index : audit.colliders) {
        if (audit.world.colliders[index].type() == ComponentType::CharacterController)
            characters.push_back(index);
    }
    require(std::ranges::equal(audit.world.characters.records, characters, {}, &CharacterRecord::collider),
            "colliders");
}

}  // namespace sabot::detail
