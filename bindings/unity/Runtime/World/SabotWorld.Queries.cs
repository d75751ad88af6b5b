using System;
using UnityEngine;

// Queries.g.cs has Unity's overloads, which all end here.

namespace Sabot
{
    public sealed partial class SabotWorld
    {
        Engine.RaycastHit[] hitBuffer = Array.Empty<Engine.RaycastHit>();
        Engine.Collider[] colliderBuffer = Array.Empty<Engine.Collider>();

        /// <summary>Reads something that spreads waiting impulses over the fixed step, for a step of another length.</summary>
        internal Vector3 WithStep<T>(float step, T body, Func<T, Vector3> read)
        {
            float usual = Simulation.FixedDeltaTime;
            Simulation.FixedDeltaTime = step;
            try
            {
                return read(body);
            }
            finally
            {
                Simulation.FixedDeltaTime = usual;
            }
        }

        SabotRaycastHit[] Describe(Engine.RaycastHit[] hits) => Array.ConvertAll(hits, hit => new SabotRaycastHit(this, hit));

        Engine.Query Prepare(Engine.Query query, int layerMask, QueryTriggerInteraction triggers)
        {
            SyncForQuery();
            (query.LayerMask, query.HitTriggers) = (layerMask, (Engine.QueryTriggerInteraction)triggers);
            return query;
        }

        bool Cast(in Engine.Query query, out SabotRaycastHit hitInfo)
        {
            bool found = Native.Cast(query, out Engine.RaycastHit hit);
            hitInfo = found ? new SabotRaycastHit(this, hit) : default;
            return found;
        }

        SabotRaycastHit[] CastAll(in Engine.Query query) => Describe(Native.CastAll(query));

        int CastAll(in Engine.Query query, SabotRaycastHit[] results)
        {
            if (hitBuffer.Length < results.Length) hitBuffer = new Engine.RaycastHit[results.Length];
            int count = Native.CastAll(query, hitBuffer.AsSpan(0, results.Length));
            for (int i = 0; i < count; ++i) results[i] = new SabotRaycastHit(this, hitBuffer[i]);
            return count;
        }

        SabotCollider[] Overlap(in Engine.Query query) => Array.ConvertAll(Native.Overlap(query), collider => Find<SabotCollider>(collider.Id));

        int Overlap(in Engine.Query query, SabotCollider[] results)
        {
            if (colliderBuffer.Length < results.Length) colliderBuffer = new Engine.Collider[results.Length];
            int count = Native.Overlap(query, colliderBuffer.AsSpan(0, results.Length));
            for (int i = 0; i < count; ++i) results[i] = Find<SabotCollider>(colliderBuffer[i].Id);
            return count;
        }
    }
}
