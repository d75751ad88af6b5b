using System;
using Unity.Collections;
using Unity.Jobs;
using UnityEngine;

// Commands.g.cs has the commands, which all end here.

namespace Sabot
{
    interface IQueryCommand
    {
        SabotPhysicsScene physicsScene { get; }
        QueryParameters Parameters { get; }
        Engine.Query Shape { get; }
    }

    /// <summary>
    /// Runs commands on their world's own threads, and is done when it returns: no job of Unity's could be sure that
    /// the world stands still meanwhile.
    /// </summary>
    static class QueryBatch
    {
        static Engine.Query[] queries = Array.Empty<Engine.Query>();
        static Engine.RaycastHit[] hits = Array.Empty<Engine.RaycastHit>();
        static ulong[] colliderIds = Array.Empty<ulong>();

        public static JobHandle Cast<T>(NativeArray<T> commands, NativeArray<SabotRaycastHit> results, int maxHits, JobHandle dependsOn)
            where T : unmanaged, IQueryCommand
        {
            if (!Begin(commands.Length, results.Length, maxHits, dependsOn)) return default;
            for (int first = 0, count; first < commands.Length; first += count)
            {
                SabotWorld world = Prepare(commands, first, out count);
                Span<Engine.RaycastHit> found = Room(ref hits, count * maxHits);
                world.Native.CastBatch(queries.AsSpan(0, count), found, maxHits);
                for (int i = 0; i < found.Length; ++i)
                    results[first * maxHits + i] = found[i].ColliderId == 0 ? default : new SabotRaycastHit(world, found[i]);
            }
            return default;
        }

        public static JobHandle Overlap<T>(NativeArray<T> commands, NativeArray<SabotColliderHit> results, int maxHits, JobHandle dependsOn)
            where T : unmanaged, IQueryCommand
        {
            if (!Begin(commands.Length, results.Length, maxHits, dependsOn)) return default;
            for (int first = 0, count; first < commands.Length; first += count)
            {
                SabotWorld world = Prepare(commands, first, out count);
                Span<ulong> found = Room(ref colliderIds, count * maxHits);
                world.Native.OverlapBatch(queries.AsSpan(0, count), found, maxHits);
                for (int i = 0; i < found.Length; ++i) results[first * maxHits + i] = new SabotColliderHit(world.Find<SabotCollider>(found[i]));
            }
            return default;
        }

        /// <summary>Waits for the jobs that write the commands. As in Unity, a batch without room gets a warning and does nothing.</summary>
        public static bool Begin(int commands, int room, int maxHits, JobHandle dependsOn)
        {
            dependsOn.Complete();
            if (maxHits >= 1 && room >= (long)commands * maxHits) return true;
            Debug.LogWarning(maxHits < 1
                ? $"The batch did not run: maxHits must be at least 1, not {maxHits}."
                : $"The batch did not run: its results must be at least {(long)commands * maxHits} long, not {room}.");
            return false;
        }

        /// <summary>Fills the queries from the next commands that share a world.</summary>
        static SabotWorld Prepare<T>(NativeArray<T> commands, int first, out int count) where T : unmanaged, IQueryCommand
        {
            SabotPhysicsScene scene = commands[first].physicsScene;
            SabotWorld world = scene.World;
            world.SyncForQuery();
            Span<Engine.Query> room = Room(ref queries, commands.Length - first);
            for (count = 0; count < room.Length && commands[first + count].physicsScene == scene; ++count)
            {
                T command = commands[first + count];
                room[count] = Filtered(command.Shape, command.Parameters);
            }
            return world;
        }

        static Engine.Query Filtered(Engine.Query query, QueryParameters parameters)
        {
            (query.LayerMask, query.HitTriggers) = (parameters.layerMask, (Engine.QueryTriggerInteraction)parameters.hitTriggers);
            query.Flags = parameters.hitBackfaces ? Engine.QueryFlags.HitBackfaces : Engine.QueryFlags.SkipBackfaces;
            if (parameters.hitMultipleFaces) query.Flags |= Engine.QueryFlags.HitMultipleFaces;
            return query;
        }

        static Span<T> Room<T>(ref T[] buffer, int length)
        {
            if (buffer.Length < length) buffer = new T[length];
            return buffer.AsSpan(0, length);
        }
    }
}
