using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>The engine's copy of a GameObject that has Sabot components on or below it.</summary>
    sealed class Node
    {
        public readonly SabotWorld World;
        public readonly Transform Transform;
        public readonly GameObject GameObject;
        public readonly Engine.GameObject Native;
        public readonly List<SabotComponent> Components = new(2);
        public readonly Receiver Receiver;
        public Node Parent;
        public int ChildCount, Index;

        /// <summary>Goes up with each edit of the pose that physics did not make.</summary>
        public int Teleports;

        // What Unity had when we last looked. Transform.hasChanged is left to the game, which may be resetting it.
        Transform parent;
        Vector3 position, scale;
        Quaternion rotation;
        int layer;
        bool active;

        public Node(SabotWorld world, Transform transform, Node parentNode)
        {
            (World, Transform, GameObject, Parent) = (world, transform, transform.gameObject, parentNode);
            (parent, scale, layer, active) = (transform.parent, transform.localScale, GameObject.layer, GameObject.activeSelf);
            transform.GetLocalPositionAndRotation(out position, out rotation);
            Native = world.Native.CreateObject(GameObject.name, position.ToEngine(), rotation.ToEngine(), scale.ToEngine(),
                Parent?.Native.Transform, layer, active);
            Receiver = new Receiver(this);
        }

        public int Depth => Parent == null ? 0 : Parent.Depth + 1;

        /// <summary>Moves the Transform without that counting as an edit.</summary>
        public void Show(Vector3 worldPosition, Quaternion worldRotation)
        {
            Transform.SetPositionAndRotation(worldPosition, worldRotation);
            Transform.GetLocalPositionAndRotation(out position, out rotation);
        }

        /// <summary>For a jump that the engine's Transform has made.</summary>
        public void ShowLocalPose()
        {
            Engine.Transform moved = Native.Transform;
            Transform.localPosition = position = moved.LocalPosition.ToUnity();
            Transform.localRotation = moved.LocalRotation.ToUnity();
            rotation = Transform.localRotation;
            ++Teleports;
        }

        /// <summary>The pose is the snapshot's. Switches, layers and handlers stay as the game has them.</summary>
        public void FollowRestore()
        {
            ShowLocalPose();
            Transform.localScale = scale = Native.Transform.LocalScale.ToUnity();
            if (Native.Layer != layer) Native.Layer = layer;
            if (Native.Active != active) Native.Active = active;
            foreach (SabotComponent component in Components) component.SendSwitch();
            Receiver.AskForStays();
        }

        public void PullWithAncestors()
        {
            for (Node node = this; node != null; node = node.Parent) node.Pull();
        }

        /// <summary>Sends the engine whatever the game has changed since the last look.</summary>
        public void Pull()
        {
            if (Transform == null) return;
            try
            {
                bool reparented = !ReferenceEquals(Transform.parent, parent);
                if (reparented) World.Nodes.Reparent(this, parent = Transform.parent);
                PullPose(reparented);
                if (GameObject.layer != layer) Native.Layer = layer = GameObject.layer;
                if (GameObject.activeSelf != active) Native.Active = active = GameObject.activeSelf;
            }
            catch (Engine.SabotException error)
            {
                Debug.LogError($"Sabot cannot follow '{GameObject.name}': {error.Message}", GameObject);
            }
        }

        // Equals is exact, where == is not.
        void PullPose(bool all)
        {
            Transform.GetLocalPositionAndRotation(out Vector3 newPosition, out Quaternion newRotation);
            Vector3 newScale = Transform.localScale;
            bool moved = all || !newPosition.Equals(position), turned = all || !newRotation.Equals(rotation);
            bool scaled = !newScale.Equals(scale);
            (position, rotation, scale) = (newPosition, newRotation, newScale);
            if (moved || turned) ++Teleports;
            if (moved) Native.Transform.LocalPosition = position.ToEngine();
            if (turned) Native.Transform.LocalRotation = rotation.ToEngine();
            if (scaled) Native.Transform.LocalScale = scale.ToEngine();
        }
    }
}
