// Every row of the tables of members, callable with drawn arguments.
#pragma once

#include <functional>

#include "tables/dice.h"
#include "tables/notes.h"

namespace sabot::exerciser {

enum class Effect : std::uint8_t {
    /// Like a property, it may be read at any time.
    None,
    /// Like a query, it may send waiting edits to the simulation.
    SendsEdits,
    Edits,
};

template <class Owner>
struct Member {
    const char* name;
    Effect effect;
    std::function<void(Owner& owner, Dice& dice, Notes& notes)> call;
};

const std::vector<Member<World>>& members_of(const World&);
const std::vector<Member<const GameObject>>& members_of(const GameObject&);
const std::vector<Member<const Component>>& members_of(const Component& component);

}  // namespace sabot::exerciser
