// Controls and handles draw nothing. A test types into them by label, and reads what was shown.

using System;
using System.Collections.Generic;
using StandIn;
using UnityEditor;
using UnityEngine;
using Object = UnityEngine.Object;

namespace StandIn
{
    public static class Gui
    {
        /// <summary>Each entry is taken by the first control with that label.</summary>
        public static readonly Dictionary<string, object> Input = new();
        public static readonly List<string> Shown = new(), UndoSteps = new();
        /// <summary>The ends of lines and the centres of spheres.</summary>
        public static readonly List<Vector3> Points = new();

        internal static bool Changed;

        public static T Inspect<T>(params Object[] targets) where T : Editor, new() => new() { serializedObject = new SerializedObject(targets) };
        public static void Call(object target, string message, params object[] arguments) => LifeCycle.Call(target, message, arguments);

        internal static T Control<T>(string label, T value)
        {
            Shown.Add(label);
            if (!Input.Remove(label, out object typed)) return value;
            Changed = true;
            return (T)typed;
        }
    }
}

namespace UnityEngine
{
    public struct Rect { }
    public sealed class GUIStyle { }
    public sealed class GUILayoutOption { }

    public class GUIContent
    {
        public GUIContent(string text, string tooltip) => this.text = text;

        public string text { get; }
    }

    public class GUILayout
    {
        public static GUILayoutOption Width(float width) => null;
        public static bool Button(string text, params GUILayoutOption[] options) => Gui.Control(text, false);
        public static bool Toggle(bool value, string text, GUIStyle style, params GUILayoutOption[] options) => Gui.Control(text, value);
    }

    public sealed class Gizmos
    {
        public static Color color { get; set; }

        public static void DrawLine(Vector3 from, Vector3 to) => Gui.Points.AddRange(new[] { from, to });
        public static void DrawWireSphere(Vector3 center, float radius) => Gui.Points.Add(center);
        public static void DrawWireMesh(Mesh mesh, Vector3 position, Quaternion rotation, Vector3 scale) { }
    }
}

namespace UnityEditor
{
    public enum MessageType { Warning = 2 }

    public sealed class EditorStyles
    {
        public static GUIStyle boldLabel => null;
        public static GUIStyle miniButton => null;
    }

    public sealed class EditorGUI
    {
        public static bool showMixedValue { get; set; }

        public static void BeginChangeCheck() => Gui.Changed = false;
        public static bool EndChangeCheck() => Gui.Changed;
    }

    public sealed class EditorGUILayout
    {
        public static void Space() { }
        public static Rect BeginHorizontal(params GUILayoutOption[] options) => default;
        public static void EndHorizontal() { }
        public static void PrefixLabel(string label) => Gui.Shown.Add(label);
        public static void HelpBox(string message, MessageType type) => Gui.Shown.Add(message);
        public static void LabelField(string label, GUIStyle style, params GUILayoutOption[] options) => Gui.Shown.Add(label);
        public static void LabelField(string label, string label2, params GUILayoutOption[] options) => Gui.Shown.Add(label);
        public static bool ToggleLeft(string label, bool value, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static float FloatField(string label, float value, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static Vector3 Vector3Field(string label, Vector3 value, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static Enum EnumPopup(string label, Enum selected, params GUILayoutOption[] options) => Gui.Control(label, selected);
        public static int IntSlider(string label, int value, int leftValue, int rightValue, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static int MaskField(string label, int mask, string[] displayedOptions, params GUILayoutOption[] options) => Gui.Control(label, mask);
        public static int Popup(string label, int selectedIndex, string[] displayedOptions, params GUILayoutOption[] options) => Gui.Control(label, selectedIndex);
        public static Object ObjectField(string label, Object obj, Type objType, bool allowSceneObjects, params GUILayoutOption[] options) => Gui.Control(label, obj);

        public static bool PropertyField(SerializedProperty property, GUIContent label, bool includeChildren, params GUILayoutOption[] options)
        {
            if (Gui.Control<object>(label.text, null) is { } typed) property.Set(typed);
            return false;
        }
    }

    public sealed class HandleUtility
    {
        public static float GetHandleSize(Vector3 position) => 1;
    }

    public sealed class Handles
    {
        public struct DrawingScope : IDisposable
        {
            readonly Matrix4x4 before;

            public DrawingScope(Matrix4x4 matrix) => (before, Handles.matrix) = (Handles.matrix, matrix);

            public void Dispose() => matrix = before;
        }

        public static Matrix4x4 matrix { get; set; }

        public static Vector3 PositionHandle(Vector3 position, Quaternion rotation) => Gui.Control("position", position);
    }
}

namespace UnityEditor.IMGUI.Controls
{
    public abstract class PrimitiveBoundsHandle
    {
        public Vector3 center { get; set; }

        public void DrawHandle() => Gui.Control<Action<PrimitiveBoundsHandle>>("drag", null)?.Invoke(this);
    }

    public class BoxBoundsHandle : PrimitiveBoundsHandle
    {
        public Vector3 size { get; set; }
    }

    public class SphereBoundsHandle : PrimitiveBoundsHandle
    {
        public float radius { get; set; }
    }

    public class CapsuleBoundsHandle : PrimitiveBoundsHandle
    {
        public enum HeightAxis { X, Y, Z }

        public HeightAxis heightAxis { get; set; }
        public float height { get; set; }
        public float radius { get; set; }
    }

    public class JointAngularLimitHandle
    {
        public float xMin { get; set; }
        public float xMax { get; set; }
        public Vector2 xRange { get; set; } = new(-180, 180);
        public ConfigurableJointMotion yMotion { get; set; }
        public ConfigurableJointMotion zMotion { get; set; }

        /// <summary>Notes the directions of an angle of zero and of the upper limit, which Unity turns about -X.</summary>
        public void DrawHandle()
        {
            xMax = Math.Min(Gui.Control("xMax", xMax), xRange.y);
            Gui.Points.Add(Handles.matrix.rotation * Vector3.forward);
            Gui.Points.Add(Handles.matrix.rotation * Quaternion.AngleAxis(xMax, -Vector3.right) * Vector3.forward);
        }
    }
}
