#include "module.h"
#include "sabot/snapshot.h"

namespace sabot::python {

namespace {

using HeldBuffer = Held<RollbackBuffer>;

py::object snapshot_helper(const char* name) { return py::module_::import("sabot._snapshots").attr(name); }

template <class T>
T& instance_argument(const Call& call, std::size_t index, const char* expected) {
    if (T* held = held_by<T>(call.arguments[index])) return *held;
    throw_wrong_type(call.parameters[index].label, expected, call.arguments[index]);
}

/// Replaces the refusal that every class starts with.
void define_pickling(py::handle type, py::object (*reduce)(py::handle self)) {
    type.attr("__reduce__") = py::cpp_function(reduce, py::is_method(type));
}

std::optional<Snapshot> base_argument(const Call& call, std::size_t index) {
    if (call.arguments[index].is_none()) return std::nullopt;
    return instance_argument<Snapshot>(call, index, "a Snapshot");
}

py::object snapshot_bytes(py::handle self, const std::optional<Snapshot>& base = {}) {
    const Snapshot snapshot = storage<Snapshot>(self);
    std::vector<std::byte> bytes;
    without_gil([&] { bytes = base ? snapshot.to_bytes(*base) : snapshot.to_bytes(); });
    return py::bytes(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

py::object snapshot_from_bytes(py::handle, const Call& call) {
    if (PyObject_CheckBuffer(call.arguments[0].ptr()) == 0)
        throw_wrong_type(call.parameters[0].label, "bytes", call.arguments[0]);
    // A copy if the buffer is one that another thread could change.
    const auto data = py::reinterpret_steal<py::bytes>(PyBytes_FromObject(call.arguments[0].ptr()));
    if (!data) throw py::error_already_set();
    const std::string_view view = data;
    const std::span bytes = std::as_bytes(std::span(view));
    const std::optional<Snapshot> base = base_argument(call, 1);
    std::optional<Snapshot> snapshot;
    without_gil([&] { snapshot = base ? Snapshot::from_bytes(bytes, *base) : Snapshot::from_bytes(bytes); });
    return py::cast(*snapshot);
}

void bind_snapshot(py::module_& module) {
    const py::handle type = make_class<Snapshot>(
        module, "Snapshot", "A world at one moment. It is immutable, and can be pickled.", py::is_final());
    refuse(type, "__init__", "is not made directly; use World.snapshot or Snapshot.from_bytes");
    Binder<Snapshot>(type)
        .read_only("step_count", &Snapshot::step_count, "The steps that the world had taken.")
        .read_only("time", &Snapshot::time, "The seconds that the world had simulated.")
        .read_only("is_exact", &Snapshot::is_exact,
                   "Whether a world continues from it bit for bit. False if its bytes came from another "
                   "release, so that only their durable part could be read.")
        .method("state_hash", &Snapshot::state_hash, {}, "What the world's state_hash was.");
    define(type, "to_bytes", {{{"base", py::none(), "Snapshot | None"}}, "bytes"},
           "Versioned and checksummed, for another process, machine or later release. With a base, only what "
           "differs from it, for a peer that has the same release and that snapshot too.",
           [](py::handle self, const Call& call) { return snapshot_bytes(self, base_argument(call, 0)); });
    define(type, "from_bytes",
           {{{"data", {}, "bytes | bytearray | memoryview"}, {"base", py::none(), "Snapshot | None"}},
            "Snapshot"},
           "Refuses foreign, truncated and damaged bytes, and those of another base. As with pickle, take "
           "them only from a source you "
           "trust.",
           snapshot_from_bytes, /*is_static=*/true);
    define_pickling(type, [](py::handle self) -> py::object {
        return py::make_tuple(snapshot_helper("snapshot_from"), py::make_tuple(snapshot_bytes(self)));
    });
    define_repr(type, [](py::handle self) {
        return " step_count=" + std::to_string(storage<Snapshot>(self).step_count());
    });
}

py::object diff_worlds(py::handle self, const Call& call) {
    const auto found = unwrap<World>(self).diff(instance_argument<SharedWorld>(call, 0, "a World").get());
    if (!found) return py::none();
    return snapshot_helper("Difference")(to_python(found->object), to_python(found->component),
                                         to_python(found->property), to_python(found->value),
                                         to_python(found->other_value));
}

void bind_world_snapshots(py::handle type) {
    define(type, "snapshot", {{}, "Snapshot"},
           "All that decides the world's future. Meshes are shared, not copied.",
           [](py::handle self, const Call&) { return py::cast(unwrap<World>(self).snapshot()); });
    define(type, "restore", {{{"snapshot", {}, "Snapshot"}}, "None"},
           "Continues bit for bit from there. Handles of then are valid again, and later ones are dead.",
           [](py::handle self, const Call& call) {
               unwrap<World>(self).restore(instance_argument<Snapshot>(call, 0, "a Snapshot"));
               return py::none();
           });
    define(type, "clone", {{}, "World"},
           "An independent world with the same future, and without the handlers.",
           [](py::handle self, const Call&) {
               return py::cast(std::make_shared<SharedWorld>(unwrap<World>(self).clone()));
           });
    define(type, "diff", {{{"other", {}, "World"}}, "Difference | None"},
           "The first object and property in which two worlds differ.", diff_worlds);
    define_pickling(type, [](py::handle self) -> py::object {
        const World& world = unwrap<World>(self);
        return py::make_tuple(snapshot_helper("world_from"),
                              py::make_tuple(world.snapshot(), world.threads()));
    });
}

RollbackBuffer& buffer_of(py::handle self) {
    HeldBuffer& held = storage<HeldBuffer>(self);
    held.owner->get();
    return held.handle;
}

py::object step_without_gil(py::handle self, const std::function<void(RollbackBuffer&)>& work) {
    HeldBuffer& held = storage<HeldBuffer>(self);
    held.owner->run([&](World&) {
        work(held.handle);
        return false;
    });
    return py::none();
}

py::object replay_steps(py::handle self, const Call& call) {
    const int steps = call.get<int>(0);
    const py::handle function = call.arguments[1];
    if (!function.is_none() && PyCallable_Check(function.ptr()) == 0)
        throw_wrong_type(call.parameters[1].label, "a function", function);
    const auto apply_inputs = [function](std::int64_t step) {
        if (!function.is_none()) with_gil([&] { call_from_step(function, py::int_(step)); });
    };
    return step_without_gil(self, [&](RollbackBuffer& buffer) { buffer.replay(steps, apply_inputs); });
}

void bind_rollback_buffer(py::module_& module) {
    auto type = make_class<HeldBuffer>(
        module, "RollbackBuffer", "Keeps a world as it was after each of its last few steps, for netcode.",
        py::is_final());
    define_constructor(type, {{{"world", {}, "World"}, {"capacity", {}, "int"}}, "None"},
                       "Will be able to go back `capacity` steps. Records the world as it is now.",
                       [](const Call& call) {
                           const int capacity = call.get<int>(1);
                           World& world = instance_argument<SharedWorld>(call, 0, "a World").get();
                           return HeldBuffer{Owner(call.arguments[0]), RollbackBuffer(world, capacity)};
                       });
    define_property(type, "capacity", "The most steps that it goes back.", "int",
                    [](py::handle self) { return py::int_(buffer_of(self).capacity()); });
    define_property(type, "depth", "How many steps back the oldest record is.", "int",
                    [](py::handle self) { return py::int_(buffer_of(self).depth()); });
    define(type, "record", {{}, "None"}, "Call after each step, before the next one's inputs.",
           [](py::handle self, const Call&) {
               buffer_of(self).record();
               return py::none();
           });
    define(type, "step", {{}, "None"}, "Steps the world once and records it.",
           [](py::handle self, const Call&) { return step_without_gil(self, &RollbackBuffer::step); });
    define(type, "rewind", {{{"steps", {}, "int"}}, "None"}, "Restores the record from that many steps ago.",
           [](py::handle self, const Call& call) {
               const int steps = call.get<int>(0);
               buffer_of(self).rewind(steps);
               return py::none();
           });
    define(type, "replay",
           {{{"steps", {}, "int"}, {"apply_inputs", py::none(), "Callable[[int], object] | None"}}, "None"},
           "Rewinds, then takes those steps again. Before each, `apply_inputs` gets the world's step count.",
           replay_steps);
    define(type, "at", {{{"step_count", {}, "int"}}, "Snapshot"},
           "The record of the moment when the world had this step count.",
           [](py::handle self, const Call& call) {
               const int step = call.get<int>(0);
               return py::cast(buffer_of(self).at(step));
           });
}

}  // namespace

void bind_snapshots(py::module_& module) {
    bind_snapshot(module);
    bind_world_snapshots(py::type::handle_of<SharedWorld>());
    bind_rollback_buffer(module);
}

}  // namespace sabot::python
