using System;
using Box = Sabot.Engine.Bounds;
using Color32 = UnityEngine.Color32;
using Vector3 = Sabot.Engine.Vector3;

namespace Sabot.Editing
{
    /// <summary>
    /// Draws a room of boxes without perspective, by casting a ray for each pixel that a box may cover. It needs no
    /// camera, scene or shader, so it is the same under every render pipeline.
    /// </summary>
    sealed class BoxPicture
    {
        public const int Side = 512;
        static readonly Color32 sky = new(201, 217, 232, 255), floor = new(176, 184, 196, 255);
        static readonly Color32 overlapping = new(250, 140, 51, 255), free = new(96, 122, 178, 255);

        readonly float[] depths = new float[Side * Side];
        Vector3 middle, right, up, forward;
        float pixelsPerMetre;

        /// <summary>From the bottom row up.</summary>
        public Color32[] Pixels { get; } = new Color32[Side * Side];

        /// <summary>At 0 and 0 degrees it looks along Z. The angles turn the view to the right and downwards.</summary>
        public void Draw(Box room, Span<Box> boxes, bool[] overlaps, float turn, float tilt)
        {
            // A little off, so that no ray is parallel to a face.
            double yaw = (turn + 0.01) * Math.PI / 180, pitch = (tilt + 0.01) * Math.PI / 180;
            right = new Vector3((float)Math.Cos(yaw), 0, (float)-Math.Sin(yaw));
            forward = Vector3.Cross(right, Vector3.Up) * (float)Math.Cos(pitch) + Vector3.Down * (float)Math.Sin(pitch);
            up = Vector3.Cross(forward, right);
            (middle, pixelsPerMetre) = (room.Center, Side / room.Size.Magnitude);

            Pixels.AsSpan().Fill(sky);
            depths.AsSpan().Fill(float.PositiveInfinity);
            Fill(new Box(room.Min + Vector3.Down * (room.Size.Y / 50), new Vector3(room.Max.X, room.Min.Y, room.Max.Z)), floor);
            for (int i = 0; i < boxes.Length; ++i) Fill(boxes[i], overlaps[i] ? overlapping : free);
        }

        void Fill(Box box, Color32 color)
        {
            Vector3 center = (box.Center - middle) * pixelsPerMetre, half = box.Size * (pixelsPerMetre / 2);
            var (firstColumn, lastColumn) = Cover(center, half, right);
            var (firstRow, lastRow) = Cover(center, half, up);
            var x = new Slab(center.X, half.X, right.X, up.X, forward.X);
            var y = new Slab(center.Y, half.Y, right.Y, up.Y, forward.Y);
            var z = new Slab(center.Z, half.Z, right.Z, up.Z, forward.Z);
            for (int row = firstRow; row <= lastRow; ++row)
            {
                for (int column = firstColumn; column <= lastColumn; ++column)
                {
                    float inX = x.Entry(column, row), inY = y.Entry(column, row), inZ = z.Entry(column, row);
                    float entry = Math.Max(inX, Math.Max(inY, inZ));
                    int at = row * Side + column;
                    if (entry >= depths[at] || entry > inX + x.Length || entry > inY + y.Length || entry > inZ + z.Length) continue;
                    depths[at] = entry;
                    Pixels[at] = Shaded(color, entry == inY ? 1 : entry == inZ ? 0.8f : 0.62f);
                }
            }
        }

        /// <summary>The pixels that a box spans along an axis of the picture.</summary>
        static (int, int) Cover(Vector3 center, Vector3 half, Vector3 axis)
        {
            float at = Vector3.Dot(center, axis) + Side / 2;
            float reach = Math.Abs(half.X * axis.X) + Math.Abs(half.Y * axis.Y) + Math.Abs(half.Z * axis.Z);
            return (Math.Max(0, (int)(at - reach) + 1), Math.Min(Side - 1, (int)(at + reach)));
        }

        static Color32 Shaded(Color32 color, float light) => new((byte)(color.r * light), (byte)(color.g * light), (byte)(color.b * light), 255);

        /// <summary>The space between two opposite faces, as the rays cross it.</summary>
        readonly struct Slab
        {
            public readonly float Length;
            readonly float entry, perColumn, perRow;

            public Slab(float center, float half, float right, float up, float forward)
            {
                Length = Math.Abs(2 * half / forward);
                (entry, perColumn, perRow) = (center / forward - Length / 2, -right / forward, -up / forward);
            }

            public float Entry(int column, int row) => entry + perColumn * (column - Side / 2) + perRow * (row - Side / 2);
        }
    }
}
