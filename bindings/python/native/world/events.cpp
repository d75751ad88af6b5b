#include <cstddef>

#include "binder/callback.h"
#include "module.h"
#include "objects/results.h"

namespace sabot::python {
namespace {

py::object contact_to_python(const ContactPoint& contact, const Owner& owner) {
    return py::module_::import("sabot._events")
        .attr("ContactPoint")(to_python(contact.point), to_python(contact.normal), to_python(contact.impulse),
                              to_python(contact.separation), wrap(contact.this_collider, owner),
                              wrap(contact.other_collider, owner));
}

template <class Member>
void define_field(py::handle type, const char* name, Member Collision::* member, const char* doc) {
    define_property(type, name, doc, result_annotation<Member>(), Binder<Collision>::getter(member));
}

void bind_collision(py::module_& module) {
    const py::handle type = make_class<Held<Collision>>(
        module, "Collision", "What a collision handler is told. It never changes, so it can be kept.",
        py::is_final());
    refuse(type, "__init__", "is not made directly; a collision handler is given one");
    define_field(type, "collider", &Collision::collider, "The other collider.");
    define_field(type, "rigidbody", &Collision::rigidbody, "The other collider's body.");
    define_field(type, "game_object", &Collision::game_object,
                 "The other body's object, or else the other collider's.");
    define_field(type, "this_collider", &Collision::this_collider, "The receiver's collider.");
    define_field(type, "this_rigidbody", &Collision::this_rigidbody, "The receiver's body.");
    define_field(type, "articulation_body", &Collision::articulation_body, "The other collider's link.");
    define_field(type, "this_articulation_body", &Collision::this_articulation_body, "The receiver's link.");
    define_field(type, "this_game_object", &Collision::this_game_object, "The receiver.");
    define_field(type, "impulse", &Collision::impulse,
                 "What the step applied along the normals, in N s. Both sides get the same vector.");
    define_field(type, "relative_velocity", &Collision::relative_velocity,
                 "The other side's velocity minus the receiver's, before the step.");
    Binder<Collision>(type)
        .read_only("transform", &Collision::transform, "The Transform of `game_object`.")
        .read_only("this_transform", &Collision::this_transform, "The receiver's Transform.");
    define_property(type, "contact_count", "How many contact points there are. An Exit has none.", "int",
                    [](py::handle self) { return py::int_(unwrap<Collision>(self).contacts.size()); });
    define_property(type, "contacts", "A new list of the contact points.", "list[ContactPoint]",
                    [](py::handle self) {
                        py::list contacts;
                        for (const ContactPoint& contact : unwrap<Collision>(self).contacts)
                            contacts.append(contact_to_python(contact, owner_of<Collision>(self)));
                        return contacts;
                    });
    define(type, "get_contact", {{{"index", {}, "int"}}, "ContactPoint"}, "One of the contact points.",
           [](py::handle self, const Call& call) {
               const int index = call.get<int>(0);
               return contact_to_python(unwrap<Collision>(self).get_contact(index),
                                        owner_of<Collision>(self));
           });
    define_repr(type, [](py::handle self) {
        const Collision& collision = unwrap<Collision>(self);
        return " with " + in_quotes(collision.game_object.path()) +
               " contacts=" + std::to_string(collision.contacts.size());
    });
}

void bind_listener(py::module_& module) {
    const py::handle type = make_class<Held<Listener>>(
        module, "Listener",
        "Refers to a handler that was added. The handler stays whether or not this is kept.", py::is_final());
    refuse(type, "__init__", "is not made directly; adding a handler returns one");
    Binder<Listener>(type)
        .read_only("active", &Listener::active, "False once the handler is removed or its object destroyed.")
        .method("remove", &Listener::remove, {}, "Takes effect at once, even from within a handler.");
}

template <class Argument>
void define_event(const char* name, Listener (GameObject::*add)(std::function<void(Argument)>) const,
                  const char* doc) {
    const char* argument = python_name<std::remove_cvref_t<Argument>>;
    define(py::type::handle_of<Held<GameObject>>(), name, handler_signature("handler", argument), doc,
           [add](py::handle self, const Call& call) {
               const Owner owner = owner_of<GameObject>(self);
               auto handler = Callback::handler<Argument>(owner, call);
               return convert_result((unwrap<GameObject>(self).*add)(std::move(handler)), owner);
           });
}

template <class T>
py::bytes bytes_of(std::span<const T> items) {
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

void bind_event_arrays(py::handle type) {
    // The layouts that sabot._events reads.
    static_assert(sizeof(PairEvent) == 72 && offsetof(PairEvent, kind) == 64 && sizeof(EventContact) == 40 &&
                  sizeof(JointBreak) == 24);
    define(type, "events", {{}, "StepEvents"},
           "The last step's events that `reported_events` asks for, as NumPy arrays.",
           [](py::handle self, const Call&) {
               const StepEvents events = unwrap<World>(self).events();
               const py::tuple arrays = py::make_tuple(bytes_of(events.pairs), bytes_of(events.contacts),
                                                       bytes_of(events.joint_breaks));
               return py::module_::import("sabot._events").attr("read_events")(*arrays);
           });
    define(type, "find_collider", {{{"id", {}, "SupportsIndex"}}, "Collider | None"},
           "The collider with this id, unless it was destroyed.", [](py::handle self, const Call& call) {
               if (!PyIndex_Check(call.arguments[0].ptr()))
                   throw_wrong_type(call.parameters[0].label, "a whole number", call.arguments[0]);
               const std::uint64_t id = PyLong_AsUnsignedLongLongMask(call.arguments[0].ptr());
               if (PyErr_Occurred()) throw py::error_already_set();
               return convert_result(unwrap<World>(self).find_collider(id), owner_of<World>(self));
           });
}

void bind_contact_modification(py::handle type) {
    // The layout that sabot._events reads and writes.
    static_assert(sizeof(ModifiableContact) == 72);
    define(type, "modifiable_contacts",
           {{{"colliders", {}, "Iterable[Collider]"}, {"seconds", py::none(), "float | None"}},
            "NDArray[np.void]"},
           "Where these colliders touch others, or may come to in the next step, as an array to change and "
           "give to `modify_contacts`.",
           [](py::handle self, const Call& call) {
               const std::string& label = call.parameters[0].label;
               if (!py::isinstance<py::iterable>(call.arguments[0]))
                   throw_wrong_type(label, "a list of colliders", call.arguments[0]);
               std::vector<Collider> colliders;
               for (const py::handle item : call.arguments[0])
                   colliders.push_back(convert<Collider>(item, label));
               const auto seconds = call.get<std::optional<float>>(1);
               const std::vector contacts = unwrap<World>(self).modifiable_contacts(colliders, seconds);
               return py::module_::import("sabot._events")
                   .attr("read_modifiable_contacts")(bytes_of(std::span(contacts)));
           });
    define(type, "modify_contacts", {{{"contacts", {}, "NDArray[np.void]"}}, "None"},
           "Takes back the whole array of `modifiable_contacts`. The changes hold for the next step.",
           [](py::handle self, const Call& call) {
               const py::bytes bytes =
                   py::module_::import("sabot._events").attr("pack_modifiable_contacts")(call.arguments[0]);
               const std::string_view packed = bytes;
               std::vector<ModifiableContact> contacts(packed.size() / sizeof(ModifiableContact));
               std::ranges::copy(std::as_bytes(std::span(packed)),
                                 std::as_writable_bytes(std::span(contacts)).begin());
               unwrap<World>(self).modify_contacts(contacts);
               return py::none();
           });
}

}  // namespace

void bind_events(py::module_& module) {
    bind_collision(module);
    bind_listener(module);
    define_event("on_collision_enter", &GameObject::on_collision_enter,
                 "Calls `handler` when a collider of this object's body, or a static one on it, begins to "
                 "touch another.");
    define_event("on_collision_stay", &GameObject::on_collision_stay,
                 "Calls `handler` in each later step of a contact, until the body sleeps.");
    define_event("on_collision_exit", &GameObject::on_collision_exit, "Calls `handler` when a contact ends.");
    define_event("on_trigger_enter", &GameObject::on_trigger_enter,
                 "Calls `handler` with the other collider when an overlap with a trigger begins.");
    define_event("on_trigger_stay", &GameObject::on_trigger_stay,
                 "Calls `handler` in each later step of an overlap, asleep or not.");
    define_event("on_trigger_exit", &GameObject::on_trigger_exit, "Calls `handler` when an overlap ends.");
    define_event("on_controller_collider_hit", &GameObject::on_controller_collider_hit,
                 "Calls `handler` from each move of this object's CharacterController, for each surface that "
                 "it hit.");
    define_event("on_joint_break", &GameObject::on_joint_break,
                 "Calls `handler` with the force in newtons when a joint of this object breaks, before it is "
                 "destroyed.");
    bind_event_arrays(py::type::handle_of<SharedWorld>());
    bind_contact_modification(py::type::handle_of<SharedWorld>());
}

}  // namespace sabot::python
