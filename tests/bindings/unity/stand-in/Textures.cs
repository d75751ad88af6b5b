// A texture keeps its pixels, and a test reads those that were last drawn.

namespace StandIn
{
    public static class Screen
    {
        public static UnityEngine.Color32[] Pixels;
    }
}

namespace UnityEngine
{
    public enum HideFlags { None = 0, HideInInspector = 2, DontSaveInEditor = 4, DontSaveInBuild = 16, HideAndDontSave = 61 }
    public enum ScaleMode { ScaleToFit = 2 }
    public enum TextureFormat { RGBA32 = 4 }

    public struct Color32
    {
        public byte r, g, b, a;

        public Color32(byte r, byte g, byte b, byte a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
    }

    public class Texture : Object
    {
        internal Color32[] Applied;
    }

    public sealed class Texture2D : Texture
    {
        readonly Color32[] pixels;

        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain) => pixels = new Color32[width * height];

        public void SetPixels32(Color32[] colors) => colors.CopyTo(pixels, 0);
        public void Apply() => Applied = (Color32[])pixels.Clone();
    }

    public class GUI
    {
        public static void DrawTexture(Rect position, Texture image, ScaleMode scaleMode) => StandIn.Screen.Pixels = image.Applied;
    }

    public class GUILayoutUtility
    {
        public static Rect GetRect(float minWidth, float maxWidth, float minHeight, float maxHeight) => default;
    }
}
