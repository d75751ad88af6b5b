#include <chrono>

#include "binder/callback.h"
#include "module.h"

namespace sabot::python {
namespace {

/// Long enough that waiting for the GIL costs little, short enough that Ctrl-C feels immediate.
constexpr std::chrono::milliseconds time_between_signal_checks{50};

py::object step(py::handle self, const Call& call) {
    int left = call.get<int>(0);
    if (left <= 0) {
        unwrap<World>(self).step(left);
        return py::none();
    }
    storage<World>(self).run([&left](World& world) {
        const auto until = std::chrono::steady_clock::now() + time_between_signal_checks;
        do {
            world.step();
        } while (--left > 0 && std::chrono::steady_clock::now() < until);
        return left > 0;
    });
    return py::none();
}

py::object simulate(py::handle self, const Call& call) {
    const auto seconds = call.get<float>(0);
    storage<World>(self).run([&](World& world) {
        world.simulate(seconds);
        return false;
    });
    return py::none();
}

/// Real time is used if there are no seconds.
py::object run_frame(const Owner& owner, std::optional<double> seconds) {
    int steps = 0;
    owner->run([&](World& world) {
        steps = seconds ? world.advance(*seconds) : world.update_helper().update();
        return false;
    });
    return py::int_(steps);
}

template <class T>
void define_advance(py::handle type) {
    define(
        type, "advance", {{{"seconds", {}, "float"}}, "int"},
        "One frame of Unity's loop, at most `maximum_delta_time` long. Returns how many steps fitted.",
        [](py::handle self, const Call& call) { return run_frame(owner_of<T>(self), call.get<double>(0)); });
}

void define_hook(py::handle type, const char* name, Listener (UpdateHelper::*add)(UpdateHelper::Hook) const,
                 const char* doc) {
    define(type, name, handler_signature("hook", "float"), doc, [add](py::handle self, const Call& call) {
        const Owner owner = owner_of<UpdateHelper>(self);
        UpdateHelper::Hook hook = Callback::handler<float>(owner, call);
        return convert_result((unwrap<UpdateHelper>(self).*add)(std::move(hook)), owner);
    });
}

void bind_update_helper(py::module_& module) {
    const py::handle type = make_class<Held<UpdateHelper>>(
        module, "UpdateHelper", "A world's frame loop, and its hooks around each fixed step.",
        py::is_final());
    refuse(type, "__init__", "is not made directly; use World.update_helper");
    define_advance<UpdateHelper>(type);
    define(
        type, "update", {{}, "int"}, "Advances by the real time since the last call of this.",
        [](py::handle self, const Call&) { return run_frame(owner_of<UpdateHelper>(self), std::nullopt); });
    define_hook(type, "on_before_step", &UpdateHelper::on_before_step,
                "Unity's FixedUpdate: calls `hook` with the step's length before each fixed step.");
    define_hook(type, "on_after_step", &UpdateHelper::on_after_step,
                "Calls `hook` with the step's length after each fixed step and its events.");
    Binder<UpdateHelper>(type)
        .read_only("delta_time", &UpdateHelper::delta_time,
                   "The clamped and scaled length of the last frame.")
        .read_only("step_fraction", &UpdateHelper::step_fraction,
                   "How far the clock is into the next fixed step, from 0 to 1.");
}

/// The module holds the Python object of the current world.
void bind_current(py::handle module, py::handle type) {
    constexpr const char* slot = "_current_world";
    module.attr(slot) = py::none();
    const auto install = [module](py::handle world) {
        unwrap<World>(world).make_current();
        module.attr(slot) = world;
    };
    define(
        type, "current", {{}, "World"},
        "The one shared world. Unless one was installed, the first call makes it.",
        [=](py::handle, const Call&) -> py::object {
            if (module.attr(slot).is_none()) install(py::cast(std::make_shared<SharedWorld>(World())));
            return module.attr(slot);
        },
        /*is_static=*/true);
    define(type, "make_current", {{}, "None"},
           "Makes this the current world. It is an error if another one is.",
           [=](py::handle self, const Call&) {
               install(self);
               return py::none();
           });
    define(
        type, "clear_current", {{}, "None"}, "Leaves no world current.",
        [=](py::handle, const Call&) {
            World::clear_current();
            module.attr(slot) = py::none();
            return py::none();
        },
        /*is_static=*/true);
}

}  // namespace

void bind_frame_loop(py::module_& module) {
    bind_update_helper(module);
    const py::handle type = py::type::handle_of<SharedWorld>();
    define(type, "step", {{{"count", py::int_(1), "int"}}, "None"},
           "Takes whole steps of `fixed_delta_time`, without the GIL. Ctrl-C stops it between steps.", step);
    define(type, "simulate", {{{"seconds", {}, "float"}}, "None"},
           "Takes one step of any length, with its events but without hooks.", simulate);
    define_advance<World>(type);
    define_property(type, "update_helper", "The frame loop and its hooks.", "UpdateHelper",
                    Binder<World>::getter(&World::update_helper));
    bind_current(module, type);
}

}  // namespace sabot::python
