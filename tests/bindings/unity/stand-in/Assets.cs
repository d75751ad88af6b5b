using System;
using System.Linq;

namespace UnityEngine
{
    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public class Material : Object { }

    public class Renderer : Component
    {
        public Material sharedMaterial { get; set; }
        public Vector4 lightmapScaleOffset { get; set; } = new(1, 1, 0, 0);
        public bool isPartOfStaticBatch => false;
    }

    public class MeshRenderer : Renderer { }

    public sealed class LineRenderer : Renderer
    {
        Vector3[] points = new Vector3[2];

        public bool useWorldSpace { get; set; } = true;

        public int positionCount
        {
            get => points.Length;
            set => Array.Resize(ref points, value);
        }

        public Vector3 GetPosition(int index) => points[index];
        public void SetPositions(Vector3[] positions) => Array.Copy(positions, points, Math.Min(positions.Length, points.Length));
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : ScriptableObject => Activator.CreateInstance<T>();
    }

    public sealed class Resources
    {
        public static Object InstanceIDToObject(int instanceID) => (uint)instanceID < Object.All.Count ? Object.All[instanceID] : null;

        public static T Load<T>(string path) where T : Object =>
            StandIn.Player.Assets.FirstOrDefault(asset => asset.Key.EndsWith($"/Resources/{path}.asset")).Value as T;
    }

    public sealed class TreePrototype
    {
        public GameObject prefab { get; set; }
    }

    public struct TreeInstance
    {
        public Vector3 position;
        public float widthScale, heightScale;
        public int prototypeIndex;
    }

    /// <summary>Only whole grids can be read and written.</summary>
    public sealed class TerrainData : Object
    {
        float[,] grid;

        public int heightmapResolution { get; set; }
        public Vector3 size { get; set; }
        public TreePrototype[] treePrototypes { get; set; } = Array.Empty<TreePrototype>();
        public TreeInstance[] treeInstances { get; set; } = Array.Empty<TreeInstance>();
        public Vector3 heightmapScale => new(size.x / (heightmapResolution - 1), size.y, size.z / (heightmapResolution - 1));

        public void SetHeights(int xBase, int yBase, float[,] heights) => grid = heights;
        public float[,] GetHeights(int xBase, int yBase, int width, int height) => grid;

        public bool[,] GetHoles(int xBase, int yBase, int width, int height)
        {
            var surface = new bool[height, width];
            for (int i = 0; i < surface.Length; ++i) surface[i / width, i % width] = true;
            return surface;
        }
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16, UInt32 }

    public abstract class RenderPipelineAsset : ScriptableObject
    {
        public virtual Material defaultMaterial => null;
    }

    public sealed class GraphicsSettings : Object
    {
        public static RenderPipelineAsset currentRenderPipeline => null;
    }
}
