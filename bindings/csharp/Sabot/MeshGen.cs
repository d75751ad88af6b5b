namespace Sabot.Engine
{
    /// <summary>How a file's coordinates are meant. YUp is right-handed, as Unity's importer assumes.</summary>
    public enum ObjAxes { YUp, ZUp, Unity }

    /// <summary>Meshes with normals, tangents and UVs, centred and upright along Y. The defaults have the sizes of Unity's primitives.</summary>
    public static unsafe class MeshGen
    {
        public static Mesh Box(Vector3? size = null, int segments = 1) =>
            Generate("box", new MeshShape { Size = size ?? Vector3.One, Segments = segments });

        public static Mesh Sphere(float radius = 0.5f, int segments = 24, int rings = 16) =>
            Generate("sphere", new MeshShape { Radius = radius, Segments = segments, Rings = rings });

        public static Mesh Icosphere(float radius = 0.5f, int subdivisions = 2) =>
            Generate("icosphere", new MeshShape { Radius = radius, Segments = subdivisions });

        public static Mesh Capsule(float radius = 0.5f, float height = 2, int segments = 24, int rings = 8) =>
            Generate("capsule", new MeshShape { Radius = radius, Height = height, Segments = segments, Rings = rings });

        public static Mesh Cylinder(float radius = 0.5f, float height = 2, int segments = 20) =>
            Generate("cylinder", new MeshShape { Radius = radius, Height = height, Segments = segments });

        public static Mesh Cone(float radius = 0.5f, float height = 1, int segments = 20) =>
            Generate("cone", new MeshShape { Radius = radius, Height = height, Segments = segments });

        public static Mesh Pyramid(Vector3? size = null) => Generate("pyramid", new MeshShape { Size = size ?? Vector3.One });

        public static Mesh Tube(float radius = 0.5f, float innerRadius = 0.25f, float height = 2, int segments = 20) =>
            Generate("tube", new MeshShape { Radius = radius, InnerRadius = innerRadius, Height = height, Segments = segments });

        public static Mesh Torus(float majorRadius = 0.375f, float minorRadius = 0.125f, int segments = 24, int rings = 12) =>
            Generate("torus", new MeshShape { Radius = majorRadius, InnerRadius = minorRadius, Segments = segments, Rings = rings });

        /// <summary>Faces +Y.</summary>
        public static Mesh Plane(float width = 10, float length = 10, int widthSegments = 10, int lengthSegments = 10) =>
            Generate("plane", new MeshShape { Size = new Vector3(width, 0, length), Segments = widthSegments, Rings = lengthSegments });

        /// <summary>Faces -Z.</summary>
        public static Mesh Quad(float width = 1, float height = 1) => Generate("quad", new MeshShape { Size = new Vector3(width, height, 0) });

        /// <summary>An OBJ, FBX, glTF, GLB, COLLADA, STL or PLY file as one mesh. FBX, glTF and COLLADA are brought to metres with Y up before the axes and the scale apply.</summary>
        public static Mesh Load(string path, ObjAxes axes = ObjAxes.YUp, float scale = 1, bool geometryOnly = false)
        {
            var options = new ObjOptions { Axes = axes, Scale = scale, GeometryOnly = Native.Flag(geometryOnly) };
            ulong mesh;
            Native.Check(Native.sabot_mesh_load(Native.Utf8(path, nameof(path)), &options, &mesh));
            return new Mesh(mesh);
        }

        /// <summary>All of the file's groups as one mesh. The scale is in metres per unit of the file.</summary>
        public static Mesh LoadObj(string path, ObjAxes axes = ObjAxes.YUp, float scale = 1, bool geometryOnly = false)
        {
            var options = new ObjOptions { Axes = axes, Scale = scale, GeometryOnly = Native.Flag(geometryOnly) };
            ulong mesh;
            Native.Check(Native.sabot_mesh_load_obj(Native.Utf8(path, nameof(path)), &options, &mesh));
            return new Mesh(mesh);
        }

        public static void SaveObj(this Mesh mesh, string path, ObjAxes axes = ObjAxes.YUp, float scale = 1)
        {
            var options = new ObjOptions { Axes = axes, Scale = scale };
            Native.Check(Native.sabot_mesh_save_obj(HandleOf(mesh), Native.Utf8(path, nameof(path)), &options), mesh);
        }

        public static void SaveGlb(this Mesh mesh, string path) =>
            Native.Check(Native.sabot_mesh_save_glb(HandleOf(mesh), Native.Utf8(path, nameof(path))), mesh);

        internal static ulong HandleOf(Mesh mesh) => Native.NotNull(mesh, nameof(mesh)).Handle;

        static Mesh Generate(string name, MeshShape shape)
        {
            ulong mesh;
            Native.Check(Native.sabot_mesh_generate(Native.Utf8(name, nameof(name)), &shape, &mesh));
            return new Mesh(mesh);
        }
    }
}
