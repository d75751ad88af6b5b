using System;

namespace Sabot.Engine
{
    /// <summary>What World.Render looks through. Start from Default, since a zeroed one is refused.</summary>
    public struct Camera
    {
        public Vector3 Position, LookAt, Up;
        /// <summary>In pixels, from 1 to 8192.</summary>
        public int Width, Height;
        /// <summary>From the bottom of the picture to the top, in degrees.</summary>
        public float FieldOfView;
        /// <summary>Half the height of the view in metres, or 0 for a picture with perspective.</summary>
        public float OrthographicSize;
        public float NearClipPlane, FarClipPlane;
        public int CullingMask;
        /// <summary>Red, green and blue, from 0 to 1.</summary>
        public Vector3 Background;
        /// <summary>The way that the sun's light travels.</summary>
        public Vector3 LightDirection;
        int collidersOnly;

        /// <summary>Shows what physics sees, and no MeshFilter.</summary>
        public bool CollidersOnly
        {
            get => collidersOnly != 0;
            set => collidersOnly = Native.Flag(value);
        }

        public static unsafe Camera Default
        {
            get
            {
                Camera camera;
                Native.Check(Native.sabot_camera_defaults(&camera));
                return camera;
            }
        }
    }

    /// <summary>Each array runs row by row from the top left.</summary>
    public sealed class Image
    {
        public readonly int Width, Height;
        /// <summary>Red, green and blue for each pixel.</summary>
        public readonly byte[] Color;
        /// <summary>In metres along the line of sight, or infinity where nothing is seen.</summary>
        public readonly float[] Depth;
        /// <summary>The id of the GameObject of the body or link that is seen, or else of the static object, or 0.</summary>
        public readonly ulong[] Ids;

        internal Image(int width, int height)
        {
            (Width, Height) = (width, height);
            (Color, Depth, Ids) = (new byte[3 * width * height], new float[width * height], new ulong[width * height]);
        }
    }

    public sealed unsafe partial class World
    {
        /// <summary>MeshFilters where there are any, and colliders otherwise. An image of the same size is filled again and returned.</summary>
        public Image Render(Camera camera, Image reused = null)
        {
            // The library refuses a size that is out of range.
            static int Usable(int pixels) => pixels > 8192 ? 0 : Math.Max(pixels, 0);
            bool fits = reused != null && reused.Width == camera.Width && reused.Height == camera.Height;
            Image image = fits ? reused : new Image(Usable(camera.Width), Usable(camera.Height));
            fixed (byte* color = image.Color)
            fixed (float* depth = image.Depth)
            fixed (ulong* ids = image.Ids)
                Check(Native.sabot_world_render(Handle, &camera, color, depth, ids, image.Depth.Length));
            return image;
        }
    }
}
