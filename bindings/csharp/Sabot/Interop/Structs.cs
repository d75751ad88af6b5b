// The structs of sabot.h that users never see. The library fills some fields, unseen by the compiler.
#pragma warning disable CS0649

namespace Sabot.Engine
{
    struct OptionalVector3
    {
        public Vector3 Value;
        public int HasValue;

        public OptionalVector3(Vector3? vector) => (Value, HasValue) = (vector ?? default, Native.Flag(vector.HasValue));
        public Vector3? ToNullable() => HasValue != 0 ? Value : (Vector3?)null;
    }

    unsafe struct Setting
    {
        public int Property, Size;
        public void* Value;
    }

    unsafe struct Argument
    {
        public void* Value;
        public int Size;

        public Argument(void* value, int size)
        {
            Value = value;
            Size = size;
        }
    }

    struct Clock
    {
        public double Time;
        public long StepCount;
        public double DeltaTime, StepFraction;
    }

    struct SnapshotInfo
    {
        public double Time;
        public long StepCount;
        public ulong StateHash;
    }

    struct Placement
    {
        public ulong Parent;
        public Pose Pose;
        public Vector3 Scale;
        public int Layer, Active;
    }

    struct UrdfSettings
    {
        public Quaternion Rotation;
        public float Scale;
        public int Root, SelfCollision, InertiaFromColliders, Layer, KeepApart;
    }

    struct Force
    {
        public ulong Body;
        public int Kind;
        public ForceMode Mode;
        public Vector3 Vector, Position;
    }

    struct ControllerHit
    {
        public ulong Collider;
        public Vector3 Point, Normal, MoveDirection;
        public float MoveLength;
    }

    unsafe struct MeshData
    {
        public Vector3* Vertices;
        public int* Indices;
        public Vector3* Normals;
        public Vector4* Tangents;
        public Vector2* Uvs;
        public Vector4* Colors;
        public int VertexCount, IndexCount;
    }

    unsafe struct HeightData
    {
        public float* Heights;
        public byte* Holes;
        public int Columns, Rows;
    }

    struct MeshShape
    {
        public Vector3 Size;
        public float Radius, InnerRadius, Height;
        public int Segments, Rings;
    }

    struct Losses
    {
        public int Colliders, Instances;
    }

    struct ObjOptions
    {
        public ObjAxes Axes;
        public float Scale;
        public int GeometryOnly;
    }

    struct Decomposition
    {
        public int MaxParts, MaxVertices, Resolution;
        public float Tolerance;
    }

    struct Progress
    {
        public volatile float Done;
        public volatile int Cancel;
    }
}
