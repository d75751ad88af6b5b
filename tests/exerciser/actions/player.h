#pragma once

#include <set>

#include "actions/script.h"

namespace sabot::exerciser {

/// Plays actions on a world, whose handlers and hooks it provides.
class Player {
public:
    Player(const std::string& backend, bool with_text);
    Player(const Player&) = delete;

    /// Returns all that came of it: results, events and the world's hash.
    Notes play(const Action& action);
    /// Carries on with another world.
    void adopt(World other);

    World world;
    /// The actions that wait for their moment. Whoever restores the world restores these.
    Script waiting;
    /// The numbers of the actions that the world refused, and of those to leave out.
    std::set<int> refused;
    std::set<int> left_out;
    /// Called in each handler and hook.
    std::function<void()> during_step;

private:
    void perform(const Action& action);
    void call_back(Moment moment);
    void add_hooks();
    void add_handlers(const GameObject& object);

    bool with_text_;
    Notes notes_{with_text_};
};

}  // namespace sabot::exerciser
