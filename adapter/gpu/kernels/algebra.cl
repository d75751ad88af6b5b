// Arithmetic that gives the same bits on every device: only what IEEE 754 defines exactly, never fused. So
// OpenCL's own dot, cross, length, min and trigonometry are not used on floats anywhere.

#pragma OPENCL FP_CONTRACT OFF

#define RECORD(Name)          \
    typedef struct Name Name; \
    struct Name
#define NONE 0xFFFFFFFFu
/// For what is large and called from several places. It spares the compiler minutes.
#define OUTLINED __attribute__((noinline))

#define HALF_TURN 3.14159265f
#define ZERO ((float3)(0.0f))
#define NO_TURN ((float4)(0.0f, 0.0f, 0.0f, 1.0f))
#define COS_FIVE_DEGREES 0.9961947f

float lesser(float a, float b) { return b < a ? b : a; }
float greater(float a, float b) { return b > a ? b : a; }
float clamped(float x, float low, float high) { return lesser(greater(x, low), high); }
float square(float x) { return x * x; }
float sign_of(float x) { return x < 0 ? -1.0f : 1.0f; }

float3 lesser3(float3 a, float3 b) { return b < a ? b : a; }
float3 greater3(float3 a, float3 b) { return b > a ? b : a; }
float3 clamped3(float3 v, float3 low, float3 high) { return lesser3(greater3(v, low), high); }
float3 signs_of(float3 v) { return (float3)(sign_of(v.x), sign_of(v.y), sign_of(v.z)); }
float largest(float3 v) { return greater(greater(v.x, v.y), v.z); }
float smallest(float3 v) { return lesser(lesser(v.x, v.y), v.z); }
int largest_axis(float3 v) { return v.x >= v.y && v.x >= v.z ? 0 : v.y >= v.z ? 1 : 2; }
float part(float3 v, int axis) { return axis == 0 ? v.x : axis == 1 ? v.y : v.z; }
float3 unit_axis(int axis) { return (float3)((float)(axis == 0), (float)(axis == 1), (float)(axis == 2)); }
bool is_zero(float3 v) { return v.x == 0 && v.y == 0 && v.z == 0; }

/// Bits 0 to 2 of `axes` zero X, Y and Z.
float3 without_axes(float3 v, uint axes) {
    return (float3)(axes & 1 ? 0.0f : v.x, axes & 2 ? 0.0f : v.y, axes & 4 ? 0.0f : v.z);
}

float dot3(float3 a, float3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
float3 cross3(float3 a, float3 b) { return a.yzx * b.zxy - a.zxy * b.yzx; }
float sqr_magnitude(float3 v) { return dot3(v, v); }
float magnitude(float3 v) { return sqrt(dot3(v, v)); }
float3 across(float3 v, float3 normal) { return v - normal * dot3(v, normal); }

/// `otherwise` for a vector that is too short to have a direction.
float3 direction_of(float3 v, float3 otherwise) {
    const float squared = sqr_magnitude(v);
    return squared > 1e-36f ? v * (1 / sqrt(squared)) : otherwise;
}
float3 normalized(float3 v) { return direction_of(v, ZERO); }
float3 perpendicular(float3 unit) {
    return normalized(fabs(unit.x) > 0.6f ? (float3)(unit.y, -unit.x, 0.0f)
                                          : (float3)(0.0f, unit.z, -unit.y));
}

float3 no_longer_than(float3 v, float limit) {
    if (sqr_magnitude(v) <= limit * limit) return v;
    // Rescale first, in case the square overflowed.
    return normalized(v / largest(fabs(v))) * limit;
}

float arc_tangent(float y, float x) {
    const float low = lesser(fabs(x), fabs(y));
    const float high = greater(fabs(x), fabs(y));
    if (high == 0) return 0;
    const bool is_wide = low > 0.41421356f * high;
    const float t = is_wide ? (low - high) / (low + high) : low / high;
    float series = 0;
    for (int odd = 17; odd > 0; odd -= 2) series = 1 / (float)odd - t * t * series;
    float angle = t * series + (is_wide ? HALF_TURN / 4 : 0.0f);
    if (fabs(y) > fabs(x)) angle = HALF_TURN / 2 - angle;
    return (x < 0 ? HALF_TURN - angle : angle) * sign_of(y);
}

// Rotations are quaternions, as (x, y, z, w).

float4 inverse(float4 q) { return (float4)(-q.xyz, q.w); }
float4 compose(float4 a, float4 b) {
    return (float4)(a.xyz * b.w + b.xyz * a.w + cross3(a.xyz, b.xyz), a.w * b.w - dot3(a.xyz, b.xyz));
}
float4 renormalized(float4 q) { return q * (1 / sqrt(dot3(q.xyz, q.xyz) + q.w * q.w)); }
float3 rotated(float4 q, float3 v) {
    const float3 twice = cross3(q.xyz, v) * 2;
    return v + twice * q.w + cross3(q.xyz, twice);
}
float3 unrotated(float4 q, float3 v) { return rotated(inverse(q), v); }

/// The rotation about `turn` by its length.
float4 rotation_by(float3 turn) {
    float h2 = sqr_magnitude(turn) / 4;
    // The series are exact for small angles, and a large one is a small one doubled.
    int halvings = 0;
    for (; h2 > 0.04f && halvings < 64; ++halvings) {
        h2 /= 4;
        turn /= 2;
    }
    float4 q = (float4)(turn * (0.5f - h2 * (1.0f / 12 - h2 * (1.0f / 240))),
                        1 - h2 * (0.5f - h2 * (1.0f / 24 - h2 * (1.0f / 720))));
    for (; halvings > 0; --halvings) q = renormalized(compose(q, q));
    return q;
}
float4 turned(float4 q, float3 turn) {
    return is_zero(turn) ? q : renormalized(compose(rotation_by(turn), q));
}

/// The axis of a rotation times its angle, the shorter way round.
float3 rotation_vector(float4 q) {
    const float sine = magnitude(q.xyz);
    return q.xyz * ((sine > 1e-4f ? 2 * arc_tangent(sine, fabs(q.w)) / sine : 2.0f) * sign_of(q.w));
}

RECORD(Axes) { float3 x, y, z; };

Axes axes_of(float4 q) {
    const float3 twice = q.xyz * 2;
    const float3 squares = q.xyz * twice;
    const float3 products = q.yzx * twice.zxy;
    const float3 skew = twice * q.w;
    const Axes axes = {(float3)(1 - squares.y - squares.z, products.z + skew.z, products.y - skew.y),
                       (float3)(products.z - skew.z, 1 - squares.z - squares.x, products.x + skew.x),
                       (float3)(products.y + skew.y, products.x - skew.x, 1 - squares.x - squares.y)};
    return axes;
}
float3 axis_of(Axes axes, int axis) { return axis == 0 ? axes.x : axis == 1 ? axes.y : axes.z; }
float3 to_world(Axes axes, float3 v) { return axes.x * v.x + axes.y * v.y + axes.z * v.z; }
float3 to_local(Axes axes, float3 v) { return (float3)(dot3(axes.x, v), dot3(axes.y, v), dot3(axes.z, v)); }
/// Half the size, on world axes, of a turned box.
float3 turned_extents(Axes axes, float3 extents) {
    return fabs(axes.x) * extents.x + fabs(axes.y) * extents.y + fabs(axes.z) * extents.z;
}
