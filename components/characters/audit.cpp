#include "objects/audit.h"
#include "characters/characters.h"

namespace sabot::detail {

void audit_characters(Audit& audit) {
    std::vector<Index> characters;
    for (const Index index : audit.colliders) {
        if (audit.world.colliders[index].type() == ComponentType::CharacterController)
            characters.push_back(index);
    }
    std::vector<Index> listed = audit.world.characters.colliders;
    std::ranges::sort(listed);
    require(listed == characters, "colliders");
}

}  // namespace sabot::detail
