using System;
using System.Collections.Generic;
using UnityEngine;

namespace Sabot
{
    /// <summary>Some vertices of a soft body, and what holds them.</summary>
    [Serializable]
    public struct SabotPin
    {
        [Tooltip("The body that they are attached to. Without one they follow the soft body's Transform.")]
        public SabotRigidbody body;
        [Tooltip("Takes the place of the body.")]
        public SabotArticulationBody articulationBody;
        [Tooltip("Takes the vertices inside this box, in the object's own frame.")]
        public Bounds region;
        [Tooltip("Takes these vertices too, by their index in the mesh.")]
        public int[] vertices;

        internal IEnumerable<int> VerticesOf(Vector3[] restShape)
        {
            foreach (int vertex in vertices ?? Array.Empty<int>()) yield return vertex;
            if (region.size == Vector3.zero) yield break;
            for (int vertex = 0; vertex < restShape.Length; ++vertex)
            {
                if (region.Contains(restShape[vertex])) yield return vertex;
            }
        }
    }

    /// <remarks>The object's MeshFilter draws it, or for a rope its LineRenderer. Call ResetShape after a teleport.</remarks>
    [DisallowMultipleComponent]
    public sealed partial class SabotSoftBody
    {
        [SerializeField, Tooltip("The shape at rest. Without one it is a rope.")]
        Mesh m_Mesh;
        [SerializeField, Tooltip("The corners of a rope at rest, in the object's own frame.")]
        Vector3[] m_RopePoints = { Vector3.zero, Vector3.down };
        [SerializeField, Tooltip("How many pieces a rope has between two corners.")]
        int m_RopeSegments = 10;
        [SerializeField]
        SabotPin[] m_Pins = Array.Empty<SabotPin>();

        // What the engine has been given.
        [NonSerialized] Mesh sentMesh;
        [NonSerialized] Vector3[] sentShape;
        [NonSerialized] Dictionary<int, Engine.Component> sentPins;
        [NonSerialized] SoftBodyDrawing drawing;
        // Tells a body that has been destroyed, and so lets go, from a field that was left empty.
        readonly HashSet<SabotComponent> attachedOnce = new();

        /// <summary>The shape at rest, which is never changed. Without one it is a rope.</summary>
        public Mesh sharedMesh
        {
            get => m_Mesh;
            set => EditShape(ref m_Mesh, value);
        }

        /// <summary>The corners of a rope at rest, in the object's own frame.</summary>
        public Vector3[] ropePoints
        {
            get => (Vector3[])m_RopePoints.Clone();
            set => EditShape(ref m_RopePoints, (Vector3[])value?.Clone() ?? Array.Empty<Vector3>());
        }

        /// <summary>How many pieces a rope has between two corners.</summary>
        public int ropeSegments
        {
            get => m_RopeSegments;
            set => EditShape(ref m_RopeSegments, value);
        }

        /// <summary>A vertex that is added is held where it is at that moment.</summary>
        public SabotPin[] pins
        {
            get => (SabotPin[])m_Pins.Clone();
            set => EditShape(ref m_Pins, (SabotPin[])value?.Clone() ?? Array.Empty<SabotPin>());
        }

        /// <summary>A copy of the deformed positions, in the object's own frame.</summary>
        public Vector3[] vertices => Native == null ? RestShape() : Array.ConvertAll(Native.GetVertices(false), vertex => vertex.Position.ToUnity());

        /// <summary>The same for the normals. Empty in edit mode.</summary>
        public Vector3[] normals => Native == null ? Array.Empty<Vector3>() : Array.ConvertAll(Native.GetVertices(false), vertex => vertex.Normal.ToUnity());

        internal Vector3[] RestShape()
        {
            if (m_Mesh != null) return m_Mesh.isReadable ? m_Mesh.vertices : Array.Empty<Vector3>();
            int pieces = m_RopeSegments.Within(1, 1000);
            var points = new Vector3[Math.Max((m_RopePoints.Length - 1) * pieces + 1, 0)];
            for (int i = 0; i < points.Length; ++i)
            {
                Vector3 corner = m_RopePoints[i / pieces];
                points[i] = i % pieces == 0 ? corner : Vector3.LerpUnclamped(corner, m_RopePoints[i / pieces + 1], (float)(i % pieces) / pieces);
            }
            return points;
        }

        /// <summary>What the engine would object to, or null.</summary>
        internal string Problem()
        {
            try
            {
                using var world = new Engine.World();
                var copy = (Engine.SoftBody)Preview(world.CreateObject("Preview"));
                Vector3[] shape = RestShape();
                copy.Mesh = ToEngine(shape);
                foreach (SabotPin pin in m_Pins) copy.Pin(new List<int>(pin.VerticesOf(shape)).ToArray());
                return null;
            }
            catch (Engine.SabotException error)
            {
                return error.Message;
            }
        }

        private protected override void FitToObject()
        {
            if (TryGetComponent(out MeshFilter filter) && filter.sharedMesh != null) m_Mesh = filter.sharedMesh;
        }

        private protected override void BeforeEdit() => Node.PullWithAncestors();
        private protected override void OnBound() => SendShape(Native);
        private protected override void OnFieldsSent() => SendShape(Native);

        private protected override void OnAdopted()
        {
            (sentMesh, sentShape, sentPins) = (m_Mesh, RestShape(), new());
            drawing = new SoftBodyDrawing(this, m_Mesh, sentShape.Length);
            foreach (Engine.PinnedVertex pin in Native.GetPins()) sentPins[pin.Vertex] = Live.World.Find<Engine.Component>(pin.BodyId);
        }

        private protected override void OnReleased()
        {
            drawing?.Dispose();
            (drawing, sentMesh, sentShape, sentPins) = (null, null, null, null);
        }

        private protected override void OnSwitched()
        {
            if (!enabled) LateUpdate();
        }

        void LateUpdate()
        {
            if (Live is Engine.SoftBody live) drawing?.Show(live);
        }

        void EditShape<T>(ref T field, T value)
        {
            Bind();
            T old = field;
            field = value;
            if (Live == null) Edit(ref field, value, (Engine.SoftBody live, T unused) => { });
            else if (!Try(this, (Engine.SoftBody live, SabotSoftBody self) => self.SendShape(live))) field = old;
        }

        Engine.Mesh ToEngine(Vector3[] shape)
        {
            Engine.Vector3[] positions = Array.ConvertAll(shape, Conversions.ToEngine);
            if (m_Mesh == null) return new Engine.Mesh(positions, default);
            if (!m_Mesh.isReadable) return Assets.Copy(m_Mesh);
            return new Engine.Mesh(positions, m_Mesh.triangles, normals: Array.ConvertAll(m_Mesh.normals ?? Array.Empty<Vector3>(), Conversions.ToEngine));
        }

        void SendShape(Engine.SoftBody live)
        {
            // Reading a mesh is slow, and an animation may set the wind in every frame.
            Vector3[] shape = m_Mesh != null && m_Mesh == sentMesh ? sentShape : RestShape();
            if (sentShape == null || m_Mesh != sentMesh || (shape != sentShape && !System.Linq.Enumerable.SequenceEqual(shape, sentShape)))
            {
                live.Mesh = ToEngine(shape);
                drawing?.Dispose();
                (drawing, sentMesh, sentShape, sentPins) = (new SoftBodyDrawing(this, m_Mesh, shape.Length), m_Mesh, shape, new());
            }
            SendPins(live);
        }

        void SendPins(Engine.SoftBody live)
        {
            var wanted = new Dictionary<int, Engine.Component>();
            foreach (SabotPin pin in m_Pins)
            {
                SabotComponent holder = pin.articulationBody != null || attachedOnce.Contains(pin.articulationBody) ? pin.articulationBody : pin.body;
                if (holder == null && attachedOnce.Contains(holder)) continue;
                Engine.Component body = holder == null ? null : holder.Bind();
                if (body != null)
                {
                    holder.Node.PullWithAncestors();
                    attachedOnce.Add(holder);
                }
                foreach (int vertex in pin.VerticesOf(sentShape)) wanted[vertex] = body;
            }
            foreach (int vertex in new List<int>(sentPins.Keys))
            {
                if (wanted.ContainsKey(vertex)) continue;
                live.Unpin(new[] { vertex });
                sentPins.Remove(vertex);
            }
            foreach (var pair in wanted)
            {
                (int vertex, Engine.Component body) = (pair.Key, pair.Value);
                if (sentPins.TryGetValue(vertex, out Engine.Component sent) && sent == body) continue;
                if (body == null) live.Pin(new[] { vertex });
                else if (body is Engine.ArticulationBody link) live.Attach(new[] { vertex }, link);
                else live.Attach(new[] { vertex }, (Engine.Rigidbody)body);
                sentPins[vertex] = body;
            }
        }
    }
}
