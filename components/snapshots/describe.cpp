#include "snapshots/durable.h"

#include "colliders/saving.h"
#include "events/saving.h"
#include "snapshots/property_cells.h"
#include "state/world_access.h"
#include "world/records.h"

namespace sabot::detail {
namespace {

class Describer {
public:
    explicit Describer(const World& world) : world_(world), state_(WorldAccess::state(world)) {}

    Description run() {
        add_world();
        add_layers();
        state_.hierarchy.walk(none, [&](Index object) {
            add_object(object);
            return true;
        });
        add_components(state_.bodies, [&](Index body) {
            if (!is_link(state_, body)) add_component(Access::rigidbody(state_, body));
        });
        add_components(state_.colliders,
                       [&](Index index) { add_component(Access::collider(state_, index)); });
        add_components(state_.attachments,
                       [&](Index index) { add_component(Access::attachment(state_, index)); });
        save_colliders(state_, description_);
        save_events(state_, description_);
        return std::move(description_);
    }

private:
    struct ClassTable {
        core::Table* table = nullptr;
        std::vector<const reflection::Property<Component>*> properties;
    };

    void add_world() {
        core::Table& table = description_.table("World").add_row();
        for (const auto* property : plainly_stored_world_properties())
            properties_.put(table, property->name, property->get(world_));
        table.put("time", state_.clock.time);
        table.put("step_count", state_.clock.step_count);
        table.put("unspent_time", state_.clock.unspent_time);
        table.put("frame_length", state_.clock.frame_length);
        table.put("shows_interpolated_poses", state_.bodies.show_interpolated_poses);
        table.put("last_generation", state_.hierarchy.last_generation);
        table.put("free_objects", state_.hierarchy.objects.free_places());
        table.put("free_bodies", state_.bodies.free_places());
        table.put("free_colliders", state_.colliders.free_places());
        table.put("free_attachments", state_.attachments.free_places());
    }

    void add_layers() {
        core::Table& table = description_.table("Layer");
        for (int layer = 0; layer < World::layer_count; ++layer) {
            table.add_row().put("name", world_.layer_name(layer));
            table.put("ignored_layers", state_.backend->settings().ignored_layers[layer]);
        }
    }

    void add_object(Index index) {
        state_.hierarchy.catch_up();
        const ObjectRecord& record = state_.hierarchy[index];
        const GameObject object = Access::game_object(state_, index);
        core::Table& table = description_.table("GameObject").add_row();
        table.put("id", object.id());
        if (record.parent != none) table.put("parent", state_.hierarchy.objects.id(record.parent));
        table.put("local_pose", record.local);
        table.put("local_scale", record.local_scale);
        table.put("edits", record.edits);
        for (const auto& property : reflection::game_object_properties())
            properties_.put(table, property.name, property.get(object));
    }

    static void add_components(const auto& slots, const auto& add) {
        for (Index index = 0; index < slots.end(); ++index) {
            if (slots.generation(index) != 0) add(index);
        }
    }

    void add_component(const Component& component) {
        ClassTable& of_class = classes_[static_cast<std::size_t>(component.type())];
        if (of_class.table == nullptr) {
            of_class = {&description_.table(reflection::type_name(component.type())),
                        plainly_stored_properties(component.type())};
        }
        const Saving& saving = saving_of(component.type());
        core::Table& table = of_class.table->add_row();
        table.put("id", component.id());
        table.put("object", component.game_object().id());
        for (const auto* property : of_class.properties) {
            if (saving.is_derived == nullptr || !saving.is_derived(component, property->name))
                properties_.put(table, property->name, property->get(component));
        }
        if (saving.save != nullptr) saving.save(component, table);
    }

    const World& world_;
    const WorldState& state_;
    Description description_;
    PropertyWriter properties_{description_};
    std::vector<ClassTable> classes_ = std::vector<ClassTable>(reflection::component_type_count());
};

}  // namespace

Description describe(const World& world) { return Describer(world).run(); }

}  // namespace sabot::detail
