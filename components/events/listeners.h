#pragma once

#include <algorithm>
#include <exception>
#include <functional>
#include <list>
#include <memory>
#include <variant>
#include <vector>

#include "sabot/game_object.h"
#include "sabot/update_helper.h"
#include "state/slots.h"

// The caller's functions. They are not part of a world's state, and never affect a step unless they edit it.

namespace sabot::detail {

struct ObjectRecord;
struct WorldState;

using Handlers = std::vector<std::shared_ptr<Handler>>;
/// A world may have one for each of its objects, so any of them can be removed without a search.
using Hooks = std::list<std::shared_ptr<Handler>>;

struct Handler {
    std::variant<CollisionHandler, TriggerHandler, ControllerHitHandler, UpdateHelper::Hook> function;
    /// None for a hook, a ControllerHitHandler, and a JointBreakHandler, which has a hook's type.
    EventFlags kind = EventFlags::None;
    Index object = none;
    /// Null once removed.
    WorldState* state = nullptr;
    /// Removed by the caller, and so never to come back with its object.
    bool dismissed = false;
    /// Where a hook is.
    Hooks* hooks = nullptr;
    Hooks::iterator place{};
};

/// Freeing a function runs the caller's code, which may use the world. So whatever takes handlers out of here
/// holds on to them until the world is whole again.
class Listeners {
public:
    Hooks before_step;
    Hooks after_step;
    /// For those who only watch: after every step, of any length, and after its hooks.
    Hooks stepped;

    /// Makes room for the object's.
    Handlers& of_object(Index object);
    /// The kinds that the object has handlers for.
    EventFlags kinds_of(Index object) const;
    template <class Function>
    bool has(Index object) const {
        const auto matches = [](const auto& handler) {
            return std::holds_alternative<Function>(handler->function);
        };
        return object < by_object_.size() && std::ranges::any_of(by_object_[object], matches);
    }

    static Listener add(Handlers& list, Handler handler);
    static Listener add(Hooks& hooks, Handler handler);
    void remove(const std::shared_ptr<Handler>& handler);
    /// While a watched snapshot has the object, its handlers are set aside for when it is restored.
    void remove_all_of(Id object, Handlers& removed);

    /// Takes the objects of a new snapshot.
    void watch(std::weak_ptr<const Slots<ObjectRecord>> objects);
    /// Frees what was set aside for snapshots that are gone.
    void drop_unwatched();
    /// After a restore: gives the objects that are back their handlers.
    void reinstate(WorldState& state);

    /// Visits those that are in the list now and are still there at their turn. Keeps the first exception.
    template <class Visit>
    void call_each(const auto& list, Visit visit) {
        running_.assign(list.begin(), list.end());
        for (const std::shared_ptr<Handler>& handler : running_) {
            try {
                if (handler->state != nullptr) visit(*handler);
            } catch (...) {
                if (!failure_) failure_ = std::current_exception();
            }
        }
        running_.clear();
    }
    bool has_failed() const { return failure_ != nullptr; }
    std::exception_ptr take_failure() { return std::exchange(failure_, nullptr); }

private:
    struct SetAside {
        Id object = 0;
        Handlers handlers;
    };

    static Listener append(auto& list, Handler handler);
    bool is_watched(Id object) const;

    std::vector<std::weak_ptr<const Slots<ObjectRecord>>> watched_;
    std::vector<SetAside> set_aside_;
    std::vector<Handlers> by_object_;
    Handlers running_;
    std::exception_ptr failure_;
};

}  // namespace sabot::detail
