#pragma once

#include <span>
#include <vector>

#include "adapter/contact_edits.h"
#include "modification/contact_drive.h"

// A back end finds a pair's contact as usual. Each of its points then takes the changes that were made to the
// nearest foreseen one, so edits also hold for later substeps and for another narrow phase.

namespace sabot::adapter {

struct EditedPatch : Patch {
    /// Where a point was in the collision.
    struct Source {
        int patch = 0;
        int point = 0;
    };

    Surface surface;
    ContactDrive drive;
    std::array<Source, max_points> sources;
};

/// A pair as the narrow phase found it.
struct FoundContact {
    const Collision& collision;
    ShapeId first;
    /// What the points' positions are relative to.
    Vector3 origin;
    /// The shapes touch where they are nearer than this.
    float margin;
    Surface surface;
};

class EditedPair {
public:
    EditedPair(std::span<const ContactEdit> edits, float delta_time, float bounce_threshold)
        : edits_(edits), delta_time_(delta_time), bounce_threshold_(bounce_threshold) {}

    std::array<ShapeId, 2> shapes() const { return edits_[0].shapes; }
    /// Whether one shape may go into the other, so that nothing must guard against that.
    bool gives_way() const;
    /// Whether it cannot stay at rest if it is touching now.
    bool stirs() const;
    /// With the changes to the materials at a point.
    Surface surface_at(Vector3 point, Surface surface) const;
    /// Fills in at most `Collision::max_patches`. Points that no longer agree go into separate ones.
    void apply(const FoundContact& found, std::vector<EditedPatch>& patches) const;

private:
    const ContactEdit& nearest_to(Vector3 point) const;
    /// A patch of that one point, or of none.
    EditedPatch edited(const FoundContact& found, EditedPatch::Source source) const;

    std::span<const ContactEdit> edits_;
    float delta_time_;
    float bounce_threshold_;
};

/// The edits for the step under way.
class EditedPairs {
public:
    /// Those of one pair must be next to each other.
    void assign(std::span<const ContactEdit> edits, float delta_time, float bounce_threshold);
    void clear() { pairs_.clear(); }

    /// In the order of their shapes' ids.
    std::span<const EditedPair> all() const { return pairs_; }
    /// Null if nothing was changed.
    const EditedPair* find(ShapeId a, ShapeId b) const;
    bool give_way(ShapeId a, ShapeId b) const {
        const EditedPair* pair = pairs_.empty() ? nullptr : find(a, b);
        return pair != nullptr && pair->gives_way();
    }

private:
    std::vector<ContactEdit> edits_;
    std::vector<EditedPair> pairs_;
};

}  // namespace sabot::adapter
