#pragma once

#include <array>
#include <cstdint>

#include "sabot/matrix.h"

// Between Unity's conventions and those of other programs. sabot/bullet_types.h converts to Bullet's types.

namespace sabot {

enum class LengthUnit : std::uint8_t { Meter, Millimeter, Centimeter, Kilometer, Inch, Foot, Yard, Mile };
enum class MassUnit : std::uint8_t { Kilogram, Gram, Tonne, Ounce, Pound, Slug };
enum class AngleUnit : std::uint8_t { Degree, Radian, Turn };

double convert(double value, LengthUnit from, LengthUnit to);
double convert(double value, MassUnit from, MassUnit to);
double convert(double value, AngleUnit from, AngleUnit to);

template <class Unit>
Vector3 convert(Vector3 value, Unit from, Unit to) {
    for (int axis = 0; axis < 3; ++axis) value[axis] = static_cast<float>(convert(value[axis], from, to));
    return value;
}

/// Radians about X, then Y, then Z: the Euler angles of Bullet's setEulerZYX, PyBullet and URDF.
Quaternion from_roll_pitch_yaw(Vector3 radians);
/// Pitch is within a quarter turn of zero, and the others within half a turn.
Vector3 to_roll_pitch_yaw(Quaternion rotation);

enum class Axis : std::uint8_t { PlusX, PlusY, PlusZ, MinusX, MinusY, MinusZ };

/// Which way a program's axes point, and how long its unit is. The default is Unity's.
struct CoordinateSystem {
    Axis right = Axis::PlusX;
    Axis up = Axis::PlusY;
    Axis forward = Axis::PlusZ;
    LengthUnit unit = LengthUnit::Meter;

    static const CoordinateSystem unity;
    static const CoordinateSystem opengl;
    static const CoordinateSystem gltf;
    static const CoordinateSystem blender;
    static const CoordinateSystem ros;
    static const CoordinateSystem unreal;
};

inline constexpr CoordinateSystem CoordinateSystem::unity{};
inline constexpr CoordinateSystem CoordinateSystem::opengl{Axis::PlusX, Axis::PlusY, Axis::MinusZ};
inline constexpr CoordinateSystem CoordinateSystem::gltf{Axis::MinusX, Axis::PlusY, Axis::PlusZ};
inline constexpr CoordinateSystem CoordinateSystem::blender{Axis::PlusX, Axis::PlusZ, Axis::PlusY};
inline constexpr CoordinateSystem CoordinateSystem::ros{Axis::MinusY, Axis::PlusZ, Axis::PlusX};
inline constexpr CoordinateSystem CoordinateSystem::unreal{Axis::PlusY, Axis::PlusZ, Axis::PlusX,
                                                           LengthUnit::Centimeter};

/// Describes the same scene in another system's numbers. Between equal units it is exact.
class FrameConversion {
public:
    /// Throws InvalidValueError if a system uses an axis twice.
    FrameConversion(const CoordinateSystem& from, const CoordinateSystem& to);

    /// Whether one system is left-handed and the other right-handed.
    bool changes_handedness() const { return handedness_ < 0; }

    /// Also for velocities, accelerations and forces, which all hold one length.
    Vector3 point(Vector3 point) const;
    /// Keeps the length, as a normal needs.
    Vector3 direction(Vector3 direction) const;
    /// For a Transform's scale or any other factors along the axes.
    Vector3 scale(Vector3 factors) const;
    Quaternion rotation(Quaternion rotation) const;
    /// These two are pseudovectors: a change of handedness also reverses them. A torque holds two lengths.
    Vector3 angular_velocity(Vector3 velocity) const;
    Vector3 torque(Vector3 torque) const;
    /// The matrix that does to converted points what the given one does to the originals.
    Matrix4x4 matrix(const Matrix4x4& matrix) const;
    /// Keeps cross(b - a, c - a) pointing out of the front.
    std::array<std::uint32_t, 3> triangle(std::array<std::uint32_t, 3> indices) const;

private:
    /// For each new axis, the old one that it reads, and the sign between them.
    std::array<int, 3> sources_{};
    Vector3 signs_;
    float handedness_ = 1;
    LengthUnit from_;
    LengthUnit to_;
};

}  // namespace sabot
