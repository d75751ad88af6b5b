// What the exporter needs: Unity's own rigidbody as plain values, and the editor's session.

using System.Collections.Generic;

namespace UnityEngine
{
    public class Rigidbody : Component
    {
        public float mass { get; set; } = 1;
#if UNITY_6000_0_OR_NEWER
        public float linearDamping { get; set; }
        public float angularDamping { get; set; } = 0.05f;
#else
        public float drag { get; set; }
        public float angularDrag { get; set; } = 0.05f;
#endif
        public bool useGravity { get; set; } = true;
        public bool isKinematic { get; set; }
        public RigidbodyConstraints constraints { get; set; }
        public CollisionDetectionMode collisionDetectionMode { get; set; }
        public LayerMask includeLayers { get; set; }
        public LayerMask excludeLayers { get; set; }
        public bool automaticCenterOfMass { get; set; } = true;
        public bool automaticInertiaTensor { get; set; } = true;
        public Vector3 centerOfMass { get; set; }
        public Vector3 inertiaTensor { get; set; } = Vector3.one;
        public Quaternion inertiaTensorRotation { get; set; } = Quaternion.identity;
    }
}

namespace UnityEditor
{
    public class SessionState
    {
        static readonly Dictionary<string, object> values = new();

        public static void SetString(string key, string value) => values[key] = value;
        public static void SetInt(string key, int value) => values[key] = value;
        public static string GetString(string key, string defaultValue) => (string)values.GetValueOrDefault(key, defaultValue);
        public static int GetInt(string key, int defaultValue) => (int)values.GetValueOrDefault(key, defaultValue);
        public static void EraseString(string key) => values.Remove(key);
    }

    public sealed partial class EditorApplication
    {
        public static void EnterPlaymode() => StandIn.Player.EnterPlayMode();
        public static void Exit(int returnValue) => StandIn.Session.ExitCode = returnValue;
    }

    public partial class EditorUtility
    {
        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) => StandIn.Session.ChosenFile;
    }
}

namespace StandIn
{
    public static class Session
    {
        public static int? ExitCode;
        /// <summary>Empty if the user cancels.</summary>
        public static string ChosenFile = "";
    }
}
