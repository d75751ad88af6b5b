using System;
using UnityEngine;
using Object = UnityEngine.Object;

namespace Sabot
{
    /// <summary>Shows a soft body's vertices in a copy of its mesh, or a rope's in its LineRenderer.</summary>
    sealed class SoftBodyDrawing : IDisposable
    {
        readonly Engine.SoftVertex[] vertices;
        readonly Vector3[] positions, normals;
        readonly LineRenderer line;
        readonly MeshFilter filter;
        readonly Mesh rest, deformed;
        readonly bool hasTangents;

        public SoftBodyDrawing(Component owner, Mesh restMesh, int vertexCount)
        {
            (vertices, positions, normals) = (new Engine.SoftVertex[vertexCount], new Vector3[vertexCount], new Vector3[vertexCount]);
            if (restMesh == null)
            {
                if (owner.TryGetComponent(out line)) line.positionCount = vertexCount;
            }
            else if (owner.TryGetComponent(out filter))
            {
                (rest, deformed, hasTangents) = (restMesh, Object.Instantiate(restMesh), restMesh.tangents?.Length > 0);
                deformed.MarkDynamic();
                filter.sharedMesh = deformed;
            }
        }

        public void Show(Engine.SoftBody body)
        {
            if (line == null && deformed == null) return;
            body.GetVertices(vertices, line != null && line.useWorldSpace);
            for (int i = 0; i < vertices.Length; ++i) (positions[i], normals[i]) = (vertices[i].Position.ToUnity(), vertices[i].Normal.ToUnity());
            if (line != null)
            {
                line.SetPositions(positions);
                return;
            }
            (deformed.vertices, deformed.normals) = (positions, normals);
            deformed.RecalculateBounds();
            if (hasTangents) deformed.RecalculateTangents();
        }

        public void Dispose()
        {
            if (deformed == null) return;
            if (filter != null && filter.sharedMesh == deformed) filter.sharedMesh = rest;
            Object.DestroyImmediate(deformed);
        }
    }
}
