using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>Moves the chain above this object, which is its tip, toward a target. It acts in play mode only.</summary>
    [AddComponentMenu("Sabot/Inverse Kinematics")]
    public sealed class SabotInverseKinematics : MonoBehaviour
    {
        /// <summary>Angles are in degrees, from the local rotation that the bone has when the chain is built.</summary>
        [Serializable]
        public struct Bone
        {
            public Transform transform;
            [Tooltip("Without this, the bone turns freely.")] public bool limited;
            [Tooltip("On the bone's own axes. Zero points at the next bone.")] public Vector3 axis;
            [Tooltip("The twist about the axis.")] public float min, max;
            [Tooltip("How far the axis may lean. 0 makes a hinge."), Range(0, 180)] public float swing;
        }

        [SerializeField, HideInInspector] internal int m_SabotVersion = 1;

        [Tooltip("Followed in each frame, or with drives in each step.")] public Transform target;
        public bool matchRotation;
        [Tooltip("The elbow or the knee bends toward it.")] public Transform pole;
        public Engine.IkApply apply = Engine.IkApply.Pose;
        [Tooltip("The body that stays where it is. Without one, every joint or link above the tip is used.")] public Transform root;
        [Tooltip("Plain Transforms to turn instead of joints or links, from the top down.")] public Bone[] bones = Array.Empty<Bone>();
        [Tooltip("What counts as reached, in metres.")] public float tolerance = 0.001f;
        [Tooltip("What counts as reached, in degrees.")] public float angleTolerance = 0.1f;
        [Tooltip("How many other poses to start from if the present one leads nowhere. With 0 the chain never jumps.")] public int restarts = 64;

        readonly List<Node> held = new();
        [NonSerialized] Engine.IkChain chain;
        [NonSerialized] Node tip;
        [NonSerialized] string reported;

        /// <summary>Of the last solution.</summary>
        public Engine.IkResult result { get; private set; }

        /// <summary>Solves and applies at once. False if the target is out of reach, or after an error, which is logged.</summary>
        public bool Solve(Vector3 position, Quaternion? rotation = null, Vector3? polePosition = null)
        {
            result = default;
            if (!Application.isPlaying) return false;
            try
            {
                if (chain == null || tip.World != SabotWorld.Of(gameObject.scene) || held.Exists(node => node.Index < 0)) Build();
                PullChain();
                result = chain.Solve(position.ToEngine(), rotation?.ToEngine(), polePosition?.ToEngine(), apply, tolerance, angleTolerance, restarts);
                if (apply is Engine.IkApply.Pose or Engine.IkApply.PoseAndDrives)
                {
                    foreach (ulong id in chain.GetObjectIds()) tip.World.Nodes.Find(id)?.ShowJump();
                }
                reported = null;
            }
            catch (Engine.SabotException error)
            {
                Report(error);
            }
            return result.Reached;
        }

        /// <summary>Call after changing the root or the bones. Their present rotations become those that angles count from.</summary>
        public void Rebuild()
        {
            chain?.Dispose();
            foreach (Node node in held)
            {
                if (node.World.IsValid()) node.World.Nodes.Release(node);
            }
            held.Clear();
            (chain, tip) = (null, null);
        }

        void Build()
        {
            Rebuild();
            SabotWorld world = SabotWorld.Of(gameObject.scene);
            world.Arrivals.AdmitWaiting();
            Engine.Transform Hold(Transform wanted)
            {
                if (wanted == null) return null;
                held.Add(world.Nodes.Hold(wanted));
                return held[held.Count - 1].Native.Transform;
            }

            Engine.Transform end = Hold(transform);
            tip = held[0];
            chain = bones is { Length: > 0 }
                ? new Engine.IkChain(end, Array.ConvertAll(bones, bone => Describe(bone, Hold(bone.transform))))
                : new Engine.IkChain(end, Hold(root));
        }

        static Engine.IkBone Describe(Bone bone, Engine.Transform native) => !bone.limited ? new(native) : new(native)
        {
            Axis = bone.axis.Equals(Vector3.zero) ? null : bone.axis.ToEngine(),
            Min = bone.min,
            Max = bone.max,
            Swing = bone.swing,
        };

        // Jointed bodies need not be above the tip in the hierarchy, nor need the body that they hang from.
        void PullChain()
        {
            tip.World.Arrivals.AdmitWaiting();
            if (bones is { Length: > 0 }) tip.PullWithAncestors();
            else tip.World.PullTransforms();
        }

        // An error would come again in every frame.
        void Report(Exception error)
        {
            if (error.Message != reported) Debug.LogError($"{nameof(SabotInverseKinematics)} on '{name}': {reported = error.Message}", this);
        }

        // Before any animation has run, so that limits count from the pose in the scene.
        void Start()
        {
            try
            {
                if (chain == null) Build();
            }
            catch (Engine.SabotException error)
            {
                Report(error);
            }
        }

        void Follow()
        {
            if (target != null) Solve(target.position, matchRotation ? target.rotation : null, pole != null ? pole.position : null);
        }

        void FixedUpdate()
        {
            if (apply == Engine.IkApply.Drives) Follow();
        }

        // After animation, which would overwrite a pose.
        void LateUpdate()
        {
            if (apply != Engine.IkApply.Drives) Follow();
        }

        void OnDestroy() => Rebuild();
    }
}
