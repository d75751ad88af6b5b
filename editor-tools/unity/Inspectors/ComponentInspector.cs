using System.Collections.Generic;
using UnityEditor;
using UnityEngine;

namespace Sabot.Editing
{
    /// <summary>Serves every Sabot component, with the labels of Unity's own inspectors.</summary>
    [CustomEditor(typeof(SabotComponent), true), CanEditMultipleObjects]
    sealed class ComponentInspector : Editor
    {
        static readonly string[] axes = { "X-Axis", "Y-Axis", "Z-Axis" };

        static readonly Dictionary<string, string> labels = new()
        {
            ["m_ImplicitCom"] = "Automatic Center Of Mass",
            ["m_ImplicitTensor"] = "Automatic Tensor",
            ["m_InertiaRotation"] = "Inertia Tensor Rotation",
            ["m_LinearX"] = "Motion X",
            ["m_LinearY"] = "Motion Y",
            ["m_LinearZ"] = "Motion Z",
        };

        // Fields that are shown only while a switch has this value.
        static readonly Dictionary<string, (string Switch, bool Value)> conditions = new()
        {
            ["m_CenterOfMass"] = ("m_ImplicitCom", false),
            ["m_InertiaTensor"] = ("m_ImplicitTensor", false),
            ["m_InertiaRotation"] = ("m_ImplicitTensor", false),
            ["m_ConnectedAnchor"] = ("m_AutoConfigureConnectedAnchor", false),
            ["m_Limits"] = ("m_UseLimits", true),
            ["m_Motor"] = ("m_UseMotor", true),
            ["m_Spring"] = ("m_UseSpring", true),
        };

        readonly DragHandles handles = new();
        bool dragging;

        public override void OnInspectorGUI()
        {
            serializedObject.Update();
            if (DragHandles.Serves(target))
            {
                bool wasDragging = dragging;
                dragging = GUILayout.Toggle(dragging, "Edit in Scene", EditorStyles.miniButton);
                if (dragging != wasDragging) SceneView.RepaintAll();
            }
            SerializedProperty property = serializedObject.GetIterator();
            for (bool first = true; property.NextVisible(first); first = false)
            {
                if (property.name != "m_Script" && IsShown(property.name) && SuitsALink(property.name)) Draw(property);
            }
            serializedObject.ApplyModifiedProperties();
            Layout.Problem(Diagnose(target));
            if (target is SabotMeshCollider { sharedMesh: var mesh } && mesh != null && !mesh.isReadable && ReadableMeshes.CanUnlock(mesh) &&
                GUILayout.Button("Turn On Read/Write"))
                ReadableMeshes.Unlock(mesh);
        }

        internal static string Diagnose(Object component)
        {
            if (component is not SabotMeshCollider collider) return null;
            if (collider.sharedMesh != null && !collider.sharedMesh.isReadable) return "A player needs Read/Write on this mesh.";
            if (collider.convex) return null;
            if (collider.isTrigger) return "A trigger must be convex.";
            return collider.GetComponentInParent<SabotRigidbody>() is { isKinematic: false } ? "A mesh on a body that is not kinematic must be convex." : null;
        }

        void OnSceneGUI()
        {
            if (dragging) handles.Draw((SabotComponent)target);
        }

        bool IsShown(string field) => !conditions.TryGetValue(field, out var condition) ||
            serializedObject.FindProperty(condition.Switch) is not { hasMultipleDifferentValues: false } flag || flag.boolValue == condition.Value;

        bool SuitsALink(string field) =>
            System.Array.Exists(serializedObject.targetObjects, each => each is not SabotArticulationBody link || LinkFields.IsShown(link, field));

        static void Draw(SerializedProperty property)
        {
            if (property.name == "m_Direction")
            {
                Layout.Choice(property, axes);
            }
            else if (property.name == "m_Constraints")
            {
                Layout.AxisFlags(property, "Freeze Position", (int)RigidbodyConstraints.FreezePositionX);
                Layout.AxisFlags(property, "Freeze Rotation", (int)RigidbodyConstraints.FreezeRotationX);
            }
            else
            {
                string label = labels.TryGetValue(property.name, out string known) ? known : property.displayName;
                EditorGUILayout.PropertyField(property, new GUIContent(label, property.tooltip), true);
            }
        }
    }
}
