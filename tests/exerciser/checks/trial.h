#pragma once

#include "actions/player.h"

namespace sabot::exerciser {

/// A script, and what comes of it on one back end if nothing else is done but looking.
class Trial {
public:
    Trial(Script actions, std::string backend_name, bool text);

    const Script script;
    const std::string backend;
    const bool with_text;

    Player new_player() const { return {backend, with_text}; }
    /// Empty unless even that threw, in which case there is nothing to compare with.
    const std::string& fault() const { return fault_; }
    const std::set<int>& refused() const { return refused_; }

    /// Plays the action at that place, and requires the same outcome.
    void play(Player& player, std::size_t place) const;
    /// Requires the world to look as it did after the action at that place.
    void look(World& world, std::size_t place) const;
    /// Plays it all, with `between` after each action, and looks at the end.
    void replay(Player& player, const std::function<void(const Action&, std::size_t place)>& between) const;

private:
    std::vector<Notes> outcomes_;
    std::vector<Notes> views_;
    std::set<int> refused_;
    std::string fault_;
};

}  // namespace sabot::exerciser
