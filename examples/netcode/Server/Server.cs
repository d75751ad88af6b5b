using System;
using System.Collections.Generic;
using Sabot.Engine;

namespace Netcode
{
    /// <summary>The authority, on plain .NET. It never waits for a player and never goes back.</summary>
    public sealed class Server : IDisposable
    {
        sealed class Seat
        {
            public Rigidbody Ball;
            public readonly Dictionary<long, Buttons> Coming = new();
            public Buttons Last;
            public long Confirmed;
            public bool WantsSnapshot;
        }

        readonly Seat[] seats = new Seat[Rules.Players];
        readonly Action<int, StateMessage> send;
        readonly Snapshot levelAsLoaded;
        // The whole match, which is also its replay.
        readonly List<Buttons> inputs = new();
        readonly List<ulong> hashes = new();

        public Server(string level, Action<int, StateMessage> send, World.Options options = null)
        {
            (World, this.send) = (World.LoadLevel(level, options), send);
            levelAsLoaded = World.Snapshot();
            for (int player = 0; player < seats.Length; ++player)
                seats[player] = new Seat { Ball = World.Find(Rules.NameOf(player)).GetComponent<Rigidbody>() };
        }

        public World World { get; }

        public void Receive(InputMessage message)
        {
            Seat seat = seats[message.Player];
            if (message.FirstStep < seat.Confirmed) return;
            (seat.Confirmed, seat.WantsSnapshot) = (Math.Min(message.FirstStep, hashes.Count), message.WantsSnapshot);
            for (int i = 0; i < message.Inputs.Length; ++i)
            {
                if (message.FirstStep + i >= hashes.Count) seat.Coming[message.FirstStep + i] = message.Inputs[i];
            }
        }

        /// <summary>Call once in each fixed step.</summary>
        public void Tick()
        {
            long step = World.StepCount;
            for (int player = 0; player < seats.Length; ++player)
            {
                Seat seat = seats[player];
                seat.Last = seat.Coming.Remove(step, out Buttons held) ? held : Rules.Guess(seat.Last);
                inputs.Add(seat.Last);
                Apply(step, player, seat.Last);
            }
            World.Step();
            hashes.Add(World.StateHash());
            for (int player = 0; player < seats.Length; ++player) send(player, Report(seats[player]));
        }

        public void Dispose()
        {
            levelAsLoaded.Dispose();
            World.Dispose();
        }

        // The same calls in the same order as Client.ApplyInputs.
        void Apply(long step, int player, Buttons held)
        {
            Rigidbody ball = seats[player].Ball;
            ball.AddForce(Rules.Push(held));
            if (step >= Rules.ShellLife) World.Despawn(Rules.ShellId(step - Rules.ShellLife, player));
            if ((held & Buttons.Fire) != 0) World.Spawn(Rules.ShellId(step, player), () => CreateShell(ball.Position));
        }

        GameObject CreateShell(Vector3 ball)
        {
            GameObject shell = World.CreateObject("Shell", Rules.Muzzle(ball));
            Rigidbody body = shell.AddComponent<Rigidbody>();
            shell.AddComponent(new SphereCollider.Options { Radius = Rules.ShellRadius });
            body.LinearVelocity = Rules.ShellVelocity(ball);
            return shell;
        }

        StateMessage Report(Seat seat)
        {
            int first = (int)seat.Confirmed, count = hashes.Count - first;
            using Snapshot snapshot = seat.WantsSnapshot ? World.Snapshot() : null;
            return new StateMessage
            {
                FirstStep = first,
                Inputs = inputs.GetRange(first * Rules.Players, count * Rules.Players).ToArray(),
                Hashes = hashes.GetRange(first, count).ToArray(),
                Snapshot = snapshot?.ToBytes(levelAsLoaded),
            };
        }
    }
}
