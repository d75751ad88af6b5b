using System;
using System.Linq;
using Sabot.Engine;

class BroadPhaseTests : Fixture
{
    /// <summary>`box(a, b)` spans from a to b along X.</summary>
    static void FindsAChain<TBox>(Func<int, int, TBox> box) where TBox : unmanaged
    {
        TBox[] chain = Enumerable.Range(0, 100).Select(i => box(2 * i, 2 * i + 2)).ToArray();
        using var tree = new RTree<TBox>(minEntries: 2, maxEntries: 4);
        Equal(0, BytesOnceWarm(() =>
        {
            tree.Build(chain);
            tree.Remove(0);
            tree.Move(tree.Insert(chain[5]), box(-9, 1));
            Span<BoxPair> pairs = tree.FindPairs();
            True(pairs.Length == 98 && pairs[0].A == 1 && pairs[0].B == 2);
            True(tree.Query(box(-5, -4)).Length == 1 && tree.Query(chain[7]).Length == 3);
        }));
        True(tree.Count == 100 && tree.Height >= 4);
        Throws<InvalidValueException>(() => tree.Insert(box(1, 0)));
    }

    public void AnRTreeTakesEachFormOfBoxWithoutAllocating()
    {
        // No double tells neighbours apart out here.
        const long Far = 1L << 60;
        FindsAChain((a, b) => new Bounds(V(a, 0, 0), V(b, 1, 1)));
        FindsAChain((a, b) => new Bounds2(new Vector2(a, 0), new Vector2(b, 1)));
        FindsAChain((a, b) => new IntegerBounds(Far + a, 0, 0, Far + b, 1, 1));
        FindsAChain((a, b) => new IntegerBounds2(Far + a, 0, Far + b, 1));
        Throws<InvalidValueException>(() => new RTree<Vector4>(), "Vector4");
        Throws<InvalidValueException>(() => new RTree<Bounds>(maxEntries: 3), "max_entries");
    }

    public void AScenarioFallsWithinItsRoom()
    {
        Equal(5, BroadPhaseScenario.Names.Length);
        using var scenario = new BroadPhaseScenario("free_fall", 800);
        Near(V(20, 20, 20), scenario.Room.Size);
        int top = Enumerable.Range(0, 800).OrderBy(i => scenario.Boxes[i].Min.Y).Last();
        float before = scenario.Boxes[top].Min.Y;
        scenario.Step();
        Near(9.81 * 0.02 * 0.02, before - scenario.Boxes[top].Min.Y, 1e-5);

        using var broadPhase = new BroadPhase();
        broadPhase.SetBoxes(scenario.Boxes);
        True(broadPhase.Count == 800 && broadPhase.MemoryBytes >= 800 * 24);
        Throws<InvalidValueException>(() => new BroadPhaseScenario("gale", 1), "hurricane");
    }

    public void AWorldKeepsItsPairsOnTheOtherBackEnd()
    {
        Floor();
        Ball(V(0, 0.5f, 0));
        Equal("simd bullet gpu", string.Join(" ", World.BackendNames));
        world.Backend = "bullet";
        world.Step();
        Equal(("bullet", "dbvt"), (world.Backend, world.Broadphase));
        Equal(1, world.InspectBroadphase().Pairs.Length);
        Throws<InvalidValueException>(() => world.Backend = "havok", "bullet");
        world.Backend = "gpu";
        Equal(("gpu", "substep"), (world.Backend, world.Solver));
    }

    public void AWorldListsItsBoxesAndPairs()
    {
        Collider floor = Floor(), low = Ball(V(0, 0.5f, 0)).GameObject.GetComponent<Collider>();
        for (int i = 0; i < 100; ++i) Ball(V(3 * i, 9, 0));
        world.Broadphase = "kdtree";
        world.Step();
        BroadPhaseView view = world.InspectBroadphase();
        Equal(102, view.Boxes.Length);
        BoxPair pair = view.Pairs.Single();
        Equal((floor, low), (view.Colliders[pair.A], view.Colliders[pair.B]));
        Near(V(0, 0.5f, 0), view.Boxes[pair.B].Center, 0.1);
    }
}
