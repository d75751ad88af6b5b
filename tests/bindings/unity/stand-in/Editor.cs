// The editor's services: assets, undo and serialized properties. Undo only notes what it is told.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

namespace UnityEditor
{
    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName) { }
        public MenuItem(string itemName, bool isValidateFunction, int priority) { }
    }

    public sealed class MenuCommand
    {
        public Object context;
    }

    public class CustomEditor : Attribute
    {
        public CustomEditor(Type inspectedType, bool editorForChildClasses) { }
    }

    public sealed class CanEditMultipleObjects : Attribute { }

    public enum GizmoType { Selected = 4, InSelectionHierarchy = 16 }

    public sealed class DrawGizmo : Attribute
    {
        public DrawGizmo(GizmoType gizmo) { }
    }

    public enum SettingsScope { Project = 1 }

    public class SettingsProviderAttribute : Attribute { }

    public class SettingsProvider
    {
        public SettingsProvider(string path, SettingsScope scopes, IEnumerable<string> keywords) { }

        public Action<string> guiHandler { get; set; }
    }

    public static class SettingsService
    {
        public static EditorWindow OpenProjectSettings(string settingsPath) => null;
    }

    public class EditorWindow : ScriptableObject
    {
        public static T GetWindow<T>(string title) where T : EditorWindow => CreateInstance<T>();
        public void Repaint() { }
    }

    public class SearchableEditorWindow : EditorWindow { }

    public class SceneView : SearchableEditorWindow
    {
        public static void RepaintAll() { }
    }

    public class Editor : ScriptableObject
    {
        public Object target => serializedObject.targetObjects[0];
        public SerializedObject serializedObject { get; internal set; }

        public virtual void OnInspectorGUI() { }
    }

    public sealed class Selection
    {
        public static Object activeObject { get; set; }
        public static GameObject activeGameObject { get => activeObject as GameObject; set => activeObject = value; }
    }

    public class Undo
    {
        public static void RecordObject(Object objectToUndo, string name) => Gui.UndoSteps.Add(name);
        public static void RegisterCreatedObjectUndo(Object objectToUndo, string name) => Gui.UndoSteps.Add(name);
    }

    public partial class EditorUtility
    {
        public static void SetDirty(Object target) { }
    }

    public sealed class PrefabUtility
    {
        public static void RecordPrefabInstancePropertyModifications(Object targetObject) { }
    }

    public sealed class GameObjectUtility
    {
        public static void SetParentAndAlign(GameObject child, GameObject parent)
        {
            if (parent == null) return;
            child.transform.SetParent(parent.transform, false);
            child.layer = parent.layer;
        }
    }

    public sealed class AssetDatabase
    {
        public static string[] GetAllAssetPaths() => Player.Assets.Keys.ToArray();
        public static string[] GetDependencies(string[] pathNames, bool recursive) => pathNames;
        public static void SaveAssetIfDirty(Object obj) { }

        public static string GetAssetPath(Object assetObject) => assetObject is Mesh { IsBuiltIn: true }
            ? "Library/unity default resources"
            : Player.Assets.FirstOrDefault(asset => ReferenceEquals(asset.Value, assetObject)).Key ?? "";

        public static bool IsValidFolder(string path) => Player.Assets.ContainsKey(path);
        public static T GetBuiltinExtraResource<T>(string path) where T : Object => Activator.CreateInstance<T>();
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => Player.Assets.TryGetValue(assetPath, out Object asset) ? asset as T : null;
        public static string GenerateUniqueAssetPath(string path) => IsValidFolder(path) ? GenerateUniqueAssetPath(path.Replace(".asset", " 1.asset")) : path;

        public static string CreateFolder(string parentFolder, string newFolderName)
        {
            Player.Assets.Add($"{parentFolder}/{newFolderName}", null);
            return "";
        }

        public static void CreateAsset(Object asset, string path) =>
            Player.Assets.Add(IsValidFolder(path.Substring(0, path.LastIndexOf('/'))) ? path : throw new ArgumentException($"No folder for {path}"), asset);
    }

    /// <summary>Edits reach the fields at once.</summary>
    public class SerializedObject : IDisposable
    {
        internal readonly List<FieldInfo> Fields;

        public SerializedObject(Object obj) : this(new[] { obj }) { }

        public SerializedObject(Object[] objs) => (targetObjects, Fields) = (objs, objs[0] is Mesh
            ? new List<FieldInfo> { typeof(Mesh).GetField(nameof(Mesh.m_IsReadable), LifeCycle.Declared) }
            : Cloning.Fields(objs[0].GetType())
                .Where(field => field.IsDefined(typeof(SerializeField)) && !field.IsDefined(typeof(HideInInspector))).ToList());

        public Object[] targetObjects { get; }

        public void Update() { }
        public void Dispose() { }
        public bool ApplyModifiedProperties() => targetObjects.Count(target => LifeCycle.Call(target, "OnValidate")) > 0;
        public SerializedProperty GetIterator() => new(this, -1);

        public SerializedProperty FindProperty(string propertyPath) =>
            Fields.FindIndex(field => field.Name == propertyPath) is >= 0 and var index ? new SerializedProperty(this, index) : null;
    }

    public class SerializedProperty
    {
        int index;

        internal SerializedProperty(SerializedObject owner, int index) => (serializedObject, this.index) = (owner, index);

        public SerializedObject serializedObject { get; }
        public string name => Field.Name;
        public string propertyPath => name;
        public string displayName => name.Substring(2);
        public string tooltip => "";
        public bool hasMultipleDifferentValues => Values.Distinct().Count() > 1;
        public bool boolValue { get => (bool)Values.First(); set => Set(value); }

        public int intValue
        {
            get => Convert.ToInt32(Values.First());
            set => Set(Field.FieldType.IsEnum ? Enum.ToObject(Field.FieldType, value) : value);
        }

        FieldInfo Field => serializedObject.Fields[index];
        IEnumerable<object> Values => serializedObject.targetObjects.Select(Field.GetValue);

        public bool NextVisible(bool enterChildren) => ++index < serializedObject.Fields.Count;

        internal void Set(object value) => Array.ForEach(serializedObject.targetObjects, target => Field.SetValue(target, value));
    }
}
