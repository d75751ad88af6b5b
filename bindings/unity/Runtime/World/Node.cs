using System.Collections.Generic;
using UnityEngine;
using UnityEngine.SceneManagement;
#if UNITY_6000_3_OR_NEWER
using ObjectId = UnityEngine.EntityId;
#else
using ObjectId = System.Int32;
#endif

namespace Sabot
{
    /// <summary>
    /// Ties a GameObject that has Sabot components on or below it to the engine's copy. Once it has left its table, a
    /// restore that brings that copy back puts it there again.
    /// </summary>
    sealed class Node
    {
        public readonly SabotWorld World;
        public readonly Transform Transform;
        public readonly GameObject GameObject;
        public readonly ObjectId TransformId, GameObjectId;
        public readonly Engine.GameObject Native;
        public readonly List<SabotComponent> Components = new(2);
        public readonly Receiver Receiver;
        public Node Parent;
        /// <summary>The next node for the same object.</summary>
        public Node InAnotherWorld;
        /// <summary>Its children, and whatever else holds it.</summary>
        public int Users;
        /// <summary>Its places in the table's lists, or -1.</summary>
        public int Index = -1, WatchIndex = -1;
        /// <summary>Its place in the pose writer's, or -1.</summary>
        public int WriterIndex = -1;
        /// <summary>Whether it is in the watcher's lists.</summary>
        public bool IsNoticed, IsRelabelled, IsListedDormant;
        /// <summary>Whether it is in the messenger's.</summary>
        public bool WasTouched;
        /// <summary>Whether a body or the like is on it or above it.</summary>
        public bool Carried;
        /// <summary>What has not been watched since its body fell asleep. Null until that first happens.</summary>
        public List<Node> Resting;
        /// <summary>Whether a step has moved it since the table last looked for sleepers.</summary>
        public bool JustMoved;

        /// <summary>The engine's name for it, which tells whether another world's object is the same one.</summary>
        public string Name;
        public uint NetworkId;
        /// <summary>The node with a network id that it was spawned with, or null.</summary>
        public Node SpawnRoot;

        /// <summary>History's clock when anything about it last changed, and when its parent or its list of components did.</summary>
        public long Changed = -1, Restructured = -1;
        public Node Older, Newer;

        /// <summary>Goes up with each edit of the pose that physics did not make.</summary>
        public int Teleports;

        readonly Placement first;
        // What Unity had when we last looked. Transform.hasChanged is left to the game, which may be resetting it.
        Placement seen;
        Scene seenScene;

        /// <summary>Makes the engine's copy.</summary>
        public Node(SabotWorld world, Transform transform, Node parent) : this(world, transform, transform.name)
        {
            Native = world.Simulation.CreateObject(Name, seen.Position.ToEngine(), seen.Rotation.ToEngine(), seen.Scale.ToEngine(),
                parent?.Native.Transform, seen.Layer, seen.Active);
        }

        /// <summary>For a copy that a snapshot has brought.</summary>
        public Node(SabotWorld world, Transform transform, Engine.GameObject native) : this(world, transform, native.Name) =>
            (Native, NetworkId) = (native, native.NetworkId);

        Node(SabotWorld world, Transform transform, string name)
        {
            (World, Transform, GameObject, Name) = (world, transform, transform.gameObject, name);
            (TransformId, GameObjectId) = (ObjectIds.Of(Transform), ObjectIds.Of(GameObject));
            first = seen = world.Arrivals.PlacementOf(transform);
            Receiver = new Receiver(this);
        }

        public int Depth => Parent == null ? 0 : Parent.Depth + 1;

        /// <summary>The nearest body on it or above it, or null.</summary>
        public SabotComponent Body
        {
            get
            {
                for (int i = 0; i < Components.Count; ++i)
                {
                    if (Components[i].IsBody) return Components[i];
                }
                return Parent?.Body;
            }
        }

        public bool IsDormant => Components.Exists(static component => !component.IsRunning);

        /// <summary>Whether its scene now belongs to another world.</summary>
        public bool HasStrayed => Transform != null && SabotWorld.Of(GameObject.scene) != World;

        public bool IsStale
        {
            get
            {
                if (Transform == null || !seen.Describes(Transform, GameObject)) return true;
                for (int i = 0; i < Components.Count; ++i)
                {
                    if (Components[i].HasUntoldChange) return true;
                }
                return false;
            }
        }

        /// <summary>HasStrayed, at less cost, for the first call after each change of scene.</summary>
        public bool HasJustStrayed()
        {
            if (Transform == null || GameObject.scene == seenScene) return false;
            seenScene = GameObject.scene;
            return HasStrayed;
        }

        /// <summary>Moves the Transform without that counting as an edit.</summary>
        public void Show(Vector3 worldPosition, Quaternion worldRotation)
        {
            Transform.SetPositionAndRotation(worldPosition, worldRotation);
            NoteShown();
        }

        // A pose of the engine's always goes as a local one. Unity's own conversion would round otherwise, and a
        // Transform would not have the same bits after a restore as it had after the step.
        public void ShowLocalPose() => ShowLocalPose(Native.Transform.LocalPosition.ToUnity(), Native.Transform.LocalRotation.ToUnity());

        public void ShowLocalPose(Vector3 position, Quaternion rotation)
        {
            Transform.SetLocalPositionAndRotation(position, rotation);
            NoteShown();
        }

        /// <summary>Takes note of a local pose that the Transform has from physics.</summary>
        public void NoteShown(Vector3 position, Quaternion rotation)
        {
            (seen.Position, seen.Rotation) = (position, rotation);
            World.History.NoteChange(this);
        }

        /// <summary>For a jump that the engine's Transform has made.</summary>
        public void ShowJump()
        {
            ShowLocalPose();
            ++Teleports;
        }

        public void ShowRestoredPose()
        {
            ShowJump();
            seen.Scale = Native.Transform.LocalScale.ToUnity();
            if (!Transform.localScale.Equals(seen.Scale)) Transform.localScale = seen.Scale;
        }

        public void ShowRestoredParent()
        {
            seen.Parent = Parent?.Transform;
            if (!ReferenceEquals(Transform.parent, seen.Parent)) Transform.SetParent(seen.Parent, false);
        }

        /// <summary>True if that may have run the game's scripts.</summary>
        public bool ShowRestoredSwitch()
        {
            (seen.Layer, seen.Active) = (Native.Layer, Native.Active);
            if (GameObject.layer != seen.Layer)
            {
                GameObject.layer = seen.Layer;
                for (int i = 0; i < Components.Count; ++i) Components[i].OnChanged();
            }
            if (GameObject.activeSelf == seen.Active) return false;
            GameObject.SetActive(seen.Active);
            return true;
        }

        /// <summary>Puts the GameObject back as it was when it joined physics.</summary>
        public void ShowFirstPlacement()
        {
            if (!first.Active) GameObject.SetActive(false);
            if (Transform.parent != first.Parent && (first.Parent is null || first.Parent != null)) Transform.SetParent(first.Parent, false);
            Transform.SetLocalPositionAndRotation(first.Position, first.Rotation);
            (Transform.localScale, GameObject.layer) = (first.Scale, first.Layer);
            if (first.Active) GameObject.SetActive(true);
        }

        public void PullWithAncestors()
        {
            for (Node node = this; node != null; node = node.Parent) node.Pull();
        }

        /// <summary>Sends the layer alone, since a query sees that at once, and a move only after a sync.</summary>
        public void PullLayer()
        {
            int layer = GameObject.layer;
            if (layer == seen.Layer) return;
            World.History.NoteChange(this);
            Native.Layer = seen.Layer = layer;
            for (int i = 0; i < Components.Count; ++i) Components[i].OnChanged();
        }

        /// <summary>Sends the engine whatever the game has changed since the last look.</summary>
        public void Pull()
        {
            if (Transform == null || World.IsRestoring || seen.Describes(Transform, GameObject)) return;
            PullLayer();
            Placement old = seen, now = new(Transform, GameObject);
            seen = now;
            World.History.NoteChange(this);

            bool reparented = !ReferenceEquals(now.Parent, old.Parent);
            bool moved = reparented || !now.Position.Equals(old.Position), turned = reparented || !now.Rotation.Equals(old.Rotation);
            if (moved || turned) ++Teleports;
            if ((moved || turned) && !reparented && (Carried || WatchIndex >= 0)) NoteMoveNearBodies();
            World.Nodes.Watch(this);

            // What a refusal keeps from being sent is still to do at the next look.
            Placement unsent = old;
            try
            {
                unsent.Parent = now.Parent;
                if (reparented) World.Nodes.Reparent(this, now.Parent);
                (unsent.Position, unsent.Rotation, unsent.Scale) = (now.Position, now.Rotation, now.Scale);
                if (moved) Native.Transform.LocalPosition = now.Position.ToEngine();
                if (turned) SendRotation(now.Rotation);
                if (reparented || !now.Scale.Equals(old.Scale)) Native.Transform.LocalScale = now.Scale.ToEngine();
                if (now.Active != old.Active) Native.Active = unsent.Active = now.Active;
            }
            catch (Engine.SabotException error)
            {
                seen = unsent;
                World.Watcher.Notice(this);
                Debug.LogError($"Sabot cannot follow '{GameObject.name}': {error.Message}", GameObject);
            }
        }

        // It may be an Animator's.
        void NoteMoveNearBodies()
        {
            World.Platforms.NoteMove(this);
            if (Body?.Node == this || Components.Exists(static component => component is SabotCharacterController)) SabotRootMotion.AttachIfNeeded(GameObject);
        }

        // The engine normalises one that has drifted. The Transform must then have that too, as it would after a restore.
        void SendRotation(Quaternion q)
        {
            Native.Transform.LocalRotation = q.ToEngine();
            if (Mathf.Abs(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) > 5e-7f) ShowLocalPose();
        }

        void NoteShown()
        {
            Transform.GetLocalPositionAndRotation(out Vector3 position, out Quaternion rotation);
            NoteShown(position, rotation);
        }
    }
}
