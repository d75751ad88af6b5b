using System;
using System.Collections.Generic;
using Unity.Collections;
using UnityEngine;
using UnityEngine.Jobs;

namespace Sabot
{
    /// <summary>
    /// Moves the Transforms of the bodies that a step moved. Many go through a transform job. Its array holds just those,
    /// and is kept from step to step, since Unity sorts it again after each change.
    /// </summary>
    sealed class PoseWriter : IDisposable
    {
        const int FewestForAJob = 64;

        struct LocalPose
        {
            public Vector3 Position;
            public Quaternion Rotation;
        }

        // Local poses, so the order does not matter. Each is read back, as Unity may round what it is given.
        struct WriteJob : IJobParallelForTransform
        {
            public NativeArray<LocalPose> Poses;

            public void Execute(int index, TransformAccess transform)
            {
                LocalPose pose = Poses[index];
                transform.SetLocalPositionAndRotation(pose.Position, pose.Rotation);
                transform.GetLocalPositionAndRotation(out pose.Position, out pose.Rotation);
                Poses[index] = pose;
            }
        }

        readonly NodeTable table;
        // In step with the transforms. The pose is null unless this step has moved it.
        readonly List<(Node Node, LocalPose? Pose)> entries = new();
        readonly NativeBuffer<LocalPose> buffer = new();
        TransformAccessArray transforms;

        public PoseWriter(NodeTable table) => this.table = table;

        public void Write(ReadOnlySpan<Engine.ObjectPose> moves)
        {
            bool inAJob = moves.Length >= FewestForAJob;
            foreach (ref readonly Engine.ObjectPose move in moves)
            {
                if (table.Find(move.ObjectId) is not { } node || node.Transform == null) continue;
                node.JustMoved = true;
                LocalPose pose = node.Parent == null
                    ? new() { Position = move.Position.ToUnity(), Rotation = move.Rotation.ToUnity() }
                    : new() { Position = node.Native.Transform.LocalPosition.ToUnity(), Rotation = node.Native.Transform.LocalRotation.ToUnity() };
                if (inAJob) Enter(node, pose);
                else node.ShowLocalPose(pose.Position, pose.Rotation);
            }
            DropWhatStoodStill();
            if (entries.Count > 0) RunJob();
        }

        /// <summary>It can be used again afterwards.</summary>
        public void Dispose()
        {
            DropWhatStoodStill();
            if (transforms.isCreated) transforms.Dispose();
            buffer.Dispose();
        }

        void Enter(Node node, LocalPose pose)
        {
            if (!transforms.isCreated) transforms = new TransformAccessArray(FewestForAJob);
            if (node.WriterIndex < 0)
            {
                node.WriterIndex = entries.Count;
                entries.Add(default);
                transforms.Add(node.Transform);
            }
            entries[node.WriterIndex] = (node, pose);
        }

        void DropWhatStoodStill()
        {
            for (int i = entries.Count - 1; i >= 0; --i)
            {
                if (entries[i].Pose != null) continue;
                Node dropped = entries[i].Node;
                (entries[i] = entries[entries.Count - 1]).Node.WriterIndex = i;
                entries.RemoveAt(entries.Count - 1);
                transforms.RemoveAtSwapBack(i);
                dropped.WriterIndex = -1;
            }
        }

        void RunJob()
        {
            NativeArray<LocalPose> poses = buffer.Take(entries.Count);
            for (int i = 0; i < entries.Count; ++i) poses[i] = entries[i].Pose.Value;
            new WriteJob { Poses = poses }.Schedule(transforms).Complete();
            for (int i = 0; i < entries.Count; ++i)
            {
                entries[i].Node.NoteShown(poses[i].Position, poses[i].Rotation);
                entries[i] = (entries[i].Node, null);
            }
        }
    }
}
