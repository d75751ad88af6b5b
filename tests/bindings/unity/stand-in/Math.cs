using System;

namespace UnityEngine
{
    public struct Mathf
    {
        public const float PI = (float)Math.PI, Infinity = float.PositiveInfinity;

        public static float Sqrt(float f) => (float)Math.Sqrt(f);
        public static float Abs(float f) => Math.Abs(f);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static int Min(int a, int b) => Math.Min(a, b);
        public static float HalfToFloat(ushort val) => throw new NotSupportedException("The stand-in's meshes have no halves.");
        public static float Clamp01(float value) => Math.Min(Math.Max(value, 0), 1);
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector3 : IEquatable<Vector3>
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);

        public static Vector3 zero => default;
        public static Vector3 one => new(1, 1, 1);
        public static Vector3 right => new(1, 0, 0);
        public static Vector3 up => new(0, 1, 0);
        public static Vector3 down => new(0, -1, 0);
        public static Vector3 forward => new(0, 0, 1);

        public float this[int index] => index == 0 ? x : index == 1 ? y : z;
        public float magnitude => Mathf.Sqrt(Dot(this, this));
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;
        public static Vector3 Cross(Vector3 lhs, Vector3 rhs) =>
            new(lhs.y * rhs.z - lhs.z * rhs.y, lhs.z * rhs.x - lhs.x * rhs.z, lhs.x * rhs.y - lhs.y * rhs.x);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;

        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator -(Vector3 a) => zero - a;
        public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);
        public static Vector3 operator *(float d, Vector3 a) => a * d;
        public static Vector3 operator /(Vector3 a, float d) => new(a.x / d, a.y / d, a.z / d);

        // As in Unity, == has a tolerance and Equals has none.
        public static bool operator ==(Vector3 lhs, Vector3 rhs) => Distance(lhs, rhs) < 1e-5f;
        public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override bool Equals(object other) => other is Vector3 vector && Equals(vector);
        public override int GetHashCode() => (x, y, z).GetHashCode();
        public override string ToString() => $"({x}, {y}, {z})";
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
        Quaternion(Vector3 v, float w) : this(v.x, v.y, v.z, w) { }

        public static Quaternion identity => new(0, 0, 0, 1);
        Vector3 Axis => new(x, y, z);

        public static Quaternion Inverse(Quaternion rotation) => new(-rotation.Axis, rotation.w);

        public static Quaternion AngleAxis(float angle, Vector3 axis) =>
            new(axis.normalized * (float)Math.Sin(angle * Math.PI / 360), (float)Math.Cos(angle * Math.PI / 360));

        public static Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection) =>
            AngleAxis((float)(Math.Acos(Vector3.Dot(fromDirection.normalized, toDirection.normalized)) * 180 / Math.PI), Vector3.Cross(fromDirection, toDirection));

        public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
        {
            Vector3 z = forward.normalized, y = Vector3.Cross(z, Vector3.Cross(upwards, z));
            Quaternion aim = z.z > -0.9999f ? FromToRotation(Vector3.forward, z) : AngleAxis(180, Vector3.up);
            Vector3 up = aim * Vector3.up;
            return AngleAxis((float)(Math.Atan2(Vector3.Dot(Vector3.Cross(up, y), z), Vector3.Dot(up, y)) * 180 / Math.PI), z) * aim;
        }

        public static Quaternion SlerpUnclamped(Quaternion a, Quaternion b, float t)
        {
            Quaternion turn = Inverse(a) * b;
            if (turn.w < 0) turn = new Quaternion(-turn.Axis, -turn.w);
            return a * AngleAxis((float)(Math.Atan2(turn.Axis.magnitude, turn.w) * 360 / Math.PI) * t, turn.Axis);
        }

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs) => new(
            rhs.Axis * lhs.w + lhs.Axis * rhs.w + Vector3.Cross(lhs.Axis, rhs.Axis), lhs.w * rhs.w - Vector3.Dot(lhs.Axis, rhs.Axis));

        public static Vector3 operator *(Quaternion rotation, Vector3 point) =>
            point + 2 * Vector3.Cross(rotation.Axis, Vector3.Cross(rotation.Axis, point) + point * rotation.w);

        public bool Equals(Quaternion other) => Axis.Equals(other.Axis) && w == other.w;
    }

    public struct Vector4
    {
        public float x, y, z, w;

        public Vector4(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);
    }

    public struct Color
    {
        public Color(float r, float g, float b, float a) { }
    }

    public struct Matrix4x4
    {
        public static Matrix4x4 identity => TRS(Vector3.zero, Quaternion.identity, Vector3.one);
        public Quaternion rotation { get; private set; }

        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => new() { rotation = q };
    }

    public struct Ray
    {
        public Ray(Vector3 origin, Vector3 direction) => (this.origin, this.direction) = (origin, direction.normalized);

        public Vector3 origin { get; }
        public Vector3 direction { get; }
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, this.size) = (center, size);

        public Vector3 center { get; set; }
        public Vector3 size { get; set; }
        public Vector3 extents => size / 2;

        public bool Contains(Vector3 point)
        {
            Vector3 offset = point - center;
            return Mathf.Abs(offset.x) <= extents.x && Mathf.Abs(offset.y) <= extents.y && Mathf.Abs(offset.z) <= extents.z;
        }
    }

    public struct LayerMask
    {
        public int value { get; set; }

        public static string LayerToName(int layer) => layer == 0 ? "Default" : "";
        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int intVal) => new() { value = intVal };
    }
}
