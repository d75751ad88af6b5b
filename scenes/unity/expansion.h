#pragma once

#include <deque>
#include <limits>
#include <variant>

#include "unity/fields.h"
#include "unity/project.h"

namespace sabot::unity {

/// How deep prefabs may nest. A variant counts as a level.
constexpr std::size_t max_prefab_depth = 64;
/// Of the objects that are read, with every instance written out. Few items can hold long names or many
/// overrides.
constexpr std::uint64_t max_expanded_bytes = std::uint64_t{2} << 30;

/// Why an object stands in for something that could not be read.
struct Gap {
    std::string reason;
    Node where;
    /// False if nothing is lost unless the scene adds physics to the stand-in.
    bool hides_physics = true;
};

/// The body in a field of a soft body's pin.
struct Holder {
    /// Such as "m_Pins.Array.data[0].body".
    std::string path;
    int item;
};

std::string path_of_pin(std::size_t index, std::string_view field);

/// A GameObject, a Transform or a component. Items refer to each other by index.
struct Item {
    static constexpr int none = -1;
    /// What a reference leads to if that is in another file, or in a model that cannot be read.
    static constexpr int lost = -2;
    static constexpr int last = std::numeric_limits<int>::max();

    const Class* type = nullptr;
    Fields fields = {};
    /// A GameObject's Transform, or the GameObject of any other item.
    int partner = none;
    /// A Transform's parent Transform.
    int parent = none;
    /// A joint's connected Rigidbody, and its connected ArticulationBody.
    int connected = none;
    int connected_link = none;
    /// Later ones override earlier ones.
    std::vector<Holder> holders = {};
    /// Sorts a Transform among its siblings, or a component on its object.
    int rank = last;
    /// A sibling index that the Transform asks for, whatever the ranks.
    int place = none;
    bool removed = false;
    /// The GameObject stands for a part inside a prefab or model, and its pose is unknown.
    bool adrift = false;
    const Gap* gap = nullptr;
};

/// A file in which every prefab instance is replaced by a copy of its prefab's items.
struct Expansion {
    std::vector<Item> items;
    std::unordered_map<FileId, int> item_of_id;
    std::uint64_t bytes = 0;
    int instances = 0;
    int unresolved_instances = 0;
};

/// Expands scenes and prefabs, each prefab once. What it returns points into it and into the project.
class Expander {
public:
    explicit Expander(Project& project) : project_(project) {}

    /// Throws FileError for dangling references, for cycles and past the limits of a scene.
    const Expansion& expand(const AssetFile& file);
    /// The prefab or model that `reference` points into. Also throws an Error if that cannot be read.
    const Expansion& expand(Node reference);
    /// Holds what is made in other ways, such as trees, to the limit of a scene.
    void count_made_items(std::size_t count, Node where);

private:
    class FileExpander;

    /// The prefab or model with that GUID, or why there is none. Throws FileError for a damaged prefab.
    std::variant<const AssetFile*, Gap> find_source(Node reference);

    Project& project_;
    std::map<const AssetFile*, Expansion> finished_;
    /// Spares the file system a visit for each instance.
    std::map<std::string_view, const AssetFile*> prefab_of_guid_;
    std::vector<const AssetFile*> in_progress_;
    std::deque<Override> overrides_;
    std::deque<Gap> gaps_;
    std::size_t item_count_ = 0;
    /// Ranks what instances add after all that their prefabs hold.
    int next_added_rank_ = Item::last / 2;
};

}  // namespace sabot::unity
