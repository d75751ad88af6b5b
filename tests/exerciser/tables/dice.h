#pragma once

#include "components/reflection.h"
#include "generated/families/random.h"
#include "reflection/enums.h"
#include "reflection/parameters.h"
#include "sabot/sabot.h"

namespace sabot::exerciser {

using generated::Random;

/// Draws targets and values for calls on a world. Most values are ordinary, a few are at the ends of their
/// range, and a few are to be refused.
///
/// Targets are drawn by their names, so an action keeps its target when others are taken out of the script.
class Dice : public Random {
public:
    Dice(World& world, std::uint64_t seed) : Random(seed), world_(world) {}

    /// These give a dead handle if no object whose name starts with `prefix` has one.
    GameObject object(std::string_view prefix = {});
    Component component(detail::TypeFilter includes, std::string_view prefix = {});

    reflection::Value value(const reflection::PropertyInfo& property);
    Vector3 place() { return {uniform(-1.5F, 1.5F), uniform(0, 2), uniform(-1.5F, 1.5F)}; }
    Mesh mesh();
    HeightField height_field();

    template <class Items>
    const auto& one_of(const Items& items) {
        return items[integer(0, static_cast<int>(std::size(items)) - 1)];
    }

    /// How long a list of numbers has to be.
    int list_length = 1;

    template <class T>
    T argument() {
        if constexpr (reflection::is_optional<T>) {
            return chance(0.25) ? T() : argument<typename T::value_type>();
        } else if constexpr (std::derived_from<T, Component>) {
            return reference(T::includes).template as<T>().value_or(T());
        } else if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(enumerator(*reflection::enum_of<T>));
        } else {
            T drawn{};
            draw(drawn);
            return drawn;
        }
    }

private:
    void draw(bool& value) { value = chance(0.6); }
    void draw(int& value) { value = is_bad() ? pick({-1, 1 << 30}) : integer(0, 2); }
    void draw(float& value) { value = spoiled(uniform(0, 3), any_number); }
    void draw(Vector3& value) { value = spoiled(place(), any_number); }
    void draw(Quaternion& value);
    void draw(std::string& value);
    void draw(std::vector<float>& values);

    static constexpr reflection::Range any_number{-1e6F, 1e6F};
    bool is_bad() { return chance(0.04); }
    float spoiled(float ordinary, reflection::Range range);
    Vector3 spoiled(Vector3 ordinary, reflection::Range range);
    float number(const reflection::PropertyInfo& property, float usual);
    Vector3 vector(const reflection::PropertyInfo& property);
    int enumerator(const reflection::EnumInfo& type);
    std::string text(std::string_view property);
    reflection::StructValue structure(const reflection::PropertyInfo& property);
    std::optional<PhysicsMaterial> material();
    /// May be of another world.
    Component reference(detail::TypeFilter includes);

    World& world_;
};

}  // namespace sabot::exerciser
