using Sabot.Engine;

class SnapshotTests : Fixture
{
    public void ARestoredOrClonedWorldRepeatsItself()
    {
        Floor();
        for (int i = 0; i < 10; ++i) Ball(V(i * 0.1f, 1 + i, 0));
        world.Step(30);
        using Snapshot saved = world.Snapshot();
        using World twin = world.Clone();
        world.Step(60);
        ulong expected = world.StateHash();
        True(saved.StepCount == 30 && saved.StateHash != expected);

        world.Restore(Snapshot.FromBytes(saved.ToBytes()));
        world.Step(60);
        twin.Step(60);
        Equal((expected, expected), (world.StateHash(), twin.StateHash()));
        Throws<InvalidValueException>(() => Snapshot.FromBytes(new byte[100]));
    }

    public void RelativeBytesNeedTheirBase()
    {
        Floor();
        Ball(V(0, 3, 0));
        using Snapshot level = world.Snapshot();
        world.Step(30);
        using Snapshot now = world.Snapshot();
        byte[] bytes = now.ToBytes(level);
        True(bytes.Length < now.ToBytes().Length / 4);

        using Snapshot received = Snapshot.FromBytes(bytes, level);
        True(received.IsExact && received.StateHash == world.StateHash());
        Throws<InvalidValueException>(() => Snapshot.FromBytes(bytes, now));
        Throws<InvalidValueException>(() => Snapshot.FromBytes(bytes));
    }

    public void InstancesComeBackAndLaterHandlersStillHear()
    {
        GameObject floor = Floor().GameObject;
        Rigidbody ball = Ball(V(0, 1, 0));
        using Snapshot saved = world.Snapshot();
        int floorHeard = 0, ballHeard = 0;
        floor.CollisionEnter += _ => ++floorHeard;
        ball.GameObject.CollisionEnter += _ => ++ballHeard;
        GameObject owner = ball.GameObject;
        owner.Destroy();
        Rigidbody later = Ball(V(9, 9, 9));

        world.Restore(saved);
        True(!later.Alive && ReferenceEquals(ball, owner.GetComponent<Rigidbody>()));
        world.Step(30);
        Equal((1, 0), (floorHeard, ballHeard));
        world.BeforeStep += _ => world.Restore(saved);
        Throws<InvalidStateException>(() => world.Step(), "own World");
    }

    public void AnInstanceThatWasSweptAwayComesBackAndHears()
    {
        Floor();
        GameObject owner = Ball(V(0, 1, 0)).GameObject;
        using Snapshot saved = world.Snapshot();
        owner.Destroy();
        for (int i = 0; i < 1000; ++i) world.CreateObject().Destroy();
        world.Restore(saved);
        int heard = 0;
        owner.CollisionEnter += _ => ++heard;
        world.Step(30);
        True(heard == 1 && ReferenceEquals(owner, world.Find("Ball")));
    }

    public void SpawnsGoByIdAndAreFoundAfterARestore()
    {
        using var history = new RollbackBuffer(world, 4);
        foreach (uint id in new uint[] { 7, 3, 5 }) world.Spawn(id, () => Ball(V(id, 0, 0)).GameObject);
        True(world.Despawn(5) && !world.Despawn(4) && world.FindSpawned(3) == null);
        history.Step();
        Equal("Ball (net 3), Ball (net 7)", string.Join(", ", System.Array.ConvertAll(world.Roots, root => root.Name)));
        Throws<InvalidStateException>(() => world.Spawn(3, () => null), "in use");
        Throws<InvalidValueException>(() => world.Spawn(0, () => null), "networkId");

        world.Despawn(7);
        history.Step();
        True(world.FindSpawned(7) == null);
        bool replaying = false;
        history.Replay(1, _ => replaying = world.IsReplaying);
        Equal((7u, true, false, world.StateHash()), (world.FindSpawned(7).NetworkId, replaying, world.IsReplaying, history.StateHashAt(2)));
    }

    public void ALevelHasOnlyPhysicsInTheOrderOfPosition()
    {
        using World level = World.LoadLevel("examples/netcode/Assets/Arena.unity");
        Equal("Player 1, Spare crate, Crate, Arena, Crate, Crate, Gate, Player 0", string.Join(", ", System.Array.ConvertAll(level.Roots, root => root.Name)));
    }

    public void ReplayingGivesTheSameStateWithoutAllocating()
    {
        Floor();
        Rigidbody ball = Ball(V(0, 1, 0));
        System.Action<long> push = step => ball.AddForce(V(step % 3, 0, 0));
        using var history = new RollbackBuffer(world, 8);
        Equal(0, BytesOnceWarm(() =>
        {
            push(world.StepCount);
            history.Step();
            ulong hash = world.StateHash();
            history.Replay(history.Depth, push);
            True(hash == world.StateHash());
        }));
        Equal(35L, history.At(35).StepCount);
        Throws<InvalidStateException>(() => history.Rewind(9));
    }
}
