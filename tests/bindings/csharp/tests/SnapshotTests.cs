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
