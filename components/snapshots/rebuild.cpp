#include "snapshots/durable.h"

#include "colliders/saving.h"
#include "events/saving.h"
#include "reflection/validation.h"
#include "snapshots/property_cells.h"
#include "state/upcalls.h"
#include "state/world_access.h"
#include "world/records.h"

namespace sabot::detail {
namespace {

/// Has the empty `slots` give out the wanted places in turn, and then the free ones as they would have.
/// `none` takes any that is left.
template <class T>
void lay_out(Slots<T>& slots, std::vector<Index> wanted, std::vector<Index> places, const char* part) {
    places.insert(places.end(), wanted.rbegin(), wanted.rend());
    std::vector<bool> taken(places.size());
    for (const Index place : places) {
        if (place == none) continue;
        core::require(place < taken.size() && !taken[place], part);
        taken[place] = true;
    }
    Index next = 0;
    for (Index& place : places) {
        if (place != none) continue;
        while (taken[next]) ++next;
        place = next++;
    }
    slots.start_with_free_places(places);
}

std::string stored_backend(const Description& description) {
    const std::vector<core::Row> worlds = description.rows("World");
    return worlds.empty() ? "" : worlds[0].find<std::string>("backend").value_or("");
}

class Rebuilder {
public:
    Rebuilder(const Description& description, const WorldOptions& options)
        : description_(description),
          keeps_backend_(options.backend.empty()),
          world_({.threads = options.threads,
                  .broadphase = options.broadphase,
                  .simd_target = options.simd_target,
                  .backend = keeps_backend_ ? stored_backend(description) : options.backend}) {}

    World run() {
        const std::vector<core::Row> worlds = description_.rows("World");
        core::require(worlds.size() == 1, "settings");
        read_world(worlds[0]);
        read_layers();
        list_components();
        lay_out_ids(worlds[0]);

        for (const core::Row& row : objects_) add_object(row);
        for (Entry& entry : components_) add_component(entry);
        put_components_in_order_of_age();
        for (const Entry& entry : components_) {
            if (const auto load = saving_of(entry.type).load) load(entry.added, entry.row);
        }
        // Assembling links moves Transforms.
        place_transforms();
        send_component_edits(state_);
        place_transforms();
        resume();

        state_.bodies.show_interpolated_poses = worlds[0].flag("shows_interpolated_poses");
        state_.hierarchy.last_generation = worlds[0].get<std::uint32_t>("last_generation");
        return std::move(world_);
    }

private:
    struct Entry {
        core::Row row;
        ComponentType type;
        Id id;
        /// Its place among the simulation's bodies, if it has one.
        std::optional<Index> order;
        Component added{};
    };

    void read_world(const core::Row& row) {
        for (const auto* property : plainly_stored_world_properties()) {
            const std::string_view name = property->name;
            if (name == "backend" || (name == "solver" && !keeps_backend_)) continue;
            if (const auto value = properties_.find(row, *property)) property->set(world_, *value);
        }
        const auto seconds = [&](const char* name) {
            return checked({"World", name, at_least(0)}, row.get<double>(name));
        };
        state_.clock.time = seconds("time");
        state_.clock.unspent_time = row.get<double>("unspent_time");
        state_.clock.frame_length = seconds("frame_length");
        state_.clock.step_count = row.get<std::int64_t>("step_count");
        if (state_.clock.step_count < 0 || state_.clock.step_count >= std::int64_t{1} << 62)
            row.refuse("step_count");
    }

    void read_layers() {
        const std::vector<core::Row> layers = description_.rows("Layer");
        core::require(layers.size() == World::layer_count, "layers");
        for (int layer = 0; layer < World::layer_count; ++layer) {
            world_.set_layer_name(layer, layers[layer].get<std::string>("name"));
            const auto ignored = LayerMask::from_bits(layers[layer].get<std::uint32_t>("ignored_layers"));
            for (int other = 0; other < World::layer_count; ++other) {
                if (other >= layer) world_.ignore_layer_collision(layer, other, ignored.contains(other));
                core::require(world_.get_ignore_layer_collision(layer, other) == ignored.contains(other),
                              "layers");
            }
        }
    }

    /// Bodies come first, in the order that they had in the simulation, which the world's hash follows. Then
    /// each finds the ones that it depends on. Otherwise the oldest is first.
    void list_components() {
        for (const core::Table& table : description_.tables) {
            const std::optional<ComponentType> type = reflection::find_component_type(table.name());
            if (!type) {
                if (table.size() == 0 || !table[0].find<Id>("object")) continue;
                throw InvalidValueError("The snapshot has a component of the class '" + table.name() +
                                        "', which this Sabot lacks. Use a newer Sabot.");
            }
            for (std::size_t place = 0; place < table.size(); ++place) {
                const core::Row row = table[place];
                components_.push_back({row, *type, row.get<Id>("id"), row.find<Index>("order")});
            }
        }
        std::ranges::sort(components_, {}, [](const Entry& entry) {
            return std::tuple(entry.order.value_or(none), stage_of(entry.type), entry.id);
        });
    }

    void lay_out_ids(const core::Row& world) {
        std::vector<Index> objects;
        std::vector<Index> bodies;
        std::vector<Index> colliders;
        std::vector<Index> attachments;
        std::vector<std::uint32_t> generations;
        const auto note = [&](std::vector<Index>& places, Id id) {
            places.push_back(index_in(id));
            generations.push_back(generation_in(id));
        };
        for (const core::Row& row : objects_) note(objects, row.get<Id>("id"));
        for (const Entry& entry : components_) {
            if (entry.type == ComponentType::ArticulationBody) bodies.push_back(none);
            note(Rigidbody::includes(entry.type)  ? bodies
                 : Collider::includes(entry.type) ? colliders
                                                  : attachments,
                 entry.id);
        }
        std::ranges::sort(generations);
        core::require(std::ranges::adjacent_find(generations) == generations.end(), "ids");

        const auto free = [&](const char* column) { return world.get<std::vector<Index>>(column); };
        lay_out(state_.hierarchy.objects, std::move(objects), free("free_objects"), "ids of objects");
        lay_out(state_.bodies, std::move(bodies), free("free_bodies"), "ids of bodies");
        lay_out(state_.colliders, std::move(colliders), free("free_colliders"), "ids of colliders");
        lay_out(state_.attachments, std::move(attachments), free("free_attachments"), "ids of components");
    }

    GameObject object_in(const core::Row& row, const char* column) const {
        const Id id = row.get<Id>(column);
        if (!state_.hierarchy.objects.holds(id)) row.refuse(column);
        return Access::game_object(state_, index_in(id));
    }

    void add_object(const core::Row& row) {
        const Id id = row.get<Id>("id");
        ObjectOptions options{.scale = row.get<Vector3>("local_scale")};
        if (row.find<Id>("parent")) options.parent = object_in(row, "parent").transform();
        state_.hierarchy.last_generation = generation_in(id) - 1;
        GameObject object = world_.create_object({}, options);
        if (object.id() != id) row.refuse("id");

        // A body may fall farther than a setter reaches.
        local_poses_.emplace_back(index_in(id),
                                  row.get<core::Pose>("local_pose", core::farthest_stored_position));
        state_.hierarchy[index_in(id)].local = local_poses_.back().second;
        for (const auto& property : reflection::game_object_properties()) {
            if (const auto value = properties_.find(row, property)) property.set(object, *value);
        }
    }

    void add_component(Entry& entry) {
        auto& stored = stored_properties_[static_cast<std::size_t>(entry.type)];
        if (!stored) stored = plainly_stored_properties(entry.type);
        values_.clear();
        for (const auto* property : *stored) {
            if (auto value = properties_.find(entry.row, *property))
                values_.push_back({property->name, *std::move(value)});
        }
        // A link's body takes the generation before its own.
        const bool is_link = entry.type == ComponentType::ArticulationBody;
        state_.hierarchy.last_generation = generation_in(entry.id) - (is_link ? 2 : 1);
        entry.added = reflection::add_component(object_in(entry.row, "object"), entry.type, values_);
        if (entry.added.id() != entry.id) entry.row.refuse("id");
        // A character gets its body only when edits are sent.
        if (entry.order && Collider::includes(entry.type)) send_component_edits(state_);
    }

    void put_components_in_order_of_age() {
        std::vector<Id> ids;
        for (const Entry& entry : components_) ids.push_back(entry.id);
        std::ranges::sort(ids);
        const auto move_to_end = [&](auto& slots, Id id, auto list) {
            if (!slots.holds(id)) return;
            auto& on_object = state_.hierarchy[slots[index_in(id)].object].*list;
            on_object.remove(slots, index_in(id));
            on_object.append(slots, index_in(id));
        };
        for (const Id id : ids) {
            move_to_end(state_.colliders, id, &ObjectRecord::colliders);
            move_to_end(state_.attachments, id, &ObjectRecord::attachments);
        }
    }

    void place_transforms() {
        for (const auto& [object, pose] : local_poses_) {
            if (std::exchange(state_.hierarchy[object].local, pose) != pose)
                state_.hierarchy.invalidate(object);
        }
    }

    void resume() {
        for (const core::Row& row : objects_) {
            const int edits = row.get<int>("edits");
            if ((edits & ~all_edits) != 0) row.refuse("edits");
            if (edits != 0) note_transform_edit(state_, index_in(row.get<Id>("id")), edits);
        }
        adapter::Handover handover;
        for (const Entry& entry : components_) {
            if (const auto resume_one = saving_of(entry.type).resume)
                resume_one(entry.added, entry.row, handover);
        }
        resume_events(state_, description_, handover);
        resume_colliders(state_, description_, handover);
        state_.backend->take_over(handover);
    }

    const Description& description_;
    bool keeps_backend_;
    World world_;
    WorldState& state_ = WorldAccess::state(world_);
    PropertyReader properties_{description_, state_};
    const std::vector<core::Row> objects_ = description_.rows("GameObject");
    std::vector<std::pair<Index, core::Pose>> local_poses_;
    std::vector<Entry> components_;
    /// By type.
    std::vector<std::optional<std::vector<const reflection::Property<Component>*>>> stored_properties_{
        static_cast<std::size_t>(reflection::component_type_count())};
    std::vector<reflection::NamedValue> values_;
};

}  // namespace

World rebuild_on(const std::string& backend, const Description& description) {
    return Rebuilder(description, {.threads = 1, .backend = backend}).run();
}

World rebuild(const Description& description, const WorldOptions& options) {
    try {
        return Rebuilder(description, options).run();
    } catch (const Error& error) {
        if (std::string_view(error.what()).starts_with("The snapshot")) throw;
        throw InvalidValueError(std::string("The snapshot is inconsistent: ") + error.what());
    }
}

}  // namespace sabot::detail
