#include "events/listeners.h"

#include <algorithm>

#include "events/event_routes.h"
#include "reflection/validation.h"

namespace sabot {

using namespace detail;

Handlers& Listeners::of_object(Index object) {
    if (object >= by_object_.size()) by_object_.resize(object + std::size_t{1});
    return by_object_[object];
}

EventFlags Listeners::kinds_of(Index object) const {
    EventFlags kinds = EventFlags::None;
    if (object >= by_object_.size()) return kinds;
    for (const std::shared_ptr<Handler>& handler : by_object_[object]) kinds |= handler->kind;
    return kinds;
}

Listener Listeners::append(auto& list, Handler handler) {
    if (!std::visit([](const auto& function) { return function != nullptr; }, handler.function)) {
        reject({"Listener", "handler"}, "a function", "an empty one");
    }
    Listener listener;
    listener.handler_ = list.emplace_back(std::make_shared<Handler>(std::move(handler)));
    return listener;
}

Listener Listeners::add(Handlers& list, Handler handler) { return append(list, std::move(handler)); }

Listener Listeners::add(Hooks& hooks, Handler handler) {
    handler.hooks = &hooks;
    Listener listener = append(hooks, std::move(handler));
    hooks.back()->place = std::prev(hooks.end());
    return listener;
}

void Listeners::remove(const std::shared_ptr<Handler>& handler) {
    handler->state = nullptr;
    if (handler->object != none) {
        std::erase(by_object_[handler->object], handler);
    } else {
        handler->hooks->erase(handler->place);
    }
}

void Listeners::remove_all_of(Id object, Handlers& removed) {
    if (index_in(object) >= by_object_.size() || by_object_[index_in(object)].empty()) return;
    Handlers& handlers = by_object_[index_in(object)];
    if (is_watched(object)) {
        // An object that was restored before has an entry already.
        const auto entry = std::ranges::find(set_aside_, object, &SetAside::object);
        if (entry == set_aside_.end()) {
            set_aside_.push_back({object, handlers});
        } else {
            for (auto& old : std::exchange(entry->handlers, handlers)) removed.push_back(std::move(old));
        }
    }
    for (std::shared_ptr<Handler>& handler : handlers) {
        handler->state = nullptr;
        removed.push_back(std::move(handler));
    }
    handlers.clear();
}

bool Listeners::is_watched(Id object) const {
    return std::ranges::any_of(watched_, [&](const auto& watched) {
        const auto objects = watched.lock();
        return objects && objects->holds(object);
    });
}

void Listeners::watch(std::weak_ptr<const Slots<ObjectRecord>> objects) {
    if (watched_.size() == watched_.capacity())
        std::erase_if(watched_, [](const auto& watched) { return watched.expired(); });
    watched_.push_back(std::move(objects));
}

void Listeners::drop_unwatched() {
    const auto dropped = std::partition(set_aside_.begin(), set_aside_.end(),
                                        [&](const SetAside& entry) { return is_watched(entry.object); });
    const std::vector<SetAside> freed_last(std::make_move_iterator(dropped),
                                           std::make_move_iterator(set_aside_.end()));
    set_aside_.erase(dropped, set_aside_.end());
}

void Listeners::reinstate(WorldState& state) {
    for (const auto& [object, handlers] : set_aside_) {
        if (!state.hierarchy.objects.holds(object)) continue;
        for (const std::shared_ptr<Handler>& handler : handlers) {
            if (handler->dismissed || handler->state != nullptr) continue;
            handler->state = &state;
            of_object(index_in(object)).push_back(handler);
        }
    }
}

bool Listener::active() const {
    const std::shared_ptr<Handler> handler = handler_.lock();
    return handler && handler->state != nullptr && !handler->state->abandoned();
}

void Listener::remove() const {
    const std::shared_ptr<Handler> handler = handler_.lock();
    if (handler) handler->dismissed = true;
    if (!active()) return;
    WorldState& state = *handler->state;
    state.events.listeners.remove(handler);
    if (handler->object != none) refresh_reports_of_object(state, handler->object);
}

namespace {

template <class Function>
Listener listen(const GameObject& handle, EventFlags kind, Function function) {
    const auto [state, object] = Access::resolve(handle);
    Listener listener =
        Listeners::add(state.events.listeners.of_object(object), {std::move(function), kind, object, &state});
    refresh_reports_of_object(state, object);
    return listener;
}

}  // namespace

Listener GameObject::on_collision_enter(CollisionHandler handler) const {
    return listen(*this, EventFlags::CollisionEnter, std::move(handler));
}

Listener GameObject::on_collision_stay(CollisionHandler handler) const {
    return listen(*this, EventFlags::CollisionStay, std::move(handler));
}

Listener GameObject::on_collision_exit(CollisionHandler handler) const {
    return listen(*this, EventFlags::CollisionExit, std::move(handler));
}

Listener GameObject::on_trigger_enter(TriggerHandler handler) const {
    return listen(*this, EventFlags::TriggerEnter, std::move(handler));
}

Listener GameObject::on_trigger_stay(TriggerHandler handler) const {
    return listen(*this, EventFlags::TriggerStay, std::move(handler));
}

Listener GameObject::on_trigger_exit(TriggerHandler handler) const {
    return listen(*this, EventFlags::TriggerExit, std::move(handler));
}

}  // namespace sabot
