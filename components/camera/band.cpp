#include "camera/band.h"

#include <algorithm>
#include <bit>

namespace sabot::detail {
namespace {

/// A ramp along a run of pixels, where floats are enough.
struct Slope {
    Slope(const Ramp& ramp, int x, int y)
        : start(static_cast<float>(value_at(ramp, x, y))), step(static_cast<float>(ramp.x)) {}
    float operator[](int pixel) const { return start + step * static_cast<float>(pixel); }

    float start;
    float step;
};

std::uint8_t to_byte(float value) { return static_cast<std::uint8_t>(core::clamped(value + 0.5F, 0, 255)); }

class Band {
public:
    Band(const Lens& lens, const Lighting& lighting, int top)
        : lens_(lens),
          lighting_(lighting),
          top_(top),
          bottom_(std::min(top + band_height, lens.height)),
          nearness_(static_cast<std::size_t>(lens.width) * (bottom_ - top), lens.nearness_at(lens.far_depth)),
          owners_(nearness_.size(), nobody) {}

    void draw(const Batch& batch) {
        if (batch.top >= bottom_ || batch.bottom <= top_) return;
        for (const auto& [triangle, box] : batch.visible) {
            if (box.top < bottom_ && box.bottom > top_) draw(*batch.subject, triangle, box);
        }
    }

    void shade(Image& image) {
        for (int y = top_; y < bottom_; ++y) {
            const std::uint32_t* const owners = &owners_[place_of(0, y)];
            for (int left = 0, right = 0; left < lens_.width; left = right) {
                while (right < lens_.width && owners[right] == owners[left]) ++right;
                shade_run(owners[left], left, y, right - left, image);
            }
        }
    }

private:
    static constexpr std::uint32_t nobody = UINT32_MAX;

    /// A triangle that was the nearest at some pixel when it was drawn.
    struct Owner {
        const Subject* subject;
        std::uint32_t triangle;
        /// Among `paints_`, once it is known to be seen.
        std::uint32_t paint = nobody;
    };
    /// Each channel is to be divided by `weight`.
    struct Paint {
        Ramp red;
        Ramp green;
        Ramp blue;
        Ramp weight;
    };

    std::size_t place_of(int x, int y) const { return static_cast<std::size_t>(y - top_) * lens_.width + x; }

    void draw(const Subject& subject, std::uint32_t triangle, PixelBox box) {
        const Facet::Corners corners = subject.corners_of(triangle);
        const Facet facet(corners);
        const Ramp ramp = lens_.has_perspective
                              ? facet.blend(1, 1, 1)
                              : -facet.blend(corners[0].depth, corners[1].depth, corners[2].depth);
        const float nearest = lens_.nearness_at(lens_.near_depth);
        const auto owner = static_cast<std::uint32_t>(drawn_.size());
        std::uint32_t won = 0;
        for (int y = std::max<int>(box.top, top_); y < std::min<int>(box.bottom, bottom_); ++y) {
            int left = box.left;
            int right = box.right;
            facet.clip_row(y, left, right);
            if (left >= right) continue;
            const Slope slope(ramp, left, y);
            float* const nearness = &nearness_[place_of(left, y)];
            std::uint32_t* const owners = &owners_[place_of(left, y)];
            // Without a branch, so that the compiler takes several pixels at once.
            for (int i = 0, count = right - left; i < count; ++i) {
                const float here = slope[i];
                const std::uint32_t wins =
                    (here > nearness[i] ? UINT32_MAX : 0) & (here <= nearest ? UINT32_MAX : 0);
                nearness[i] = std::bit_cast<float>((std::bit_cast<std::uint32_t>(here) & wins) |
                                                   (std::bit_cast<std::uint32_t>(nearness[i]) & ~wins));
                owners[i] = (owner & wins) | (owners[i] & ~wins);
                won |= wins;
            }
        }
        if (won != 0) drawn_.push_back({&subject, triangle});
    }

    const Paint& paint_of(Owner& owner) {
        if (owner.paint != nobody) return paints_[owner.paint];
        const Facet::Corners corners = owner.subject->corners_of(owner.triangle);
        const bool shows_back = Facet::turn_of(corners) * owner.subject->handedness < 0;
        const auto [a, b, c] = lighting_.corner_colors(*owner.subject, owner.triangle, shows_back);
        const Facet facet(corners);
        owner.paint = static_cast<std::uint32_t>(paints_.size());
        paints_.push_back({facet.blend(a.x, b.x, c.x), facet.blend(a.y, b.y, c.y), facet.blend(a.z, b.z, c.z),
                           facet.blend(1, 1, 1)});
        return paints_.back();
    }

    void shade_run(std::uint32_t owner, int left, int y, int count, Image& image) {
        const std::size_t first = static_cast<std::size_t>(y) * lens_.width + left;
        std::uint8_t* color = &image.color[3 * first];
        float* const depth = &image.depth[first];
        const auto put = [&color](Vector3 value) {
            for (const float channel : {value.x, value.y, value.z}) *color++ = to_byte(channel);
        };
        if (owner == nobody) {
            const Vector3 background = lighting_.background;
            for (int i = 0; i < count; ++i) put(background);
            std::fill_n(depth, count, core::infinity);
            return;
        }
        const Paint& paint = paint_of(drawn_[owner]);
        const Slope red(paint.red, left, y);
        const Slope green(paint.green, left, y);
        const Slope blue(paint.blue, left, y);
        const Slope weight(paint.weight, left, y);
        for (int i = 0; i < count; ++i) put(Vector3{red[i], green[i], blue[i]} * (1 / weight[i]));
        const float* const nearness = &nearness_[place_of(left, y)];
        for (int i = 0; i < count; ++i) depth[i] = lens_.depth_at(nearness[i]);
        std::fill_n(&image.ids[first], count, drawn_[owner].subject->drawable.id);
    }

    const Lens& lens_;
    const Lighting& lighting_;
    int top_;
    int bottom_;
    /// By pixel. An owner is an index into `drawn_`.
    std::vector<float> nearness_;
    std::vector<std::uint32_t> owners_;
    std::vector<Owner> drawn_;
    std::vector<Paint> paints_;
};

}  // namespace

void draw_band(std::span<const Batch> batches, const Lens& lens, const Lighting& lighting, int top,
               Image& image) {
    Band band(lens, lighting, top);
    for (const Batch& batch : batches) band.draw(batch);
    band.shade(image);
}

}  // namespace sabot::detail
