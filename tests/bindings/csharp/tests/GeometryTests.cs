using System;
using System.IO;
using System.Linq;
using Sabot.Engine;

class GeometryTests : Fixture
{
    public void EachShapeStopsAtTheFloor()
    {
        Collider floor = Floor();
        Vector3 start = V(0, 5, 0);
        foreach (var (query, distance) in new[]
        {
            (Query.Line(start, -start), 5), (Query.Sphere(start, 1).Along(Vector3.Down), 4),
            (Query.Capsule(start, V(0, 4, 0), 1).Along(Vector3.Down), 3), (Query.Box(start, V(1, 3, 1)).Along(Vector3.Down), 2),
        })
        {
            True(world.Cast(query, out RaycastHit hit));
            Equal(floor, hit.Collider);
            Near(distance, hit.Distance, 1e-3);
            Near(Vector3.Up, hit.Normal, 1e-3);
        }
        True(!world.Raycast(start, Vector3.Down, out RaycastHit miss, layerMask: 2) && miss.Collider == null);
        True(world.Check(Query.Sphere(start, 5.1f)) && !world.Check(Query.Sphere(start, 4.9f)));
        Throws<InvalidValueException>(() => world.Check(Query.Ray(start, start)), "overlap");
    }

    public void ListsGrowAndBatchesMatchSingleQueries()
    {
        Rigidbody[] balls = Enumerable.Range(1, 100).Select(i => Ball(V(2 * i, 0, 0))).ToArray();
        Query along = Query.Ray(Vector3.Zero, Vector3.Right);
        True(world.CastAll(along).Select(hit => hit.Rigidbody).SequenceEqual(balls));
        Equal(3, world.CastAll(along, new RaycastHit[3]));
        Equal(100, world.Overlap(Query.Sphere(Vector3.Zero, 500)).Length);

        Query[] rays = Enumerable.Range(0, 5000).Select(i => Query.Ray(V(i % 200 + 1, 5, 0), Vector3.Down)).ToArray();
        var hits = new RaycastHit[rays.Length];
        world.CastBatch(rays, hits);
        for (int i = 0; i < rays.Length; ++i) Equal(i % 2 == 0 ? null : balls[i % 200 / 2], hits[i].Rigidbody);
        Throws<InvalidValueException>(() => world.CastBatch(rays, hits, 2), "10000");

        var ids = new ulong[3];
        world.OverlapBatch(new[] { Query.Sphere(V(3, 0, 0), 1) }, ids, 3);
        Equal(2, ids.Count(id => id != 0));
    }

    public void CollidersAnswerForThemselves()
    {
        Collider floor = Floor();
        Rigidbody ball = Ball(V(0, 3, 0));
        Collider sphere = ball.GameObject.GetComponent<Collider>();
        True(ball.SweepTest(Vector3.Down, out RaycastHit hit));
        Near(2.5, hit.Distance, 0.02);
        Near(V(0, 3.5f, 0), sphere.ClosestPoint(V(0, 9, 0)));
        True(world.ComputePenetration(sphere, new Pose(V(0, 0.25f, 0)), floor, new Pose(V(0, -0.5f, 0)), out Vector3 way, out float depth));
        Near(V(0, 0.25f, 0), way * depth);
        Equal(24, floor.Wireframe().Length);
        Near(100 * 100, floor.ToMesh().Measure().Volume, 0.1);
    }

    public void GeneratorsHaveTheirVolumes()
    {
        const double Pi = Math.PI;
        foreach (var (mesh, volume) in new[]
        {
            (MeshGen.Box(V(1, 2, 3)), 6), (MeshGen.Sphere(1, 64, 32), 4 * Pi / 3), (MeshGen.Icosphere(1, 4), 4 * Pi / 3),
            (MeshGen.Capsule(1, 4, 64, 16), 10 * Pi / 3), (MeshGen.Cylinder(1, 3, 64), 3 * Pi), (MeshGen.Cone(1, 3, 64), Pi),
            (MeshGen.Pyramid(V(1, 2, 3)), 2), (MeshGen.Tube(2, 1, 1, 64), 3 * Pi), (MeshGen.Torus(2, 1, 64, 64), 4 * Pi * Pi),
        })
        {
            True(mesh.Measure().Watertight);
            Near(volume, mesh.Measure().Volume, volume / 100);
        }
        Near(V(2, 0, 3), MeshGen.Plane(2, 3).Measure().Bounds.Size);
        Near(V(2, 3, 0), MeshGen.Quad(2, 3).Measure().Bounds.Size);
        Throws<InvalidValueException>(() => MeshGen.Sphere(-1), "radius");
    }

    public void MeshesAreCopiedFittedAndSaved()
    {
        Mesh box = MeshGen.Box(V(1, 2, 2)).Transformed(V(5, 0, 0));
        var copy = new Mesh(box.GetVertices(), box.GetIndices(), box.GetUvs());
        Equal((24, 24, 0), (copy.VertexCount, copy.GetUvs().Length, copy.GetNormals().Length));
        Equal(8, copy.Weld().VertexCount);
        Near(4, copy.ConvexHull().Measure().Volume);
        Near(V(1, 2, 2), copy.FitBox().Size, 1e-2);
        Near(V(5, 0, 0), copy.FitSphere().Center, 1e-2);
        Near(1.5, copy.FitSphere().Radius, 1e-2);
        Equal(24, MeshTools.Combine(box, copy).TriangleCount);
        Throws<InvalidValueException>(() => new Mesh(new Vector3[3], new[] { 0, 1, -1 }));
        Throws<InvalidValueException>(() => new Mesh(new Vector3[3], new[] { 0, 1, 2 }, new Vector2[2]), "uvs");

        string path = Path.Combine(Path.GetTempPath(), Guid.NewGuid() + ".obj");
        box.SaveObj(path);
        Mesh loaded = MeshGen.LoadObj(path, scale: 2);
        File.Delete(path);
        Near(V(10, 0, 0), loaded.Measure().Bounds.Center);

        path = Path.ChangeExtension(path, ".glb");
        box.SaveGlb(path);
        loaded = MeshGen.Load(path, scale: 2);
        File.Delete(path);
        Near(V(10, 0, 0), loaded.Measure().Bounds.Center);
    }

    public void ADecompositionSeparatesTwoBoxesUnlessCancelled()
    {
        Mesh both = MeshTools.Combine(MeshGen.Box(), MeshGen.Box().Transformed(V(9, 0, 0)));
        var progress = new DecompositionProgress();
        Near(2, both.Decompose(2, progress: progress).Sum(part => part.Measure().Volume), 1);
        Equal(1f, progress.Done);
        progress.Cancel();
        Throws<InvalidStateException>(() => both.Decompose(progress: progress), "cancelled");
    }

    public void ADeviationIsMeasuredBothWays()
    {
        Deviation deviation = MeshGen.Box().Deviation(MeshGen.Box().Transformed(V(0, 0, 0), scale: V(1.5f, 0.8f, 1)));
        Near(0.25, deviation.Protrusion, 0.01);
        Near(0.1, deviation.Shortfall, 0.01);
    }

    public void TerrainHasItsHeights()
    {
        using var field = new HeightField(2, 2, new float[] { 0, 2, 0, 2 });
        var terrain = world.CreateObject().AddComponent(new TerrainCollider.Options { HeightField = field });
        True(terrain.Raycast(V(0.25f, 5, 0.5f), Vector3.Down, out RaycastHit hit));
        Near(0.5, hit.Point.Y);
        Near(0.25, hit.TextureCoord.X);
        Equal(2f, terrain.HeightField.GetHeights()[1]);
        Throws<InvalidValueException>(() => new HeightField(3, 3, new float[4]), "4 heights");
    }

    public void EveryBroadPhaseFindsAChainWithoutAllocating()
    {
        Bounds[] chain = Enumerable.Range(0, 300).Select(i => new Bounds(V(i, 0, 0), V(i + 1.5f, 1, 1))).ToArray();
        True(BroadPhase.Names.Length > 1);
        foreach (string algorithm in BroadPhase.Names)
        {
            using var broadPhase = new BroadPhase(algorithm);
            Equal(0, BytesOnceWarm(() =>
            {
                Span<BoxPair> pairs = broadPhase.FindPairs(chain);
                True(pairs.Length == 299 && pairs[7].A == 7 && pairs[7].B == 8);
                True(broadPhase.Query(chain[7]).Length == 3 && broadPhase.Raycast(V(7.75f, 3, 0.5f), Vector3.Down)[0].Box == 7);
            }));
        }
    }
}
