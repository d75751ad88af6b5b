#include "unity/expansion.h"

#include <algorithm>
#include <unordered_set>

#include "files/limits.h"
#include "files/text_file.h"
#include "sabot/error.h"
#include "unity/model_root.h"

namespace sabot::unity {
namespace {

constexpr const Class* game_object_class = find_class(1);
constexpr const Class* transform_class = find_class(4);
constexpr std::string_view connected_body_field = "m_ConnectedBody";
constexpr std::string_view connected_link_field = "m_ConnectedArticulationBody";

/// Unity 2018 renamed the fields that tie objects to prefabs.
Node either(Node fields, std::string_view name, std::string_view older_name) {
    const Node field = fields[name];
    return field ? field : fields[older_name];
}
Node source_of(const Object& instance) { return either(instance.fields, "m_SourcePrefab", "m_ParentPrefab"); }
Node instance_of(const Object& part) { return either(part.fields, "m_PrefabInstance", "m_PrefabInternal"); }
Node original_of(const Object& part) {
    return either(part.fields, "m_CorrespondingSourceObject", "m_PrefabParentObject");
}

/// The id by which a prefab's users know a part of an instance nested in it.
FileId nested_id(FileId instance, FileId part) {
    return (instance ^ part) & std::numeric_limits<FileId>::max();
}

int to_place(Node index) {
    const std::int64_t value = index.integer().value_or(Item::none);
    return value >= 0 && value < Item::last ? static_cast<int>(value) : Item::none;
}

/// Adds a GameObject and, after it, its Transform. Returns the GameObject.
int add_stand_in(std::vector<Item>& items, const Gap* gap) {
    const auto index = static_cast<int>(items.size());
    items.push_back({.type = game_object_class, .partner = index + 1, .gap = gap});
    items.push_back({.type = transform_class, .partner = index});
    return index;
}

std::string name_of(const std::filesystem::path& file) { return scene::to_utf8(file.filename()); }

}  // namespace

class Expander::FileExpander {
public:
    FileExpander(Expander& expander, const AssetFile& file) : expander_(expander), file_(file) {}

    Expansion run() {
        add_own_items();
        find_instances();
        for (Instance& instance : instances_) copy_items(instance);
        resolve_stripped_objects();
        for (const Object& object : file_.objects()) link(object);
        for (const Instance& instance : instances_) modify(instance);
        for (const Object& object : file_.objects()) check_and_order(object);
        rank_the_unlisted();
        refuse_parent_cycles();
        if (expander_.in_progress_.size() > 1 || scene::lower_extension(file_.path()) == ".prefab")
            publish_nested_ids();
        return std::move(result_);
    }

private:
    struct Instance {
        const Object* object;
        const Expansion* source;
        /// Where the copy of the source's items starts.
        int offset = 0;
        /// The Transforms without a parent in the source. Unity writes exactly one.
        std::vector<int> roots = {};

        int item_of(FileId id_in_source) const {
            const auto entry = source->item_of_id.find(id_in_source);
            return entry == source->item_of_id.end() ? Item::none : offset + entry->second;
        }
    };

    static bool is_item(const Object& object) {
        return object.is(Role::GameObject) || object.is(Role::Transform) || object.is(Role::Component) ||
               (object.is(Role::Appearance) && !object.stripped);
    }

    void count_items(std::size_t count, std::uint64_t bytes, int line) {
        expander_.item_count_ += count;
        result_.bytes += bytes;
        const bool too_many = expander_.item_count_ > scene::max_items;
        if (!too_many && result_.bytes <= max_expanded_bytes) return;
        throw FileError(file_.path(), line,
                        "the scene expands to more than " +
                            (too_many ? scene::item_limit_text() : "the limit of 2 GiB of text") +
                            "; use fewer prefab instances, or split the scene");
    }

    void add_own_items() {
        for (const Object& object : file_.objects()) {
            if (!is_item(object) || object.stripped) continue;
            count_items(1, object.size, object.line);
            result_.item_of_id.emplace(object.id, static_cast<int>(items_.size()));
            items_.push_back({.type = object.type, .fields = {object.fields}});
        }
    }

    // Instances

    void find_instances() {
        // Old editors wrote some instances out in full, and those need no expanding.
        std::unordered_set<FileId> written_out;
        for (const Object& object : file_.objects()) {
            if (object.is(Role::Transform) && !object.stripped &&
                read_reference(original_of(object)).id != 0) {
                written_out.insert(read_reference(instance_of(object)).id);
            }
        }
        for (const Object& object : file_.objects()) {
            // Before Unity 2018.3 a prefab file described itself with an object of this class too.
            if (!object.is(Role::PrefabInstance) || object.fields["m_RootGameObject"]) continue;
            if (written_out.contains(object.id)) continue;
            const Expansion& source = expand_source(object);
            count_items(std::max(source.items.size(), source.item_of_id.size()), object.size + source.bytes,
                        object.line);
            instance_of_id_.emplace(object.id, instances_.size());
            instances_.push_back({&object, &source});
        }
    }

    const Expansion& expand_source(const Object& instance) {
        const Node where = source_of(instance);
        if (!where) throw_damaged(file_.path(), instance.line, "this prefab instance names no prefab");
        auto found = expander_.find_source(where);
        if (Gap* gap = std::get_if<Gap>(&found)) return stand_in(instance, std::move(*gap));
        const AssetFile* prefab = std::get<const AssetFile*>(found);
        refuse_endless_nesting(*prefab, where.line());
        const Expansion& source = expander_.expand(*prefab);
        const auto is_transform = [](const Item& item) { return item.type->role == Role::Transform; };
        if (std::ranges::none_of(source.items, is_transform))
            return stand_in(instance, {name_of(prefab->path()) + " holds no object", where});
        return source;
    }

    void refuse_endless_nesting(const AssetFile& prefab, int line) const {
        const auto& chain = expander_.in_progress_;
        if (auto link = std::ranges::find(chain, &prefab); link != chain.end()) {
            std::string cycle;
            for (; link != chain.end(); ++link) cycle += name_of((*link)->path()) + " -> ";
            throw FileError(file_.path(), line,
                            "a prefab contains itself (" + cycle + name_of(prefab.path()) +
                                "); remove one of these instances");
        }
        if (chain.size() > max_prefab_depth) {
            throw FileError(file_.path(), line,
                            "prefabs are nested deeper than the limit of " +
                                std::to_string(max_prefab_depth) + "; unpack some of them");
        }
    }

    /// A prefab of one empty object, which takes the instance's name, pose and additions.
    const Expansion& stand_in(const Object& instance, Gap gap) {
        Expansion& source = stand_ins_.emplace_back();
        add_stand_in(source.items, &expander_.gaps_.emplace_back(std::move(gap)));
        const RootIds root = infer_root(instance.fields["m_Modification"]["m_Modifications"]);
        if (root.game_object != 0) source.item_of_id.emplace(root.game_object, 0);
        if (root.transform != 0) source.item_of_id.emplace(root.transform, 1);
        source.items[0].adrift = root.transform == 0;
        source.unresolved_instances = 1;
        return source;
    }

    void copy_items(Instance& instance) {
        instance.offset = static_cast<int>(items_.size());
        for (Item item : instance.source->items) {
            if (item.partner != Item::none) item.partner += instance.offset;
            if (item.connected >= 0) item.connected += instance.offset;
            if (item.connected_link >= 0) item.connected_link += instance.offset;
            for (Holder& holder : item.holders) holder.item += holder.item >= 0 ? instance.offset : 0;
            if (item.parent != Item::none) {
                item.parent += instance.offset;
            } else if (item.type->role == Role::Transform) {
                item.rank = Item::last;
                item.place = Item::none;
                instance.roots.push_back(static_cast<int>(items_.size()));
            }
            items_.push_back(std::move(item));
        }
        result_.instances += 1 + instance.source->instances;
        result_.unresolved_instances += instance.source->unresolved_instances;
    }

    void resolve_stripped_objects() {
        for (const Object& object : file_.objects()) {
            if (!is_item(object) || !object.stripped) continue;
            const auto entry = instance_of_id_.find(read_reference(instance_of(object)).id);
            if (entry == instance_of_id_.end()) {
                throw_damaged(file_.path(), object.line, "this object's prefab instance is not in the file");
            }
            const Instance& instance = instances_[entry->second];
            int index = instance.item_of(read_reference(original_of(object)).id);
            if (index == Item::none || items_[index].type->role != object.type->role) {
                if (object.is(Role::Component)) continue;
                index = add_lost_part(instance, object);
            }
            result_.item_of_id.emplace(object.id, index);
        }
    }

    /// Stands in for a part that the instance's source does not show, so that what hangs on it is kept.
    int add_lost_part(const Instance& instance, const Object& part) {
        count_items(2, part.size, part.line);
        const int root = instance.roots.front();
        const bool root_explains = items_[items_[root].partner].gap != nullptr;
        const Gap gap{"this part of a prefab is no longer in it, or lies in a model that cannot be read",
                      part.fields, false};
        const int game_object =
            add_stand_in(items_, root_explains ? nullptr : &expander_.gaps_.emplace_back(gap));
        items_[game_object].adrift = true;
        items_[game_object + 1].parent = root;
        return part.is(Role::GameObject) ? game_object : game_object + 1;
    }

    /// Overrides whose target is gone are ignored, as they are in Unity.
    void modify(const Instance& instance) {
        const Node changes = instance.object->fields["m_Modification"];
        const int parent = local_item(changes["m_TransformParent"], Role::Transform);
        for (const int root : instance.roots) items_[root].parent = parent;

        for (const Node change : changes["m_Modifications"]) {
            const int target = instance.item_of(read_reference(change["target"]).id);
            if (target == Item::none) continue;
            const std::string_view path = change["propertyPath"].text();
            const Node value = change["value"];
            const Node reference = change["objectReference"];
            Item& item = items_[target];
            item.fields.overrides = &expander_.overrides_.emplace_back(
                Override{path, value.text().empty() && reference ? reference : value, item.fields.overrides});
            if (path == connected_body_field) item.connected = referenced_item(reference);
            if (path == connected_link_field) item.connected_link = referenced_item(reference);
            if (path.starts_with("m_Pins.") && path.ends_with("ody"))
                item.holders.push_back({std::string(path), referenced_item(reference)});
            if (path == "m_RootOrder" && target == instance.roots.front()) item.place = to_place(value);
        }
        for (const std::string_view list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
            for (const Node removal : changes[list]) {
                const int target = instance.item_of(read_reference(removal).id);
                if (target != Item::none) items_[target].removed = true;
            }
        }
    }

    void publish_nested_ids() {
        for (const Instance& instance : instances_) {
            for (const auto& [id, index] : instance.source->item_of_id) {
                result_.item_of_id.emplace(nested_id(instance.object->id, id), instance.offset + index);
            }
        }
    }

    // References within the file

    /// Null for the null reference.
    const Object* local_object(Node reference) const {
        const FileId id = read_reference(reference).id;
        const Object* object = file_.find(id);
        if (object == nullptr && id != 0) {
            throw_damaged(file_.path(), reference.line(),
                          "object " + std::to_string(id) + " is not in the file");
        }
        return id == 0 ? nullptr : object;
    }

    int local_item(Node reference, Role role) const {
        const Object* object = local_object(reference);
        if (object == nullptr) return Item::none;
        if (!object->is(role)) {
            throw_damaged(file_.path(), reference.line(),
                          "object " + std::to_string(object->id) + " is of the wrong class for this field");
        }
        return result_.item_of_id.at(object->id);
    }

    int referenced_item(Node reference) const {
        const auto [id, guid] = read_reference(reference);
        if (id == 0) return Item::none;
        const auto entry = result_.item_of_id.find(id);
        return guid.empty() && entry != result_.item_of_id.end() ? entry->second : Item::lost;
    }

    void link_appearance(const Object& object) {
        const int owner = referenced_item(object.fields["m_GameObject"]);
        if (owner >= 0 && items_[owner].type->role == Role::GameObject)
            items_[result_.item_of_id.at(object.id)].partner = owner;
    }

    void link_pins(const Object& object, Item& item) const {
        std::size_t index = 0;
        for (const Node pin : object.fields["m_Pins"]) {
            for (const std::string_view field : {"body", "articulationBody"})
                item.holders.push_back({path_of_pin(index, field), referenced_item(pin[field])});
            ++index;
        }
    }

    void link(const Object& object) {
        if (object.is(Role::Appearance) && !object.stripped) return link_appearance(object);
        if (object.stripped || !(object.is(Role::Transform) || object.is(Role::Component))) return;
        const int index = result_.item_of_id.at(object.id);
        Item& item = items_[index];
        item.partner = local_item(object.fields["m_GameObject"], Role::GameObject);
        item.connected = referenced_item(object.fields[connected_body_field]);
        item.connected_link = referenced_item(object.fields[connected_link_field]);
        if (object.is(Role::Component)) return link_pins(object, item);

        if (item.partner == Item::none || items_[item.partner].partner != Item::none) {
            throw_damaged(file_.path(), object.line, "this Transform has no GameObject of its own");
        }
        items_[item.partner].partner = index;
        item.parent = local_item(object.fields["m_Father"], Role::Transform);
        item.place = to_place(object.fields["m_RootOrder"]);
    }

    /// The item that an entry of a list of children, roots or components stands for, if it is read.
    Item* listed_item(Node reference) {
        const Object* object = local_object(reference);
        if (object == nullptr) return nullptr;
        if (const auto entry = instance_of_id_.find(object->id); entry != instance_of_id_.end()) {
            return &items_[instances_[entry->second].roots.front()];
        }
        const auto entry = result_.item_of_id.find(object->id);
        return entry == result_.item_of_id.end() ? nullptr : &items_[entry->second];
    }

    void rank_in_order(Node list) {
        int rank = 0;
        for (const Node entry : list) {
            if (Item* item = listed_item(entry)) {
                item->rank = rank++;
                item->place = Item::none;
            }
        }
    }

    void rank_additions(Node list) {
        for (const Node addition : list) {
            if (Item* item = listed_item(addition["addedObject"])) {
                item->rank = expander_.next_added_rank_++;
                item->place = to_place(addition["insertIndex"]);
            }
        }
    }

    /// Following every list is also what reveals the objects that a truncated file has lost.
    void check_and_order(const Object& object) {
        if (object.stripped) return;
        if (object.is(Role::GameObject)) {
            rank_components(object);
        } else if (object.is(Role::Transform)) {
            rank_in_order(object.fields["m_Children"]);
        } else if (object.is(Role::SceneRoots)) {
            rank_in_order(object.fields["m_Roots"]);
        } else if (object.is(Role::PrefabInstance)) {
            rank_additions(object.fields["m_Modification"]["m_AddedGameObjects"]);
            rank_additions(object.fields["m_Modification"]["m_AddedComponents"]);
        }
    }

    void rank_components(const Object& game_object) {
        int rank = 0;
        // Each is listed as "component: {...}" or, before Unity 5.5, under its class number.
        for (const Node entry : game_object.fields["m_Component"]) {
            Item* item = listed_item(entry.has_children() ? entry.begin() : entry);
            if (item != nullptr && item->type->role == Role::Component) item->rank = rank++;
        }
        if (items_[result_.item_of_id.at(game_object.id)].partner == Item::none) {
            throw_damaged(file_.path(), game_object.line, "this GameObject has no Transform");
        }
    }

    /// Older editors do not list what an instance adds. It still comes before what an outer instance adds.
    void rank_the_unlisted() {
        for (Item& item : items_) {
            if (item.rank == Item::last) item.rank = expander_.next_added_rank_++;
        }
    }

    void refuse_parent_cycles() const {
        // Climbs from each item in turn, and stops where an earlier climb has passed.
        std::vector<int> first_climber(items_.size(), Item::none);
        for (int start = 0; start < static_cast<int>(items_.size()); ++start) {
            int at = start;
            for (; at != Item::none && first_climber[at] == Item::none; at = items_[at].parent) {
                first_climber[at] = start;
            }
            if (at == Item::none || first_climber[at] != start) continue;
            throw FileError(file_.path(), line_of(at),
                            "this object is its own ancestor; correct its parent, or restore the file from "
                            "version control");
        }
    }

    /// The line in this file of an item, or of the instance that brought it.
    int line_of(int index) const {
        int line = items_[index].fields.written["m_Father"].line();
        for (const Instance& instance : instances_) {
            if (instance.offset <= index) line = instance.object->line;
        }
        return line;
    }

    Expander& expander_;
    const AssetFile& file_;
    Expansion result_;
    std::vector<Item>& items_ = result_.items;
    std::vector<Instance> instances_;
    std::unordered_map<FileId, std::size_t> instance_of_id_;
    std::deque<Expansion> stand_ins_;
};

std::string path_of_pin(std::size_t index, std::string_view field) {
    return "m_Pins.Array.data[" + std::to_string(index) + "]." + std::string(field);
}

std::variant<const AssetFile*, Gap> Expander::find_source(Node reference) {
    const std::string_view guid = read_reference(reference).guid;
    if (const auto entry = prefab_of_guid_.find(guid); entry != prefab_of_guid_.end()) return entry->second;
    const std::filesystem::path* path = project_.find(guid);
    if (path == nullptr) {
        const std::string which = guid.empty() ? "" : " (GUID " + std::string(guid) + ")";
        return Gap{"its prefab or model" + which + " is not in the project", reference};
    }
    if (scene::lower_extension(*path) == ".prefab") return prefab_of_guid_[guid] = &project_.open(*path);

    std::string cause = unreadable_format;
    try {
        if (is_readable_model(*path)) return prefab_of_guid_[guid] = &project_.open_model(*path).prefab();
    } catch (const FileError& error) {
        cause = error.what();
    }
    return Gap{"the model " + name_of(*path) + " cannot be read (" + cause + ")", reference,
               read_meta_value(*path, "addColliders") != "0"};
}

void Expander::count_made_items(std::size_t count, Node where) {
    if ((item_count_ += count) <= scene::max_items) return;
    throw FileError(where.file(), where.line(), "the scene expands to more than " + scene::item_limit_text());
}

const Expansion& Expander::expand(Node reference) {
    const auto found = find_source(reference);
    if (const Gap* gap = std::get_if<Gap>(&found)) throw Error(gap->reason);
    // A prefab that failed before has left itself here.
    in_progress_.clear();
    return expand(*std::get<const AssetFile*>(found));
}

const Expansion& Expander::expand(const AssetFile& file) {
    if (const auto entry = finished_.find(&file); entry != finished_.end()) return entry->second;
    in_progress_.push_back(&file);
    Expansion expansion = FileExpander(*this, file).run();
    in_progress_.pop_back();
    return finished_.emplace(&file, std::move(expansion)).first->second;
}

}  // namespace sabot::unity
