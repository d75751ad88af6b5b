#include "unity/model_root.h"

namespace sabot::unity {
namespace {

/// Since Unity 2019 the root of every imported model has these ids.
constexpr RootIds model_root{919132149155446097, -8679921383154817045};
/// Before that, an object's id was its class number times 100,000 plus an index that its parts share.
constexpr FileId old_game_objects = 100'000;
constexpr FileId old_transforms = 400'000;

/// The one object whose `property` is overridden, or 0 if there are none or several.
FileId sole_target(Node modifications, std::string_view property) {
    FileId found = 0;
    for (const Node change : modifications) {
        if (change["propertyPath"].text() != property) continue;
        if (found != 0) return 0;
        found = read_reference(change["target"]).id;
    }
    return found;
}

}  // namespace

RootIds infer_root(Node modifications) {
    for (const Node change : modifications) {
        if (read_reference(change["target"]).id == model_root.transform) return model_root;
    }
    RootIds root{sole_target(modifications, "m_Name"), sole_target(modifications, "m_RootOrder")};
    if (root.transform == 0) root.transform = sole_target(modifications, "m_LocalPosition.x");
    if (root.game_object == 0 && root.transform >= old_transforms &&
        root.transform < old_transforms + 100'000) {
        root.game_object = root.transform - old_transforms + old_game_objects;
    }
    return root;
}

}  // namespace sabot::unity
