// examples/netcode over a simulated network, and what rollback costs.

using System;
using System.Collections.Generic;
using System.Linq;
using Netcode;
using NUnit.Framework;
using Sabot;
using StandIn;
using UnityEngine;
using UnityEngine.SceneManagement;
using World = Sabot.Engine.World;

public class NetcodeTests : Sabot.Tests.PhysicsTest
{
    const string Level = "examples/netcode/Assets/Arena.unity";

    /// <summary>One way of a connection. It takes 100 ms, and loses 5%.</summary>
    class Wire<T>
    {
        public const int Delay = 5;

        readonly Queue<(long Due, T Message)> flying = new();
        readonly System.Random random;
        long now;

        public Wire(int seed) => random = new System.Random(seed);

        public void Send(T message)
        {
            if (random.Next(100) >= 5) flying.Enqueue((now + Delay, message));
        }

        public void Tick(Action<T> receive)
        {
            for (++now; flying.Count > 0 && flying.Peek().Due <= now;) receive(flying.Dequeue().Message);
        }
    }

    sealed class Match : IDisposable
    {
        public readonly Server Server;
        public readonly Client[] Clients;
        public readonly List<ulong> ServerHashes = new();
        public bool Firing = true;
        public long BytesOfReceiving;
        public int Mismatches;

        readonly Wire<InputMessage>[] up = { new(1), new(2) };
        readonly Wire<StateMessage>[] down = { new(3), new(4) };
        readonly Buttons[] held = new Buttons[Rules.Players];
        readonly System.Random random = new(5);

        public Match()
        {
            Server = new Server(Level, (player, message) => down[player].Send(message), Options());
            Clients = Enumerable.Range(0, Rules.Players).Select(player => new Client(Load(player), player, up[player].Send, Options())).ToArray();
            ServerHashes.Add(Server.World.StateHash());
            for (int i = 0; i <= Wire<InputMessage>.Delay; ++i) TickClients();
        }

        public void PlayUntilConfirmed(long step)
        {
            while (Math.Min(Clients[0].Confirmed, Clients[1].Confirmed) < step)
            {
                TickClients();
                Server.Tick();
                ServerHashes.Add(Server.World.StateHash());
            }
        }

        public void Dispose()
        {
            Server.Dispose();
            foreach (Client client in Clients) client.Dispose();
        }

        void TickClients()
        {
            for (int player = 0; player < Rules.Players; ++player)
            {
                Client client = Clients[player];
                down[player].Tick(message => Deliver(client, message));
                if (random.Next(20) == 0) held[player] = (Buttons)random.Next((int)Buttons.Fire);
                client.Tick(held[player] | (Firing && random.Next(50) == 0 ? Buttons.Fire : 0));
                up[player].Tick(Server.Receive);
            }
        }

        void Deliver(Client client, StateMessage message)
        {
            long confirmed = client.Confirmed, bytes = GC.GetAllocatedBytesForCurrentThread();
            client.Receive(message);
            BytesOfReceiving += GC.GetAllocatedBytesForCurrentThread() - bytes;
            for (long step = Math.Max(confirmed + 1, client.History.StepCount - client.History.Depth); step <= client.Confirmed; ++step)
                Mismatches += client.History.StateHashAt(step) == ServerHashes[(int)step] ? 0 : 1;
        }
    }

    static World.Options Options() => new() { Threads = 1, Backend = SabotWorld.Default.Native.Backend };

    static Scene Load(int seed) => Player.LoadScene($"Arena {seed}", seed, () => SceneFile.Build(Level));

    [Test]
    public void ALoadedSceneHasTheServersIdsAndHashInWhateverOrderItIsEnabled()
    {
        using World server = World.LoadLevel(Level, Options());
        Assert.AreEqual("", string.Join("\n", server.LoadWarnings));
        server.Step(100);
        static string Ids(World world) => string.Join(", ", world.Objects(true).Select(each => $"{each.Name} {each.Id}"));

        for (int seed = 0; seed < 5; ++seed)
        {
            SabotWorld.Default.Dispose();
            Scene scene = Load(seed);
            Simulate(100);
            Assert.AreEqual((Ids(server), server.StateHash()), (Ids(SabotWorld.Default.Native), SabotWorld.Default.Native.StateHash()));
            foreach (GameObject root in scene.GetRootGameObjects()) UnityEngine.Object.DestroyImmediate(root);
        }
    }

    [Test]
    public void ClientsAgreeWithTheServerAtEveryConfirmedStep()
    {
        using var match = new Match();
        match.PlayUntilConfirmed(9000);
        Assert.IsTrue(match.Server.World.Find("Gate").GetComponent<Sabot.Engine.Joint>() == null, "the gate never broke off");

        // Making an object allocates, so the last shells must have gone.
        match.Firing = false;
        match.PlayUntilConfirmed(9200);
        int rollbacks = match.Clients.Sum(client => client.Rollbacks);
        match.BytesOfReceiving = 0;
        match.PlayUntilConfirmed(10000);
        Assert.AreEqual((0, 0L), (match.Mismatches, match.BytesOfReceiving));
        Assert.Greater(rollbacks, 1000);
        Assert.Greater(match.Clients.Sum(client => client.Rollbacks) - rollbacks, 50);
    }

    [Test]
    public void AClientThatWentAstrayRecoversFromTheServersBytes()
    {
        using var match = new Match();
        Client client = match.Clients[0];
        for (int round = 1; round <= 8; ++round)
        {
            match.PlayUntilConfirmed(round * 200);
            Assert.AreEqual(0, match.Mismatches);
            // It loses its shells and its first crate goes elsewhere, in every record that it could go back to.
            for (long end = client.Confirmed + 40; !client.IsOutOfStep && client.Confirmed < end;)
            {
                foreach (Sabot.Engine.GameObject each in client.World.Native.Objects()) client.World.Despawn(each.NetworkId);
                client.World.Native.Find("Crate").GetComponent<Sabot.Engine.Rigidbody>().Position = new(0, 3, 0);
                match.PlayUntilConfirmed(client.Confirmed + 1);
            }
            Assert.IsTrue(client.IsOutOfStep);
            match.PlayUntilConfirmed(client.Confirmed + 40);
            Assert.IsFalse(client.IsOutOfStep);
            match.Mismatches = 0;
        }
    }

    [Test]
    public void UnwatchedSleepersAreNotReadUntilTheyWake()
    {
        CostTests.Restart(untracked: typeof(Transform));
        Floor();
        SabotRigidbody[] crates = Enumerable.Range(0, 20).Select(i => Box(i * 4, 0.5f)).ToArray();
        Transform lid = Make(0, 1, 0, crates[0]).AddComponent<SabotBoxCollider>().transform;
        SabotWorld world = SabotWorld.Default;
        using var history = new SabotRollbackBuffer(world, 8);
        world.WatchesSleepers = false;
        for (int i = 0; i < 60; ++i) history.Step();
        long reads = Player.PoseReads;
        history.Replay(8);
        Assert.AreEqual(reads, Player.PoseReads);

        crates[0].WakeUp();
        history.Step();
        lid.localPosition = Vector3.up * 2;
        history.Step();
        Assert.IsTrue(SabotPhysics.CheckSphere(new Vector3(0, 2.8f, 0), 0.1f));

        crates[1].transform.position += Vector3.forward;
        world.SyncTransforms();
        history.Step();
        Assert.AreEqual(1, crates[1].position.z, 0.01f);
        history.Rewind(4);
        Near(new Vector3(4, 0.5f, 0), crates[1].transform.position, 0.01f);
        Assert.AreEqual(1f, lid.localPosition.y);

        world.WatchesSleepers = true;
        crates[2].transform.position += Vector3.forward * 5;
        history.Step();
        Assert.IsTrue(SabotPhysics.CheckSphere(new Vector3(8, 0.5f, 5), 0.1f));
    }

    [Test]
    public void RecordingAndRewindingLeaveStaticsAlone()
    {
        (long, long) Work(int statics)
        {
            CleanUp();
            UseKnownSettings();
            Transform level = Make().transform;
            for (int i = 0; i < statics; ++i) Make(i % 50 * 2, -100, i / 50 * 2, level).AddComponent<SabotBoxCollider>();
            for (int i = 0; i < 10; ++i) Make(i * 2, 0, 0, level).AddComponent<SabotRigidbody>();
            using var history = new SabotRollbackBuffer(SabotWorld.Default, 8);
            SabotPhysics.autoSyncTransforms = true;
            var (reads, writes) = (Player.PoseReads, Player.PoseWrites);
            for (int i = 0; i < 8; ++i) history.Step();
            history.Replay(8, _ => SabotPhysics.Raycast(Vector3.zero, Vector3.down));
            using SabotSnapshot snapshot = SabotWorld.Default.Snapshot();
            SabotWorld.Default.Restore(snapshot);
            return (Player.PoseReads - reads, Player.PoseWrites - writes);
        }

        var few = Work(10);
        Assert.AreEqual(few, Work(2000));
        Assert.AreEqual(10L * (8 + 1 + 8), few.Item2);
    }
}
