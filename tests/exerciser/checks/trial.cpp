#include "checks/trial.h"

#include "checks/view.h"

namespace sabot::exerciser {

Trial::Trial(Script actions, std::string backend_name, bool text)
    : script(std::move(actions)), backend(std::move(backend_name)), with_text(text) {
    Player player = new_player();
    try {
        for (const Action& action : script) {
            outcomes_.push_back(player.play(action));
            views_.push_back(view_of(player.world, with_text));
        }
    } catch (const std::exception& error) {
        fault_ = error.what();
    }
    refused_ = player.refused;
}

void Trial::play(Player& player, std::size_t place) const {
    const Action& action = script[place];
    outcomes_[place].require_same(player.play(action),
                                  "Action " + std::to_string(action.number) + " went another way");
}

void Trial::look(World& world, std::size_t place) const {
    views_[place].require_same(view_of(world, with_text),
                               "The world differs after action " + std::to_string(script[place].number));
}

void Trial::replay(Player& player, const std::function<void(const Action&, std::size_t)>& between) const {
    for (std::size_t place = 0; place < script.size(); ++place) {
        play(player, place);
        between(script[place], place);
    }
    if (!script.empty()) look(player.world, script.size() - 1);
}

}  // namespace sabot::exerciser
